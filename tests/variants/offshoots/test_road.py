import pytest

from tests.support.table import arrange, cards, hand, legal, play, refusal
from variants.catalogue import make_rules
from variants.errors import InvalidPosition
from variants.match import Match
from variants.scoring import Result


def test_the_whole_deck_is_dealt_and_the_last_card_is_shown_for_the_trump():
    match = Match.start(make_rules("road", 5), bytes(32))
    shown = match.log.drain()[-1]
    assert sorted(map(len, match.deal.hands)) == [7, 7, 7, 7, 8]
    assert shown.facts["card"] in hand(match, (match.deal.dealer + 1) % 5)
    assert shown.facts["card"][-1] == match.deal.trump.letter


def test_the_attacker_may_beat_back_and_the_defender_takes_the_whole_pile():
    match = arrange("road", ["6C 10C 6D", "8C 7H", "AH"], trump="S")
    play(match, "attack 6C", "beat 8C on 6C")
    assert legal(match) == {"beat 10C on 8C", "pass"}
    assert refusal(match, "beat 10C on 6C") == "Only the top card, 8♣, can be beaten."
    play(match, "beat 10C on 8C", "take")
    assert (hand(match, 1), match.turn) == (cards("6C 8C 10C 7H"), 2)


def test_a_pass_discards_the_pile_and_the_defender_leads():
    match = arrange("road", ["6C 10C", "6S 7H"], trump="S", stock="AD")
    play(match, "attack 6C", "beat 6S on 6C", "pass")
    assert (hand(match, 0), legal(match)) == (["10C"], {"attack 7H"})


def test_a_defender_who_beats_with_the_last_card_is_out_unanswered():
    match = arrange("road", ["6C 10C", "8C"], trump="S")
    play(match, "attack 6C", "beat 8C on 6C")
    assert match.result == Result([2, 1], [0])


def test_fifty_bouts_with_no_discard_are_a_stalemate():
    match = arrange("road", ["6C 7C", "6D 7D", "6H 7H"], trump="S")
    for _ in range(50):
        assert match.result is None
        play(match, min(legal(match)), "take")
    assert match.result == Result([1, 1, 1], [])


def test_a_position_must_tell_the_trump():
    with pytest.raises(InvalidPosition, match="needs a “trump”"):
        arrange("road", ["6C", "7C"])
