"""Each race has one clean outcome, whichever side wins it. Each is run a few times, to see it go both ways."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from games.models import Match, MoveBatch
from games.play import computers, due
from tests.support.api import sign_up, start
from tests.support.racing import at_once

HANDS = ["6C 7C 8C 9C 10C JC QC KC", "6D 7D 8D 9D"]


@pytest.fixture(autouse=True, params=range(3))
def _rounds():
    pass


def send(client, match, move, key=None):
    body = {"version": match["version"], "moves": [move]}
    return partial(client.post, f"/matches/{match['id']}/moves", body, key=key)


def act(client, match, action):
    return partial(client.post, f"/matches/{match['id']}/{action}")


def statuses(answers):
    return sorted(answer.status_code for answer in answers)


def stored_versions(match):
    return list(MoveBatch.objects.filter(match=match["id"]).order_by("version").values_list("version", flat=True))


def test_of_eight_moves_on_one_version_exactly_one_is_applied(ann, bob):
    match = start("throw-in", ann, bob, hands=HANDS, trump="S")
    answers = at_once(*(send(ann, match, move) for move in match["legal_moves"]))
    assert statuses(answers) == [200] + [409] * 7
    after = ann.match(match)
    assert (len(after["you"]["hand"]), stored_versions(match)) == (7, [1, 2, 3])
    for refusal in (answer.json() for answer in answers if answer.status_code == 409):
        assert (refusal["code"], refusal["match"]) == ("stale_version", after)


def test_eight_sendings_of_one_keyed_move_are_applied_once_and_all_succeed(ann, bob):
    match = start("throw-in", ann, bob, hands=HANDS, trump="S")
    answers = at_once(*[send(ann, match, match["legal_moves"][0], key="once")] * 8)
    assert statuses(answers) == [200] * 8
    assert sum("Idempotent-Replayed" in answer.headers for answer in answers) == 7
    assert stored_versions(match) == [1, 2, 3]


def test_sendings_of_one_keyed_creation_make_one_match(ann, bob):
    answers = at_once(
        *[partial(ann.post, "/matches", {"rules": {"game": "101"}, "opponents": [{"kind": "open"}]}, key="k")] * 4
    )
    assert statuses(answers) == [201] * 4
    assert {answer.json()["id"] for answer in answers} == {str(Match.objects.get().pk)}


def test_a_move_against_its_own_timeout(ann, bob):
    match = start("throw-in", ann, bob, hands=HANDS, trump="S", clock={"on_timeout": "forfeit"})
    Match.objects.update(clock_from=timezone.now() - timedelta(days=5))
    time_out = partial(due.carry_out, int(match["id"]), timezone.now())
    moved, _ = at_once(send(ann, match, match["legal_moves"][0]), time_out)
    after = ann.match(match)
    assert (moved.status_code, after["status"], len(after["you"]["hand"])) in [(200, "active", 7), (409, "finished", 8)]
    assert stored_versions(match) == [1, 2, 3]


def test_two_players_for_the_last_seat(ann, bob, cy):
    match = ann.create("101", "open", visibility="public")
    answers = at_once(act(bob, match, "join"), act(cy, match, "join"))
    assert statuses(answers) == [200, 409]
    winner = bob if answers[0].status_code == 200 else cy
    assert [seat["name"] for seat in ann.match(match)["seats"]] == ["ann", winner.username]


def test_two_players_for_two_seats_both_sit_down(ann, bob, cy):
    match = ann.create("101", "open", "open", visibility="public")
    assert statuses(at_once(act(bob, match, "join"), act(cy, match, "join"))) == [200, 200]
    assert {seat["name"] for seat in ann.match(match)["seats"]} == {"ann", "bob", "cyril"}


def test_quick_pairing_calls_find_each_other(db):
    body = {"rules": {"game": "101"}, "players": 2}
    answers = at_once(*(partial(sign_up().post, "/matches/quick", body) for _ in range(6)))
    assert statuses(answers) == [200] * 3 + [201] * 3
    assert list(Match.objects.values_list("status", flat=True)) == ["active"] * 3


def test_two_rematch_calls_start_one_match(ann, bob):
    match = ann.resign(start("101", ann, bob))
    answers = at_once(act(ann, match, "rematch"), act(bob, match, "rematch"))
    assert statuses(answers) == [200, 201]
    assert answers[0].json()["id"] == answers[1].json()["id"]
    assert ann.match(answers[0].json())["status"] == "active"


def test_a_resignation_against_a_computers_move(ann):
    match = ann.move(
        start("simple", ann, "easy", hands=["7C 9D JD", "8C 9C QH"], stock="6D 7D 8D 10D KD AD 6H 7H 8H 9H 10H 6S"),
        "attack 7C",
    )
    resigned, _ = at_once(act(ann, match, "resign"), partial(computers.computer_turn, int(match["id"])))
    assert resigned.json()["result"] == {"places": [2, 1], "fools": [0], "reason": "resigned"}
    assert ann.match(match) == resigned.json()
    assert stored_versions(match) == list(range(1, resigned.json()["version"] + 1))


def test_players_who_invite_each_other_at_once_do_not_deadlock(ann, bob):
    at_once(*[partial(ann.create, "101", bob), partial(bob.create, "101", ann)] * 2)
    assert [notice["id"] for notice in ann.all("/me/inbox")] == [1, 2]
