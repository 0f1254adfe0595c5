import random

import pytest

from tests.support.sampling import random_rules
from tests.support.table import arrange, play
from variants.catalogue import make_rules
from variants.chance import commitment
from variants.errors import Unreadable
from variants.leaving import all_fixed, end_early, fixed_seats, result_of
from variants.match import Match
from variants.records import read_record
from variants.referee import replay
from variants.scoring import Result

THREE = ["7C", "8C 9D 10D", "JS QS KS"]
FOUR = [*THREE, "6S 6D"]
FIRST_GOES_OUT = ("attack 7C", "beat 8C on 7C")


def first_is_out(hands=THREE, game="simple", **rules):
    match = arrange(game, hands, trump="H", **rules)
    play(match, *FIRST_GOES_OUT)
    return match


def ended(match, losers):
    end_early(match)
    return result_of(match, losers)


@pytest.mark.parametrize("game", ["simple", "road"])
def test_with_one_seat_out_and_one_gone_the_third_has_nothing_to_play_for(game):
    match = first_is_out(game=game)
    assert (fixed_seats(match), all_fixed(match, []), all_fixed(match, [2])) == ([0], False, True)
    assert ended(match, [2]) == Result([1, 2, 3], [2])


def test_two_seats_that_are_still_in_play_on():
    assert not all_fixed(first_is_out(FOUR), [2])


def test_a_match_that_is_broken_off_counts_the_going_out_of_its_last_deal():
    assert ended(first_is_out(FOUR), [2]) == Result([1, 2, 4, 2], [2])
    assert ended(first_is_out(FOUR), []) == Result([1, 2, 2, 2], [])


@pytest.mark.parametrize(
    "rules",
    [{"options": {"deals": 2}}, {"options": {"teams": True}}, {"twists": ["spectacled"]}, {"twists": ["chase"]}],
)
def test_going_out_fixes_nothing_where_the_rest_of_the_match_can_undo_it(rules):
    match = first_is_out(FOUR, **rules)
    assert (fixed_seats(match), all_fixed(match, [1, 3]) == match.rules.options["teams"]) == ([], True)
    assert ended(match, [2]) == Result([1, 1, 4, 1], [2])


@pytest.mark.parametrize(
    ("scores", "place_sums", "fixed", "over"),
    [([0, 1, 0], [1, 3, 2], [0], True), ([1, 0, 0], [3, 2, 1], [], False), ([2, 0, 0], [6, 3, 3], [0], True)],
)
def test_in_the_last_of_several_deals_a_place_is_fixed_once_the_fool_cannot_change_it(scores, place_sums, fixed, over):
    match = first_is_out(options={"deals": 3})
    match.number, match.tally.scores, match.tally.place_sums = 3, scores, place_sums
    assert (fixed_seats(match), all_fixed(match, [2])) == (fixed, over)


def test_an_eliminated_seat_keeps_its_place():
    match = arrange("101", ["8C", "AD", "JD"], pile="10C", scores=[0, 95, 0], options={"elimination": True})
    assert fixed_seats(match) == []
    play(match, "play 8C")
    assert (fixed_seats(match), all_fixed(match, [0])) == ([1], True)
    assert ended(match, [0]) == Result([3, 2, 1], [0])


@pytest.mark.parametrize(
    ("game", "twists", "options"),
    [
        ("throw-in", [], {"deals": 2, "deck": 24}),
        ("simple", [], {"deals": 4, "deck": 24, "teams": True}),
        ("simple", ["spectacled"], {"deals": 8, "deck": 24}),
        ("cross", [], {"deals": 2}),
        ("road", [], {"deals": 3, "deck": 20}),
        ("round", [], {}),
        ("101", [], {"elimination": True, "target": 50}),
    ],
)
def test_a_fixed_place_is_the_one_that_playing_on_gives(game, twists, options):
    promised = 0
    for seed in range(6):
        chance = random.Random(seed)
        match, losers = Match.start(make_rules(game, 4, twists, options), chance.randbytes(32)), [0][: seed % 2]
        promises = set()
        while match.result is None:
            if fixed := fixed_seats(match, losers):
                early = ended(Match.load(match.rules, match.secret, match.salts, match.dump()), losers)
                promises |= {(seat, early.places[seat]) for seat in fixed}
            match.play(match.turn, chance.choice(match.legal_moves()))
        assert promises <= set(enumerate(result_of(match, losers).places))
        promised += len(promises)
    assert promised


def test_no_place_is_fixed_at_the_start():
    assert [fixed_seats(Match.start(random_rules(game), bytes(32))) for game in ("transfer", "czech")] == [[], []]


def record(left, **more):
    moves = [{"seat": 0, "type": "attack", "card": "7C"}, {"seat": 1, "type": "beat", "card": "8C", "target": "7C"}]
    return {
        "rules": {"game": "simple"},
        "players": 3,
        "position": {"hands": [hand.split() for hand in THREE], "trump": "H"},
        "moves": moves,
        "left": [{"seat": seat, "at_move": at_move, "reason": "resigned"} for seat, at_move in left],
        **more,
    }


EXPORTED = {"commitment": commitment(bytes(32))}


@pytest.mark.parametrize(
    ("left", "result", "in_the_first_release"),
    [
        ([(2, 2)], Result([1, 2, 3], [2]), Result([1, 1, 3], [2])),
        ([(2, 0)], Result([1, 2, 3], [2]), None),
        ([(0, 2), (1, 2)], Result([1, 3, 2], [1]), Result([3, 2, 1], [0, 1])),
        ([(0, 1), (1, 2)], Result([3, 2, 1], [0, 1]), Result([3, 2, 1], [0, 1])),
    ],
)
def test_a_record_with_leavers_replays_by_the_rule_that_it_was_played_under(left, result, in_the_first_release):
    assert replay(read_record(record(left))).result == result
    assert replay(read_record(read_record(record(left)).to_json())).result == result
    old = read_record(record(left, **EXPORTED))
    assert replay(old).result == replay(read_record(old.to_json())).result == in_the_first_release


def test_keeps_places_is_true_or_false():
    with pytest.raises(Unreadable, match="“keeps_places” must be true or false"):
        read_record(record([(2, 2)], keeps_places="no"))
