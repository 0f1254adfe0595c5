"""A rated match says beforehand whether it will move ratings, and keeps its word."""

from datetime import timedelta

from django.core.management import call_command

from games.models import Match
from tests.support.api import start


def moved(client):
    return {past["id"]: past["rating_change"] is not None for past in client.all(f"/players/{client.username}/matches")}


def test_a_fourth_match_says_so_before_anyone_sits_down(four, clock):
    ann, bob, cat, _ = four
    for _ in range(3):
        assert bob.resign(start("101", ann, bob, rated=True))["moves_ratings"] is True
    invited, offered = ann.create("101", bob, rated=True), ann.create("101", "open", rated=True, visibility="public")
    assert invited["moves_ratings"] is False
    assert [each.all("/lobby")[0]["moves_ratings"] for each in (bob, cat)] == [False, True]
    assert bob.get(f"/invites/{offered['invite_code']}", expect=200)["moves_ratings"] is False
    assert ann.create("101", bob)["moves_ratings"] is False
    clock.shift(timedelta(days=7, seconds=1))
    assert bob.join(invited)["moves_ratings"] is True


def test_what_was_said_at_the_deal_holds_in_whatever_order_the_matches_end(four, clock):
    ann, bob, *_ = four
    matches = [start("101", ann, bob, rated=True) for _ in range(5)]
    assert [match["moves_ratings"] for match in matches] == [True, True, True, False, False]
    for match in reversed(matches):
        bob.resign(match)
    assert moved(ann) == {match["id"]: match["moves_ratings"] for match in matches}
    call_command("verify")


def test_a_match_dealt_by_the_first_release_is_judged_at_its_ending_as_then(four):
    ann, bob, *_ = four
    matches = [start("101", ann, bob, rated=True) for _ in range(4)]
    Match.objects.update(moves_ratings=None)
    for match in reversed(matches):
        bob.resign(match)
    assert [moved(ann)[match["id"]] for match in matches] == [False, True, True, True]
    call_command("verify")


def test_partners_can_play_a_rated_match(four):
    match = start("throw-in", *four, rated=True, options={"teams": True})
    four[1].resign(match)
    four[3].resign(match)
    changes = [each.all(f"/players/{each.username}/matches")[0]["rating_change"] for each in four]
    assert changes[0] == changes[2] > 0 >= max(changes[1], changes[3])
