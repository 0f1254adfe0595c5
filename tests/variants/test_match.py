import hashlib
import hmac

import pytest

from tests.support.table import arrange, cards, hand, play
from variants.cards import deck
from variants.catalogue import make_rules
from variants.errors import InvalidPosition, MatchOver, OutOfTurn
from variants.match import Match
from variants.moves import from_notation
from variants.scoring import Result
from variants.view import labelled_moves, shows_hidden_card


def test_the_shuffle_the_dealer_and_the_hands_can_be_worked_out_from_the_secret():
    def keyed(key, text):
        return hmac.new(key, text.encode(), hashlib.sha256).digest()

    secret = bytes(range(32))
    seed = keyed(secret, "1::abc:7")
    from_the_top = [deck(36)[index].name for index in sorted(range(36), key=lambda index: keyed(seed, f"0:{index}"))]
    dealer = int.from_bytes(keyed(seed, "dealer")[:8], "big") % 3

    match = Match.start(make_rules("czech", 3), secret, ["", "abc", "7"])
    assert match.deal.dealer == dealer
    assert hand(match, (dealer + 1) % 3) == cards(" ".join(from_the_top[0:15:3]))
    assert match.deal.stock[-1].name == from_the_top[15]


def test_a_move_out_of_turn_or_after_the_end_is_refused():
    match = arrange("czech", ["8D", "AD"], pile="9D", scores=[0, 100])
    with pytest.raises(OutOfTurn):
        match.play(1, from_notation("play AD"))
    play(match, "play 8D")
    with pytest.raises(MatchOver):
        match.play(1, from_notation("play AD"))


def test_only_the_seat_on_turn_is_shown_moves():
    match = arrange("czech", ["8D", "AD"], pile="9D")
    assert labelled_moves(match, 0, "en") == [{"type": "play", "card": "8D", "label": "Play 8♦"}]
    assert labelled_moves(match, 1, "en") == labelled_moves(match, None, "en") == []


@pytest.mark.parametrize(("held", "move", "shows"), [("8D 8C", "play 8D", False), ("8C", "draw", True)])
def test_a_draw_shows_a_hidden_card_and_a_play_does_not(held, move, shows):
    match = arrange("czech", [held, "AD"], pile="9D", stock="JD")
    before = {place.id: place.seen(0) for place in match.deal.places()}
    assert shows_hidden_card(before, play(match, move), 0) is shows


def test_leavers_are_placed_last_and_the_earlier_one_lower():
    assert Result([1, 2, 3, 4], [3]).with_leavers([0, 2]) == Result([4, 1, 3, 2], [0, 2])


def test_a_snapshot_of_a_later_format_is_not_misread():
    match = Match.start(make_rules("101"), bytes(32))
    with pytest.raises(ValueError, match="format 2"):
        Match.load(match.rules, match.secret, match.salts, match.dump() | {"format": 2})


@pytest.mark.parametrize(
    ("game", "hands", "rest", "words"),
    [
        ("czech", ["2C", "7C"], {}, "This deck has no 2♣"),
        ("czech", ["7C", "8C"], {"pile": "7C"}, "more often than in the deck"),
        ("czech", ["7C", ""], {}, "none may be empty"),
        ("czech", ["7C", "8C"], {"trump": "S"}, "has no “trump”"),
        ("czech", ["7C", "8C"], {"turn": 2}, "from 0 to 1"),
        ("czech", ["7C", "8C"], {"scores": [0, 101]}, "below the target"),
        ("cross", ["7C", "8C"], {"trump": "S"}, "has no “trump”"),
        ("road", ["7C", "8C"], {"pile": "9C"}, "has no “pile”"),
    ],
)
def test_an_impossible_position_is_refused(game, hands, rest, words):
    with pytest.raises(InvalidPosition, match=words):
        arrange(game, hands, **rest)


def test_a_match_with_no_secret_draws_its_own_and_can_be_dealt_again_from_it():
    rules = make_rules("throw-in")
    one, other = Match.start(rules), Match.start(rules)
    assert other.dump() != one.dump() == Match.start(rules, one.secret).dump()
