"""Exact play between the last two seats, once nothing is hidden and nothing is left to chance."""

from __future__ import annotations

import random
from typing import Final

from mypy_extensions import i64

from players.computer.budget import Budget
from players.computer.tactics import UNSOLVABLE, Tactics
from variants.cards import Card
from variants.deal import Deal
from variants.moves import Move

_SHARE_OF_BUDGET: Final = 0.6
_POSITIONS_PER_LOOK: Final = 32
_MOST_POSITIONS: Final = 500_000
_DEEPEST: Final = 300
_MOST_CARDS: Final = 26

_SEATS: Final = 8
_ROLES: Final = 8
_CHANCE: Final = random.Random(0)
_MARKS: Final = [_CHANCE.getrandbits(52) for _ in range(52 * _ROLES * _SEATS)]
_PRIME: Final = 2**55 - 55


def mark(card: Card, role: int, seat: int = 0) -> int:
    """A random number for a seat's card in one of eight roles. Their sum stands for a layout, whatever its order."""
    return _MARKS[(card.index * _ROLES + role) * _SEATS + seat]


def mark_hands(deal: Deal) -> int:
    """Being in a hand is role 0."""
    key = 0
    for seat, hand in enumerate(deal.hands):
        for card in hand:
            key += mark(card, 0, seat)
    return key


def mixed(key: i64, number: i64) -> int:
    """A key that also depends on a number from 0 to 100."""
    return (key % _PRIME * 101 + number) % _PRIME


class TooBig(Exception):
    """The solver has given up."""


class Solver:
    """Answers one question about a seat: can it make the other the fool or, if `draws` count, nobody?"""

    def __init__(self, tactics: Tactics, budget: Budget, draws: bool) -> None:
        self._tactics = tactics
        self._budget = budget
        self._draws = draws
        self._known: dict[int, bool] = {}
        self._visits = 0

    def succeeds_with(self, deal: Deal, move: Move, depth: int) -> bool:
        deal = deal.copy()
        deal.apply(move)
        while deal.outcome is None:
            moves = deal.legal_moves()
            if len(moves) > 1:
                return self._succeeds(deal, depth + 1)
            deal.apply(moves[0])
        fools = deal.outcome.fools
        return self._tactics.seat not in fools if fools else self._draws

    def _succeeds(self, deal: Deal, depth: int) -> bool:
        key = self._tactics.key(deal)
        known = self._known.get(key)
        if known is not None:
            return known
        self._visits += 1
        if depth > _DEEPEST or self._visits > _MOST_POSITIONS:
            raise TooBig
        if self._visits % _POSITIONS_PER_LOOK == 0 and self._budget.spent() > _SHARE_OF_BUDGET:
            raise TooBig
        wanted = deal.turn == self._tactics.seat
        answer = not wanted
        for _, move in self._tactics.ranked(deal):
            if self.succeeds_with(deal, move, depth) == wanted:
                answer = wanted
                break
        self._known[key] = answer
        return answer


def is_solvable(deal: Deal, tactics: Tactics) -> bool:
    """Whether it is an ending of a kind and size that the solver tries."""
    sizes = [len(hand) for hand in deal.hands if hand]
    return len(sizes) <= 2 and sum(sizes) <= _MOST_CARDS and not deal.stock and tactics.key(deal) != UNSOLVABLE


def best_moves(deal: Deal, tactics: Tactics, budget: Budget, draws: bool) -> list[Move]:
    """A move that wins for sure or else, with `draws`, all that draw. Empty if all lose or the ending is too big."""
    if not is_solvable(deal, tactics):
        return []
    tactics.see_all()
    moves = [move for _, move in tactics.ranked(deal)]
    try:
        solver = Solver(tactics, budget, draws=False)
        for move in moves:
            if solver.succeeds_with(deal, move, 0):
                return [move]
        solver = Solver(tactics, budget, draws=True)
        return [move for move in moves if draws and solver.succeeds_with(deal, move, 0)]
    except TooBig:
        return []
