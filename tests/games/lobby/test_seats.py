"""Giving out seats, blocks at a waiting table, and the orders that a seat begins with."""

from functools import partial

import pytest
from django.core.management import call_command

from players.models import Block
from tests.support.api import sign_up, start
from tests.support.racing import at_once
from tests.support.stored import everything, notices

COMPUTER, OPEN = {"kind": "computer", "level": "easy"}, {"kind": "open"}


def named(username):
    return {"kind": "player", "username": username}


def give(creator, match, seat, occupant, expect=200):
    return creator.put(f"/matches/{match['id']}/seats/{seat}", occupant, expect=expect)


def quick(client, players=3, **more):
    return client.post("/matches/quick", {"rules": {"game": "101"}, "players": players, **more}).json()


def rematch(client, match, expect):
    return client.post(f"/matches/{match['id']}/rematch", expect=expect)


def seated(match):
    return [seat["player"] and seat["player"]["username"] for seat in match["seats"]]


def test_the_creator_gives_a_seat_to_another_player_and_then_to_a_computer(ann, bob, cy):
    match = ann.create("101", bob)
    given = give(ann, match, 1, named(" CYRIL "))
    assert (seated(given), given["version"]) == (["ann", "cyril"], 2)
    assert give(ann, match, 1, named("cyril")) == given
    assert (notices(bob), notices(cy)) == (["invited", "seat_lost"], ["invited"])
    bob.join(match, expect=404)
    dealt = give(ann, match, 1, COMPUTER)
    assert (dealt["status"], give(ann, match, 1, COMPUTER)["version"]) == ("active", dealt["version"])
    assert give(ann, match, 1, OPEN, expect=409)["code"] == "match_not_waiting"
    call_command("verify")


def test_a_seat_that_cannot_be_given_is_refused_with_the_cause(ann, bob, cy):
    match = ann.create("101", bob, "open", rated=True)
    bob.join(match)
    cy.put("/me/blocks/ann")
    guest, before = sign_up(), everything()
    assert give(bob, match, 2, OPEN, expect=403)["code"] == "not_creator"
    assert (
        give(ann, match, 1, OPEN, expect=409)["code"] == give(ann, match, 0, OPEN, expect=409)["code"] == "seat_taken"
    )
    assert give(ann, match, 3, OPEN, expect=404)["detail"] == "This match has no seat 3."
    assert "twice" in give(ann, match, 2, named("bob"), expect=400)["errors"]["username"][0]
    assert "no computers" in give(ann, match, 2, COMPUTER, expect=400)["errors"]["kind"][0]
    assert "no guests" in give(ann, match, 2, named(guest.username), expect=400)["errors"]["kind"][0]
    assert give(ann, match, 2, named("cyril"), expect=403)["code"] == "blocked"
    assert everything() == before


def test_quick_pairing_passes_over_a_table_whose_seat_was_given_out(ann, bob):
    match = quick(ann)
    give(ann, match, 1, COMPUTER)
    assert quick(bob)["id"] != match["id"]


@pytest.mark.parametrize("blocker", [0, 1])
def test_a_block_at_a_waiting_table_unseats_whoever_came_later(ann, bob, cy, blocker):
    match, pair = quick(ann), [ann, bob]
    quick(bob)
    pair[blocker].put(f"/me/blocks/{pair[1 - blocker].username}", expect=204)
    assert (quick(cy)["status"], seated(ann.match(match))) == ("waiting", ["ann", "cyril", None])
    assert notices(bob) == ["seat_lost"]


def test_who_came_later_is_not_told_by_the_number_of_the_seat(ann, bob, cy):
    match = ann.create("101", bob, cy, "open")
    cy.join(match)
    bob.join(match)
    bob.put("/me/blocks/cyril")
    assert seated(ann.match(match)) == ["ann", None, "cyril", None]


