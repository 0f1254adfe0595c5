"""How the computers play with `keep_wild`, without `first_bout_transfer`, and at a full table of 101."""

import pytest

from players.computer import LEVELS
from players.computer.baselines import greedy_move
from tests.players.computer.test_guess import check_guesses, ever_held, guesses
from tests.players.computer.test_levels import move_of, play_deal
from tests.support.computer import knowledge_of
from tests.support.table import arrange
from variants.cards import read_card
from variants.catalogue import make_rules
from variants.match import Match

KEEP_WILD = {"keep_wild": True}
STOCK = "6D 7D 8S 9S JH KH"


def holding(own, other, **more):
    return arrange("101", [own, other], options=KEEP_WILD, stock=STOCK, pile="10C", **more)


def test_normal_saves_the_queen_while_nobody_is_close_to_going_out():
    assert move_of("normal", holding("QS 8D", "6H 7H 8H 9H 10H AH")) == "draw"


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_the_queen_is_spent_rather_than_kept_when_she_would_make_the_seat_bust(level):
    assert move_of(level, holding("QH JD", "AH", scores=[97, 0])).startswith("play QH")


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_draws_when_it_can_go_out_on_the_queen(level):
    assert move_of(level, holding("QS", "6H 7H 8H 9H 10H AH")) == "play QS"


def test_easy_and_greedy_never_draw_by_choice():
    match = holding("QS 8D", "6H 7H 8H 9H 10H AH")
    assert greedy_move(match.deal).notation == "play QS D"
    assert move_of("easy", match).startswith("play QS")


def test_a_draw_proves_nothing_about_wild_cards_that_may_be_kept():
    held = ever_held(guesses(holding("JC KC", "8D 10H"), "play JC", "draw"), 1)
    assert read_card("QH") in held
    assert read_card("8C") not in held


@pytest.mark.parametrize("game", ["101", "czech", "english", "mau-mau"])
@pytest.mark.parametrize("seed", range(4))
def test_memory_never_rules_out_a_card_that_was_kept(game, seed):
    check_guesses(make_rules(game, 2 + seed % 2, options=KEEP_WILD), seed, moves=150)


def test_a_lead_is_not_feared_to_come_back_in_a_bout_with_no_transfers():
    def scores(game, **options):
        match = arrange(game, ["7C 8D 8H KS", "9C 9D 10H"], options=options, stock="6D 7D 6S")
        knowledge = knowledge_of(match, match.log.drain())
        return knowledge.tactics.ranked(knowledge.guesser.guess())

    assert scores("transfer", first_bout_transfer=False) == scores("throw-in") != scores("transfer")


def test_normal_transfers_once_the_first_bout_is_over():
    match = arrange("transfer", ["6C 7D 9C JD", "8C 7H 6H QC KC"], options={"first_bout_transfer": False}, trump="S")
    first_bout = ["attack 6C", "pass", "beat 8C on 6C", "pass"]
    assert move_of("normal", match, *first_bout, "attack 7H", "pass") == "transfer 7D"


@pytest.mark.parametrize("options", [{}, KEEP_WILD], ids=["plain", "keep_wild"])
def test_six_seats_play_a_deal_of_101_until_one_goes_out(options):
    match = Match.start(make_rules("101", 6, options=options), bytes(32))
    play_deal(match, LEVELS)
    assert match.sheet[0].outcome.winner in range(6)
