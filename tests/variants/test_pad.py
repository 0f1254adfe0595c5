import random

import jsonschema
import pytest

from tests.support.sampling import random_rules
from variants.cards import names
from variants.catalogue import GAMES, make_rules
from variants.deal import NOBODY
from variants.errors import MatchOver, Unreadable
from variants.match import Match
from variants.pad import Pad
from variants.scoring import Result

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def pad_of(game, players=3, **options):
    return Pad(make_rules(game, players, options=options))


def fits_schema(pad, entry):
    schema = pad.entries.schema(NAMES[: pad.rules.players], "en") | {"additionalProperties": False}
    return jsonschema.Draft202012Validator(schema).is_valid(entry)


def finished_deals(match, chance):
    while match.result is None:
        deal = match.deal
        match.play(match.turn, chance.choice(match.legal_moves()))
        if deal.outcome is not None:
            yield deal


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.family == "czech"])
def test_a_pad_scores_the_hands_of_a_match_as_the_match_does(game):
    chance, rules = random.Random(game), random_rules(game, seed=game, house_rules=0.3)
    match, by_hands, by_points = Match.start(rules, chance.randbytes(32)), Pad(rules), Pad(rules)
    for deal in finished_deals(match, chance):
        entry = {"hands": [None if deal.sits_out(seat) else names(hand) for seat, hand in enumerate(deal.hands)]}
        entry |= {} if deal.outcome.winner == NOBODY else {"last_card": deal.pile[-1].name}
        points = {"points": deal.outcome.points}
        if rules.options["jack_loses"] != "never":
            points["jacks"] = [seat for seat, hand in enumerate(deal.hands) if "J" in "".join(names(hand))]
        assert fits_schema(by_hands, entry)
        assert fits_schema(by_points, points)
        by_hands.write(entry)
        by_points.write(points)
    assert by_hands.sheet == match.sheet
    assert (by_points.tally, by_points.result) == (match.tally, match.result)


def test_an_exact_total_resets_and_a_bust_ends_the_pad():
    pad = pad_of("101")
    assert pad.write({"points": ["101", 40.0, "−20"]}) == {"points": [101, 40, -20]}
    assert (pad.tally.scores, [note.code for note in pad.sheet[0].notes]) == ([0, 40, -20], ["reset"])
    pad.write({"points": [0, 62, 5]})
    assert pad.result == Result([2, 3, 1], [1])
    with pytest.raises(MatchOver):
        pad.write({"points": [0, 0, 0]})


def test_hands_are_read_as_typed_and_the_last_card_counts():
    pad = pad_of("101")
    entry = pad.write({"hands": [["т♥", "10c"], [], ["9s"]], "last_card": "д♠", "points": None})
    assert (entry, pad.tally.scores) == ({"hands": [["10C", "AH"], [], ["9S"]], "last_card": "QS"}, [21, -40, 0])


def test_where_a_jack_loses_the_entry_asks_who_holds_one():
    pad = pad_of("czech-jack")
    assert "jacks" in pad.entries.schema(NAMES[:3], "en")["properties"]
    pad.write({"points": [0, 2, 30], "jacks": [1]})
    assert pad.result == Result([1, 3, 2], [1])


def test_a_fool_game_counts_fools_until_its_last_deal():
    pad = pad_of("transfer", deals=3)
    for entry in ({"fools": [2], "epaulettes": True}, {"fools": []}, {"fools": ["2"]}):
        assert pad.result is None
        assert fits_schema(pad, pad.write(entry))
    assert (pad.tally.scores, pad.result) == ([0, 0, 2], Result([1, 1, 3], [2]))
    assert [line.outcome.epaulettes for line in pad.sheet] == [True, False, False]


def with_seat_2_out():
    pad = pad_of("101", elimination=True)
    pad.write({"points": [0, 5, 120]})
    return pad


@pytest.mark.parametrize(
    ("pad", "entry", "field", "words"),
    [
        (pad_of("101"), {}, "points", "either the points or the hands"),
        (pad_of("101"), {"pionts": [0, 1, 2]}, "pionts", "Did you mean “points”"),
        (pad_of("101"), {"points": [0, 1]}, "points", "a list of 3"),
        (pad_of("101"), {"points": [0, None, 2]}, "points.1", "still in"),
        (pad_of("101"), {"points": [0, 1.5, 2]}, "points.1", "whole number"),
        (pad_of("101"), {"points": [0, "1.000", 2]}, "points.1", "ambiguous"),
        (pad_of("101"), {"points": [0, 1, 10**30]}, "points.2", "from -999 to 9999"),
        (pad_of("101"), {"points": [0, 1, 2], "jacks": [1]}, "jacks", "only its points"),
        (pad_of("101"), {"points": [0, 1, 2], "last_card": "QS"}, "last_card", "goes with the hands"),
        (pad_of("101"), {"hands": [["7H"], [], ["7h"]]}, "hands.2", "7♥ is given twice"),
        (pad_of("101"), {"hands": [["7H"], [], ["8H"]], "last_card": "7H"}, "last_card", "7♥ is given twice"),
        (pad_of("101"), {"hands": [["2H"], [], ["8H"]]}, "hands.0", "36 cards has no 2♥"),
        (pad_of("101"), {"hands": [["7H"], [], []]}, "hands", "More than one hand is empty"),
        (pad_of("101"), {"hands": [["7H"], "8H", []]}, "hands.1", "list of cards"),
        (pad_of("101", 2), {"hands": [["7H"], ["8H"]], "last_card": "QS"}, "last_card", "nobody went out"),
        (with_seat_2_out(), {"points": [0, 5, 0]}, "points.2", "out of the match"),
        (with_seat_2_out(), {"hands": [[], ["7H"], ["8H"]]}, "hands.2", "out of the match"),
        (pad_of("simple"), {"points": [0, 1, 2]}, "points", "no field “points”"),
        (pad_of("simple"), {}, "fools", "Say who the fool is"),
        (pad_of("simple"), {"fools": [3]}, "fools", "no seat “3”"),
        (pad_of("simple"), {"fools": [1, 1]}, "fools", "twice"),
        (pad_of("simple"), {"fools": [0, 1]}, "fools", "only one fool"),
        (pad_of("simple", 4, teams=True), {"fools": [1]}, "fools", "one whole team"),
        (pad_of("simple"), {"fools": [], "epaulettes": True}, "epaulettes", "no fool"),
        (pad_of("road"), {"fools": [1], "epaulettes": True}, "epaulettes", "This game has no epaulettes"),
    ],
)
def test_a_faulty_entry_names_its_field_and_its_cause_and_changes_nothing(pad, entry, field, words):
    before = (pad.tally.copy(), len(pad.sheet))
    with pytest.raises(Unreadable, match=words) as refused:
        pad.write(entry)
    assert (refused.value.field, (pad.tally, len(pad.sheet))) == (field, before)
