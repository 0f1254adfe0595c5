"""A race between moves: each is played out on the same guesses, and those that fall behind drop out."""

from __future__ import annotations

import math
from typing import Final

from players.computer.budget import Budget
from players.computer.seat import Knowledge
from variants.moves import Move

_ROLLOUT_NOISE: Final = 0.05
_OPEN_NOISE: Final = 0.5
"""Where every guess is the same deal, rollouts would be all alike without it."""
_LAP: Final = 8
_FIRST_CUT: Final = 24
_DEAD_HEAT: Final = 96
"""So many guesses on which the moves all end alike are enough."""
_HEAD_START: Final = 1.0
_HEAD_START_PER_SCORE: Final = 5.0
_PATIENCE: Final = 2.5
"""How many standard errors a move may trail by at first. It shrinks to nothing as the budget runs out."""


class Runner:
    def __init__(self, move: Move, handicap: float) -> None:
        self.move = move
        self.handicap = handicap
        """How far the rules of thumb put it behind, in spreads. It decides only while rollouts are few."""
        self.total = 0.0
        self.latest = 0.0

    def standing(self, spread: float) -> float:
        return self.total - self.handicap * spread


class Race:
    def __init__(self, knowledge: Knowledge, candidates: list[tuple[float, Move]]) -> None:
        self.knowledge = knowledge
        best = candidates[0][0]
        self.runners = [
            Runner(move, _HEAD_START + _HEAD_START_PER_SCORE * min(best - score, 1.0)) for score, move in candidates
        ]
        self.runners[0].handicap = 0.0
        self.guesses = 0
        sides, own = knowledge.tactics.rules.sides, knowledge.tactics.seat
        self._opponents = sum([1 << seat for seat, side in enumerate(sides) if side != sides[own]])
        self._beginners = knowledge.tactics.beginners_in_eight()
        self._squares = 0.0
        self._differences = 0

    def run_one_guess(self, budget: Budget) -> bool:
        """Says whether there was time for it. All moves meet the same cards and the same chance."""
        knowledge = self.knowledge
        tactics, guess = knowledge.tactics, knowledge.guesser.guess()
        # Nobody knows for sure how well the others play, so some guesses, evenly spread, take them for beginners.
        tactics.naive_seats = self._opponents if self.guesses * self._beginners % 8 < self._beginners else 0
        luck = tactics.dice.state
        for runner in self.runners:
            if budget.spent() >= 1.0:
                return False
            deal = guess.copy()
            tactics.dice.state = luck
            tactics.play_out(deal, runner.move)
            runner.latest = tactics.worth(deal, knowledge.number, knowledge.tally)
        self.guesses += 1
        self._differences += len(self.runners) - 1
        for runner in self.runners:
            runner.total += runner.latest
            difference = runner.latest - self.runners[0].latest
            self._squares += difference * difference
        return True

    def spread(self) -> float:
        """By how much two moves typically differ on one guess."""
        return math.sqrt(self._squares / max(self._differences, 1))

    def leader(self) -> Runner:
        spread, leader = self.spread(), self.runners[0]
        for runner in self.runners:
            if runner.standing(spread) > leader.standing(spread):
                leader = runner
        return leader

    def cut(self, patience: float) -> None:
        spread, leader = self.spread(), self.leader()
        if spread == 0.0 and self.guesses >= _DEAD_HEAT:
            self.runners = [leader]
        bar = leader.standing(spread) - patience * spread * math.sqrt(self.guesses)
        self.runners = [runner for runner in self.runners if runner.standing(spread) >= bar]


def search(knowledge: Knowledge, candidates: list[tuple[float, Move]], budget: Budget) -> Move:
    """The best of these moves, which come with their scores, the highest first."""
    knowledge.tactics.noise = _OPEN_NOISE if knowledge.guesser.is_certain() else _ROLLOUT_NOISE
    race = Race(knowledge, candidates)
    while len(race.runners) > 1 and race.run_one_guess(budget):
        if race.guesses >= _FIRST_CUT and race.guesses % _LAP == 0:
            race.cut(_PATIENCE * max(1.0 - budget.spent(), 0.0))
    return race.leader().move
