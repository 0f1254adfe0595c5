"""One shuffle played twice by two computer players or bots, who change seats in between, so that luck cancels out."""

from __future__ import annotations

import hashlib
import math
import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field

from players.computer.baselines import BASELINES
from players.computer.bots import BotSeat, is_bot
from players.computer.budget import Budget
from players.computer.levels import BY_LEVEL
from players.computer.seat import Seat
from variants.catalogue import make_rules
from variants.events import Event
from variants.game import Rules
from variants.match import Match
from variants.moves import Move

PLAYERS = BY_LEVEL | BASELINES

_Z_95 = 1.96


@dataclass(frozen=True)
class Duel:
    player: str
    opponent: str
    game: str
    twists: tuple[str, ...] = ()
    options: dict[str, object] = field(default_factory=dict)
    players: int = 2
    whole_matches: bool = False
    think_ms: int = 250
    seed: int = 0

    def rules(self) -> Rules:
        return make_rules(self.game, self.players, self.twists, self.options)

    def title(self) -> str:
        rules = self.rules()
        return " + ".join([rules.game.name, *rules.twists])


@dataclass(frozen=True)
class Score:
    mean: float
    margin: float
    """Half the width of the 95% interval."""

    @staticmethod
    def of(shuffles: list[float]) -> Score:
        """A shuffle's two plays make one sample. A loss and a win join the spread, lest a short run look sure."""
        spread = statistics.stdev([*shuffles, 0.0, 1.0])
        return Score(statistics.fmean(shuffles), _Z_95 * spread / math.sqrt(len(shuffles)))

    def __str__(self) -> str:
        return f"{100 * self.mean:5.1f} ± {100 * self.margin:.1f}%"


class _ComputerSeat:
    def __init__(self, rules: Rules, number: int, name: str, think_ms: int) -> None:
        self._seat = Seat(rules, number, infers=name in BY_LEVEL)
        self._player = PLAYERS[name]
        self._think_ms = think_ms

    def hear(self, events: Sequence[Event]) -> None:
        self._seat.hear(events)

    def move(self, match: Match, seed: int) -> Move:
        budget = Budget(self._think_ms)
        return self._player(self._seat.knowledge(match, seed), budget)


def mirrored(duel: Duel, shuffle: int) -> float:
    """The player's score from 0 to 1, once in the even seats and once in the odd ones."""
    rules = duel.rules()
    secret = hashlib.sha256(f"{duel.title()}:{duel.seed}:{shuffle}".encode()).digest()
    scores = []
    for parity in (0, 1):
        names = [duel.player if seat % 2 == parity else duel.opponent for seat in range(rules.players)]
        places = _places(duel, Match.start(rules, secret), names)
        scores += [_share(own, other) for own in places[parity::2] for other in places[1 - parity :: 2]]
    return statistics.fmean(scores)


def _places(duel: Duel, match: Match, names: list[str]) -> list[int]:
    rules = match.rules
    seats: list[BotSeat | _ComputerSeat] = [
        BotSeat(rules, number, name) if is_bot(name) else _ComputerSeat(rules, number, name, duel.think_ms)
        for number, name in enumerate(names)
    ]
    seeds = random.Random(match.secret)
    events = match.log.drain()
    while match.turn is not None and (duel.whole_matches or not match.sheet):
        for seat in seats:
            seat.hear(events)
        turn, moves = match.turn, match.legal_moves()
        events = match.play(turn, seats[turn].move(match, seeds.getrandbits(32)) if len(moves) > 1 else moves[0])
    if duel.whole_matches and match.result is not None:
        return match.result.places
    return [place or 0 for place in match.sheet[0].outcome.places]


def _share(place: int, other: int) -> float:
    return 1.0 if place < other else 0.5 if place == other else 0.0
