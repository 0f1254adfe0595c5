import random
import time

import pytest

from players.computer import LEVELS, choose
from players.computer.baselines import greedy_move
from players.computer.budget import Budget, Looks
from players.computer.levels import BY_LEVEL
from players.computer.seat import Seat
from tests.players.computer.tables import EVERY_TABLE, HIDING_PAIRS, title
from tests.support.computer import knowledge_of, repeatable_move
from tests.support.table import arrange
from variants.catalogue import make_rules
from variants.chance import Seed
from variants.events import Event
from variants.match import Match
from variants.moves import from_notation
from variants.series import STALEMATE_BOUTS
from variants.zones import sees

TEAMS = make_rules("transfer", 4, options={"teams": True})
HOUSE_RULES = make_rules("mau-mau", 4, options={"king_on_queen": True, "ace_orders": True, "cover": "9"})


def move_of(level, match, *moves, seed=0, looks=200):
    events = match.log.drain()
    for move in moves:
        events += match.play(match.turn, from_notation(move))
    return repeatable_move(level, match, events, seed, looks).notation


def play_deal(match, levels, looks=4):
    """Returns the deal's events."""
    seats, told = [Seat(match.rules, number) for number in range(match.rules.players)], []
    events = match.log.drain()
    while not match.sheet:
        for seat in seats:
            seat.hear(events)
        player = BY_LEVEL[levels[match.turn % len(levels)]]
        events = match.play(match.turn, player(seats[match.turn].knowledge(match, len(told)), Looks(looks)))
        told += events
    return told


def with_hidden_cards_shuffled(match, chance):
    """The same table to look at, but with another secret, and other cards wherever the mover cannot see them."""
    deal, secret = match.deal.copy(), chance.randbytes(32)
    spots = [spot for place in deal.places() for spot in place.spots if not sees(match.turn, spot.seen_by)]
    spots = [spot for spot in spots if spot.among.bit_count() == 52]
    for spot, card in zip(spots, chance.sample([spot.card for spot in spots], len(spots)), strict=True):
        spot.holder[spot.index] = card
    deal.chance = Seed(secret, match.salts, match.number)
    return Match(match.rules, secret, match.salts, match.number, match.tally, deal)


@pytest.mark.parametrize("rules", [*EVERY_TABLE, TEAMS, HOUSE_RULES], ids=title)
def test_no_level_is_moved_by_a_hidden_card_and_none_changes_the_match(rules):
    chance = random.Random(4)
    match = Match.start(rules, chance.randbytes(32))
    events = match.log.drain()
    for _ in range(3):
        events += match.play(match.turn, chance.choice(match.legal_moves()))
    while len(match.legal_moves()) < 2:
        events += match.play(match.turn, match.legal_moves()[0])
    other, before = with_hidden_cards_shuffled(match, chance), match.dump()
    guesses = [knowledge_of(each, events, 5).guesser.guess().dump() for each in (match, other)]
    assert guesses[0] == guesses[1]
    for level in LEVELS:
        move = repeatable_move(level, match, events, 5, looks=6)
        assert move == repeatable_move(level, other, events, 5, looks=6)
        assert move in match.legal_moves()
    assert match.dump() == before
    assert not match.log.events


@pytest.mark.parametrize("rules", [*EVERY_TABLE, *HIDING_PAIRS, TEAMS, HOUSE_RULES], ids=title)
def test_easy_and_normal_play_a_deal_to_an_end_that_is_no_stalemate(rules):
    assert "stalemate" not in [event.type for event in play_deal(Match.start(rules, bytes(32)), ["easy", "normal"])]


@pytest.mark.parametrize("level", LEVELS)
def test_a_position_that_can_go_round_for_ever_is_not_played_into_a_stalemate(level):
    match = arrange("simple", ["KD 6H", "10C JC", "8D 7H"], trump="S")
    stubborn = match.deal.copy()
    while stubborn.outcome is None:
        stubborn.apply(greedy_move(stubborn))
    assert stubborn.idle_bouts == STALEMATE_BOUTS
    assert "stalemate" not in [event.type for event in play_deal(match, [level])]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_beats_a_six_with_a_seven_rather_than_the_ace_of_trumps(level):
    match = arrange("throw-in", ["6C 9D 10D JH", "7C AS KH QD"], stock="8H 9H 8D 10H JD 6S")
    assert move_of(level, match, "attack 6C", "pass") == "beat 7C on 6C"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_announces_its_last_card(level):
    match = arrange("mau-mau", ["9C 10D", "KH QH"], stock="AS", pile="KC")
    assert move_of(level, match) == "play 9C !"


def test_easy_varies_its_play_more_than_normal():
    def moves(level):
        return {move_of(level, arrange("throw-in", ["6C 7D 8H AS", "9C 9D"], stock="KS"), seed=n) for n in range(30)}

    assert len(moves("normal")) == 1
    assert moves("easy") == {"attack 6C", "attack 7D", "attack 8H"}


def test_strong_plays_for_the_match_and_keeps_the_card_that_makes_exactly_101():
    def move(own_score):
        """The other seat's one unseen card is a club, so it goes out next, whichever club is played."""
        seen = [card.name for card in make_rules("101").deck if card.name not in ("10C", "JC", "KC", "8C")]
        match = arrange("101", ["10C JC", "KC"], pile=" ".join([*seen, "8C"]), scores=[own_score, 50])
        return move_of("strong", match)

    assert move(60) == "play 10C"
    assert move(91) == "play JC"


def test_strong_stops_thinking_when_the_move_is_clear():
    match = arrange("throw-in", ["6C 9D 10D JH", "7C KH QD"], stock="8H 9H 6S")
    events = match.log.drain() + match.play(0, from_notation("attack 6C")) + match.play(0, from_notation("pass"))
    budget = Looks(100_000)
    BY_LEVEL["strong"](knowledge_of(match, events), budget)
    assert budget.spent() < 0.02


def test_strong_stops_at_the_first_look_at_the_clock_after_its_time_is_up(monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr(time, "thread_time", lambda: next(ticks) / 1000)
    match = Match.start(make_rules("throw-in"), bytes(32))
    BY_LEVEL["strong"](knowledge_of(match, match.log.drain()), Budget(10))
    assert next(ticks) == 11


@pytest.mark.parametrize("level", LEVELS)
def test_choose_ignores_events_that_are_not_the_games_own(level):
    match = Match.start(make_rules("101"), bytes(32))
    assert choose(level, match, [*match.log.drain(), Event("left", 1)], seed=1, think_ms=2) in match.legal_moves()


def test_choose_names_what_it_cannot_do():
    match = Match.start(make_rules("101"), bytes(32))
    with pytest.raises(ValueError, match="no level 'hard'"):
        choose("hard", match, [], 0)
    match.break_off()
    with pytest.raises(ValueError, match="over"):
        choose("easy", match, [], 0)
