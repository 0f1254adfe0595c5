"""How often a deal by post has to wait for a player at each pace, and what a pace costs. It needs no server."""

from __future__ import annotations

import random
from collections.abc import Sequence
from math import sqrt
from statistics import mean, pstdev

from benchmarks.rig.options import Options
from benchmarks.rig.report import row
from players.computer.baselines import greedy
from players.computer.budget import Budget
from players.computer.duel import Score
from players.computer.levels import Player, normal
from players.computer.seat import Seat
from variants.catalogue import make_rules
from variants.chance import SECRET_BYTES
from variants.game import Rules
from variants.match import Match
from variants.orders import Orders, Pace

TABLES = (("throw-in", 2), ("transfer", 2), ("throw-in", 4), ("101", 4))
SCORED_DEALS = 2000
"""With the default number of deals. They shrink with it."""


def run(options: Options) -> None:
    for game, players in TABLES:
        rules, figures = make_rules(game, players), []
        for pace in Pace:
            waits = [by_post(rules, greedy, [pace] * players, seed)[1] for seed in range(options.deals)]
            figures.append(f"{pace.value} {mean(waits):.1f} ± {1.96 * pstdev(waits) / sqrt(len(waits)):.1f}")
        row(f"waits in a deal of `{game}`, {players} players", ", ".join(figures))
    rules, shuffles = make_rules("throw-in", 2), SCORED_DEALS * options.deals // Options.deals // 2
    for pace in (Pace.BRISK, Pace.FAST):
        score = Score.of([mean(_share(rules, pace, seat, seed) for seat in (0, 1)) for seed in range(shuffles)])
        row(f"score of `normal` with `{pace.value}` against `normal`, {2 * shuffles} deals", str(score).strip())


def by_post(rules: Rules, player: Player, paces: Sequence[Pace], seed: int) -> tuple[Match, int]:
    """Play a match's first deal, and count how often it needs a request from a seat that did not send the last one."""
    dice = random.Random(seed)
    match = Match.start(rules, dice.randbytes(SECRET_BYTES))
    seats = [Seat(rules, number, infers=player is normal) for number in range(rules.players)]
    orders = [Orders(pace=pace) for pace in paces]
    events, waits, sender = match.log.drain(), 0, None
    while match.number == 1 and (turn := match.turn) is not None:
        for seat in seats:
            seat.hear(events)
        order = orders[turn].next_order(match, paced=turn != sender)
        if order is None:
            waits += turn != sender
            sender = turn
        move = order.move if order else player(seats[turn].knowledge(match, dice.getrandbits(60)), Budget(0))
        events = match.play(turn, move)
    return match, waits


def _share(rules: Rules, pace: Pace, seat: int, seed: int) -> float:
    """What the one seat with a pace gets of a deal for two: 1 for a win, and half for a draw."""
    match, _ = by_post(rules, normal, [pace if each == seat else Pace.ASK for each in (0, 1)], seed)
    fools = match.sheet[0].outcome.fools
    return float(seat not in fools) if fools else 0.5
