"""Ending a match with no result."""

import pytest
from django.core.management import call_command

from tests.support.api import start


def ask(client, match, expect=200):
    return client.put(f"/matches/{match['id']}/call-off", expect=expect)


def withdraw(client, match):
    return client.delete(f"/matches/{match['id']}/call-off", expect=200)


@pytest.fixture
def match(ann, bob, cy):
    return start("throw-in", ann, bob, cy, "easy")


def test_a_match_that_every_person_calls_off_counts_nowhere(ann, bob, cy, match):
    first = ask(ann, match)
    assert (first["call_off"], ask(ann, match)["version"]) == ([0], first["version"])
    assert bob.all("/me/inbox")[-1]["text"] == "ann asks to call off your match of Throw-in Durak, with no result."
    assert (ask(bob, match)["call_off"], withdraw(ann, match)["call_off"]) == ([0, 1], [1])
    assert ask(cy, match)["status"] == "active"
    over = ask(ann, match)
    assert (over["status"], over["result"], over["legal_moves"]) == ("cancelled", None, [])
    assert ask(ann, match) == over
    assert [each["type"] for each in cy.all("/me/inbox")][-1] == "cancelled"
    assert ann.get("/players/ann", expect=200)["totals"]["matches"] == 0
    assert [each["match"]["status"] for each in ann.get("/me/export", expect=200)["matches"]] == ["cancelled"]
    call_command("verify")


def test_nobody_is_let_off_once_a_seat_has_left(ann, bob, cy, match):
    ask(ann, match)
    assert cy.resign(match)["call_off"] == []
    assert ask(bob, match, 409)["code"] == "seat_left"


def test_asking_over_and_over_is_refused(ann, match):
    for _ in range(3):
        ask(ann, match)
        withdraw(ann, match)
    assert ask(ann, match, 409)["code"] == "asked_enough"


def test_a_table_that_is_still_waiting_is_left_and_not_called_off(ann, bob):
    assert ask(ann, ann.create("101", bob), 409)["code"] == "match_not_active"
