"""Tables that belong to a club."""

import json

import pytest

from games.lobby import leaving
from games.models import Club, Membership
from tests.support.api import Client, sign_up, start

OPEN = [{"kind": "open"}]


@pytest.fixture
def club(ann, bob):
    clock = {"turn_seconds": 3600, "bank_seconds": 0, "on_timeout": "computer-moves"}
    rules = {"game": "101", "options": {"target": 150}}
    club = Club.objects.create(name="Kitchen", rules=json.dumps(rules), clock=json.dumps(clock))
    for each in (ann, bob):
        Membership.objects.create(club=club, player=each.player)
    return str(club.pk)


def expel(client):
    Membership.objects.filter(player=client.player).delete()


def test_a_member_opens_a_table_on_the_clubs_terms_and_another_sits_down_with_no_code(ann, bob, club):
    match = ann.post("/matches", {"club": club, "opponents": OPEN}, expect=201)
    assert (match["rules"]["options"]["target"], match["clock"]["turn_seconds"]) == (150, 3600)
    assert (match["club"]["id"], bob.join(match)["status"]) == (club, "active")
    rated = ann.post("/matches", {"club": int(club), "opponents": OPEN, "rated": True}, expect=201)
    assert rated["clock"] == {"turn_seconds": 3600, "bank_seconds": 0, "on_timeout": "forfeit"}
    assert ann.create("czech", "open", club=club)["rules"]["game"] == "czech"
    assert list(ann.post("/matches", {"opponents": OPEN}, expect=400)["errors"]) == ["rules"]


def test_nobody_else_gets_to_a_clubs_table(ann, cy, club):
    match = ann.create("101", "open", club=club)
    cy.create("101", "open", club=club, expect=404)
    cy.join(match, code=match["invite_code"], expect=404)
    for stranger in (cy, Client()):
        stranger.get(f"/invites/{match['invite_code']}", expect=404)
    assert "not a member" in ann.create("101", cy, club=club, expect=400)["errors"]["opponents.0.username"][0]
    ann.put(f"/matches/{match['id']}/seats/1", {"kind": "player", "username": "cyril"}, expect=400)
    assert list(ann.create("101", "open", club=club, visibility="public", expect=400)["errors"]) == ["visibility"]


def test_a_block_holds_inside_a_club(ann, bob, club):
    bob.put("/me/blocks/ann")
    assert bob.join(ann.create("101", "open", club=club), expect=403)["code"] == "blocked"


def test_a_rematch_stays_in_the_club_while_its_asker_is_a_member(ann, bob, club):
    first, second = (f"/matches/{ann.resign(start('101', ann, bob, club=club))['id']}/rematch" for _ in range(2))
    expel(bob)
    inside, outside = ann.post(first, expect=201), bob.post(second, expect=201)
    assert (inside["club"]["id"], inside["seats"][1]["state"]) == (club, "open")
    assert bob.post(first, expect=409)["code"] == "rematch_gone"
    assert ann.join(outside)["club"] is None


def test_one_who_leaves_the_club_leaves_its_waiting_tables_only(ann, bob, club):
    theirs, own = ann.create("101", bob, club=club), bob.create("101", "open", club=club)
    kept = [start("101", ann, bob, club=club), ann.create("101", bob)]
    expel(bob)
    leaving.leave_club_tables(bob.player, int(club))
    assert (ann.match(theirs)["seats"][1]["state"], ann.match(own)["status"]) == ("open", "cancelled")
    assert {match["id"] for match in bob.all("/matches", status="unfinished")} == {match["id"] for match in kept}


def test_a_guests_seat_moves_only_to_a_member(ann, bob, cy, club):
    guest = sign_up()
    Membership.objects.create(club_id=club, player=guest.player)
    start("101", guest, ann, club=club)
    moved = [each.post("/me/guest-seats", {"token": guest.token}, expect=200)["moved"] for each in (cy, bob)]
    assert moved == [0, 1]


def test_members_see_the_clubs_matches_in_histories_and_tallies(ann, bob, cy, club):
    ann.resign(start("101", ann, bob, club=club))
    ann.resign(start("101", ann, bob))

    def seen():
        return len(cy.all("/players/ann/matches")), cy.get("/players/ann/versus/bob", expect=200)["matches"]

    assert seen() == (0, 0)
    Membership.objects.create(club_id=club, player=cy.player)
    assert seen() == (1, 1)