def test_a_block_withdraws_an_invitation_to_a_table_where_the_other_sits(ann, bob, cy):
    match = ann.create("101", bob, cy)
    cy.join(match)
    cy.put("/me/blocks/bob")
    assert seated(ann.match(match)) == ["ann", None, "cyril"]


@pytest.mark.parametrize("way", ["quick", "join", "computer"])
def test_a_block_that_has_not_reached_the_table_yet_still_holds_at_the_deal(ann, bob, cy, way):
    match = quick(ann)
    quick(bob)
    Block.objects.create(player=ann.player, blocked=bob.player)
    {"quick": partial(quick, cy), "join": partial(cy.join, match), "computer": partial(give, ann, match, 2, COMPUTER)}[
        way
    ]()
    after = ann.match(match)
    assert (after["status"], after["seats"][1]["state"], after["seats"][2]["state"]) == ("waiting", "open", "taken")


def test_a_block_that_races_the_last_player_comes_wholly_before_the_deal_or_after_it(ann, bob, cy):
    for _ in range(4):
        match = ann.create("101", bob, cy)
        bob.join(match)
        at_once(partial(bob.put, "/me/blocks/ann", expect=204), partial(cy.join, match))
        after = ann.match(match)
        assert (after["status"], seated(after)[1]) in [("active", "bob"), ("waiting", None)]
        bob.delete("/me/blocks/ann")
    call_command("verify")


def test_a_seat_has_the_pace_that_was_sent_or_else_its_players_own(ann, bob, cy):
    for each in (ann, bob):
        each.patch("/me", {"pace": "brisk"}, expect=200)
    match = ann.create("101", bob, cy, "open", pace="Fast")
    bob.patch("/me", {"pace": "fast"}, expect=200)
    paces = [each["you"]["pace"] for each in (match, bob.join(match), cy.join(match, pace="brisk"))]
    assert paces == ["fast", "fast", "brisk"]
    assert [quick(ann)["you"]["pace"], quick(bob, pace="ask")["you"]["pace"]] == ["brisk", "ask"]
    cy.resign(match)
    assert sign_up().join(match, code=match["invite_code"])["you"]["pace"] == "ask"


@pytest.mark.parametrize("accepting", ["rematch", "join"])
def test_a_rematch_keeps_each_seats_pace_and_lasting_orders(ann, bob, accepting):
    match = start("throw-in", ann, bob)
    orders = [
        {"pace": "brisk", "throw_in": "never", "play_forced": False},
        {"pace": "fast", "throw_in": "non-trumps", "play_forced": True},
    ]
    for client, own in zip((ann, bob), orders, strict=True):
        client.patch(f"/matches/{match['id']}/seat", own, expect=200)
    ann.resign(match)
    asked = rematch(bob, match, 201)
    accepted = rematch(ann, match, 200) if accepting == "rematch" else ann.join(asked)
    assert [{name: each["you"][name] for name in orders[0]} for each in (accepted, asked)] == orders


def test_the_rematch_of_an_arranged_match_is_arranged_and_counts_nowhere(ann, bob):
    match = ann.resign(start("throw-in", ann, bob, hands=["7C 9D", "8C 9C"], trump="S"))
    rematch(ann, match, 201)
    again = rematch(bob, match, 200)
    assert (again["arranged"], again["you"]["hand"]) == (True, ["8C", "9C"])
    bob.resign(again)
    assert ann.get("/players/ann", expect=200)["totals"]["matches"] == 0


def test_a_bot_is_kept_out_of_quick_pairing_by_every_way_in(ann, bob, cy):
    bob.patch("/me", {"bot": True}, expect=200)
    assert quick(bob)["code"] == "no_bots"
    by_hand = bob.create("101", "open", "open", visibility="public")
    paired = quick(ann)
    assert paired["id"] != by_hand["id"]
    assert bob.join(paired, expect=403)["code"] == "no_bots"
    assert bob.join(cy.create("101", "open", visibility="public"))["status"] == "active"
