"""Leaving unsettles nothing."""

import pytest
from django.core.management import call_command

from games.models import Seat
from tests.support.api import start
from variants.records import read_record
from variants.referee import replay


@pytest.fixture
def one_out(ann, bob, cy):
    """Ann has gone out, and Bob is to move."""
    match = start("throw-in", ann, bob, cy, hands=["7C", "8C 9D 10D", "JS QS KS"], trump="H")
    match = bob.move(match, "beat 8C on 7C")
    assert (match["status"], match["turn"], match["seats"][0]["cards"]) == ("active", 1, 0)
    return match


def settled(client, match):
    result = client.match(match)["result"]
    replayed = replay(read_record(client.get(f"/matches/{match['id']}/record", expect=200))).result
    assert (replayed.places, replayed.fools) == (result["places"], result["fools"])
    call_command("verify")
    return result["places"], result["fools"]


def test_the_match_ends_once_every_place_is_fixed(cy, one_out):
    assert cy.resign(one_out)["result"]["reason"] == "resigned"
    assert settled(cy, one_out) == ([1, 2, 3], [2])


def test_a_seat_that_went_out_keeps_its_place_however_it_leaves(ann, bob, one_out):
    assert ann.resign(one_out)["status"] == "active"
    bob.resign(one_out)
    assert settled(bob, one_out) == ([1, 3, 2], [1])


def test_a_match_that_somebody_left_under_the_first_release_ends_by_its_rule(ann, bob, one_out):
    ann.resign(one_out)
    Seat.objects.update(kept_place=None)
    bob.resign(one_out)
    assert settled(bob, one_out) == ([3, 2, 1], [0, 1])
