"""Outside bots: a function of the user's own, named as `module:function`, that turns a `Turn` into a move."""

from __future__ import annotations

import pkgutil
import random
import traceback
from collections.abc import Callable, Sequence
from typing import TypeAlias

from players.computer.seat import Seat
from variants.deal import Deal
from variants.errors import Refusal
from variants.events import DEAL_STARTED, Event
from variants.game import Rules
from variants.match import Match
from variants.memory import Heard
from variants.moves import Move, from_notation
from variants.view import deal_view


class BotError(Exception):
    """A bot cannot be loaded, has raised an exception, or has answered with no legal move."""


class Turn:
    """All that a bot is given. Nothing in it leads to a hidden card or to the match's secret."""

    def __init__(self, match: Match, seat: Seat, events: list[Heard], seed: int) -> None:
        self.rules = match.rules
        self.seat = seat.number
        self.moves = match.legal_moves()
        self.view = deal_view(match, self.seat, [f"Seat {number}" for number in range(self.rules.players)], "en")
        """The deal as the API shows it to this seat."""
        self.events = list(events)
        """Those of this deal, as this seat was told them."""
        self.scores = list(match.tally.scores)
        self.random = random.Random(seed)
        self._guesser = seat.knowledge(match, self.random.getrandbits(32)).guesser

    def guess(self) -> Deal:
        """A new deal to play on, whose hidden cards are drawn at random to agree with all that the seat has seen."""
        return self._guesser.guess()


Bot: TypeAlias = Callable[[Turn], Move | str]


class BotSeat:
    def __init__(self, rules: Rules, number: int, name: str) -> None:
        self._seat = Seat(rules, number)
        self._name = name
        self._bot = load(name)
        self._heard: list[Heard] = []

    def hear(self, events: Sequence[Event]) -> None:
        self._seat.hear(events)
        for event in events:
            if event.type == DEAL_STARTED:
                self._heard = []
            self._heard.append(event.to_json(self._seat.number))

    def move(self, match: Match, seed: int) -> Move:
        turn, legal = Turn(match, self._seat, self._heard, seed), match.legal_moves()
        try:
            answer: object = self._bot(turn)
        except (Exception, SystemExit) as error:
            raise BotError(f"{self._name} failed:\n{_story_of(error)}") from error
        move = _read(answer)
        if move is None or move not in legal:
            raise BotError(f"{self._name} returned {answer!r}, but the legal moves are: {', '.join(map(str, legal))}")
        return move


def is_bot(name: str) -> bool:
    return ":" in name


def load(name: str) -> Bot:
    try:
        bot: Bot = pkgutil.resolve_name(name)
    except (ImportError, AttributeError) as error:
        raise BotError(f"cannot load {name}: {error}") from error
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot load {name}:\n{_story_of(error)}") from error
    if not callable(bot):
        raise BotError(f"{name} is not a function")
    return bot


def _read(answer: object) -> Move | None:
    if not isinstance(answer, str):
        return answer if isinstance(answer, Move) else None
    try:
        return from_notation(answer)
    except Refusal:
        return None


def _story_of(error: BaseException) -> str:
    """As text, since a traceback does not survive the way back from another process."""
    return "".join(traceback.format_exception(error)).rstrip()
