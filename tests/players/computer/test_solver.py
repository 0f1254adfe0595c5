import random

import pytest

from players.computer.budget import Looks
from players.computer.families import tactics_for
from players.computer.solver import best_moves
from tests.support.computer import knowledge_of
from tests.support.table import arrange
from variants.cards import deck
from variants.catalogue import make_rules
from variants.match import Match


def ending(game, twists, seed, size):
    cards = [card.name for card in random.Random(seed).sample(deck(24), 2 * size)]
    trump = {} if game == "cross" else {"trump": "S"}
    return arrange(game, [" ".join(cards[:size]), " ".join(cards[size:])], twists=twists, **trump)


def value(deal, move, seat):
    """Plain minimax, with no table and no cut: 1 for a win, 0 for a draw, -1 for a loss."""
    deal = deal.copy()
    deal.apply(move)
    if deal.outcome is not None:
        return 0 if not deal.outcome.fools else -1 if seat in deal.outcome.fools else 1
    return (max if deal.turn == seat else min)(value(deal, move, seat) for move in deal.legal_moves())


@pytest.mark.parametrize(
    ("game", "twists"),
    [("throw-in", []), ("simple", []), ("throw-in", ["spectacled"]), ("throw-in", ["chinese"]), ("round", [])],
)
def test_the_solver_agrees_with_plain_minimax(game, twists):
    results = set()
    for seed in range(16):
        match = ending(game, twists, seed, 3)
        values = {move: value(match.deal, move, 0) for move in match.legal_moves()}
        best = max(values.values())
        found = best_moves(match.deal, tactics_for(match.rules, 0), Looks(10**6), draws=True)
        assert {values[move] for move in found} == (set() if best < 0 else {best})
        results.add(best)
    assert {1, -1} <= results


def test_the_solver_gives_up_when_its_share_of_the_budget_is_spent():
    match = ending("throw-in", [], 1, 10)
    budget = Looks(10)
    assert best_moves(match.deal, tactics_for(match.rules, 0), budget, draws=True) == []
    assert budget.spent() < 1


def test_nothing_is_hidden_from_two_players_once_the_stock_is_gone():
    match, chance = Match.start(make_rules("throw-in"), bytes(32)), random.Random(1)
    events = match.log.drain()
    assert not knowledge_of(match, events).guesser.is_certain()
    while match.deal.stock:
        events += match.play(match.turn, chance.choice(match.legal_moves()))
    guesser = knowledge_of(match, events).guesser
    assert guesser.is_certain()
    assert [set(hand) for hand in guesser.guess().hands] == [set(hand) for hand in match.deal.hands]
