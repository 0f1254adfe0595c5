"""A notice says who and what."""

from datetime import timedelta

from django.utils import timezone

from games.models import Match
from games.play import due
from tests.support.api import start

HANDS = ["7C 8D 6H", "9C 6D 6S"]


def texts(client, type, language="en"):
    page = client.get("/me/inbox", headers={"Accept-Language": language}, expect=200)
    return [notice["text"] for notice in page["results"] if notice["type"] == type]


def test_a_turn_names_the_mover_and_the_move(ann, bob):
    match = start("throw-in", ann, bob, hands=HANDS, trump="S")
    bob.move(ann.move(match, "attack 7C"), "take")
    assert texts(bob, "your_turn") == ["ann attacked. Your defence in Throw-in Durak."]
    assert texts(ann, "your_turn")[-1] == "bob took the cards. Your lead in Throw-in Durak."
    assert texts(ann, "your_turn", "ru")[-1] == "bob берёт. «Подкидной дурак»: вам ходить."


def test_a_turn_that_ones_own_request_gave_back_is_not_announced(ann, bob):
    match = start("throw-in", ann, bob, hands=["AC KD QD", "6C 6D 7D"], trump="S")
    before = texts(ann, "your_turn")
    assert ann.move(match, "attack AC")["turn"] == 0
    assert texts(ann, "your_turn") == before
    assert [each.get("/me/inbox", expect=200)["turns_waiting"] for each in (ann, bob)] == [1, 0]


def test_a_deal_has_its_scores_and_a_match_its_reason(ann, bob):
    match = start("101", ann, bob, hands=["7C", "KD AD"], pile="9C", stock="8D 8H 8S 9D", play_forced=False)
    ann.move(match, "play 7C")
    [ended] = texts(bob, "deal_ended")
    scores = [seat["score"] for seat in ann.match(match)["seats"]]
    assert ended == f"Deal 1 of 101 is over. Scores: ann {scores[0]}, bob {scores[1]}."
    ann.resign(match)
    assert texts(bob, "match_ended") == ["ann resigned. You win your match of 101 with ann!"]
    assert texts(ann, "match_ended")[0].startswith("You resigned.")


def test_timeouts_are_told_with_what_the_next_one_costs(ann, bob, cy):
    match = start("101", ann, bob, cy, options={"target": 500}, play_forced=False)
    people, late = [ann, bob, cy], timezone.now() + timedelta(days=30)
    while not (left := [seat["seat"] for seat in ann.match(match)["seats"] if seat["left"]]):
        due.carry_out(Match.objects.get().pk, late)
    leaver = people.pop(left[0])
    first, second = texts(leaver, "timed_out")
    assert ("Two more" in first, "The next time forfeits" in second) == (True, True)
    assert texts(leaver, "seat_left") == ["You ran out of time. A computer plays those cards on in 101."]
    for other in people:
        assert texts(other, "seat_left") == [
            f"{leaver.username} ran out of time. A computer plays those cards on in 101."
        ]


def test_the_inbox_pages_backwards(ann, bob):
    for game in ("101", "road", "cross"):
        bob.create(game, ann)
    assert [notice["id"] for notice in ann.all("/me/inbox", before=99, limit=2)] == [3, 2, 1]
    assert [notice["id"] for notice in ann.all("/me/inbox", before=3, after=1, wait=30)] == [2]
