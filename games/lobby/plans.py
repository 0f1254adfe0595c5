"""A match as its creator asks for it, and what may be asked."""

from __future__ import annotations

from dataclasses import astuple, dataclass, field

import msgspec

from games.models import Match
from players.core.hashing import short_hash
from players.core.problems import invalid
from players.models import Player
from variants.game import Rules
from variants.match import Match as Play
from variants.position import Position
from variants.words import Phrase


@dataclass
class Opponent:
    """A player to invite, a computer's level, or with neither an open seat."""

    player: Player | None = None
    computer: str = ""


@dataclass
class Clock:
    turn_seconds: int = 86_400
    bank_seconds: int = 259_200
    on_timeout: str = ""
    """By default a computer moves, but a rated match is forfeited."""


@dataclass
class Plan:
    rules: Rules
    opponents: list[Opponent]
    clock: Clock = field(default_factory=Clock)
    public: bool = False
    rated: bool = False
    play_forced: bool = True
    salt: str = ""
    position: Position | None = None

    def __post_init__(self) -> None:
        default = Match.OnTimeout.FORFEIT if self.rated else Match.OnTimeout.COMPUTER_MOVES
        self.clock = Clock(self.clock.turn_seconds, self.clock.bank_seconds, self.clock.on_timeout or default.value)

    def kind(self) -> int | None:
        """What quick pairing compares, for a match that any strangers may fill."""
        if not self.public or self.position or any(each != Opponent() for each in self.opponents):
            return None
        terms = [self.rules.to_json(), self.rules.players, astuple(self.clock), self.rated, self.play_forced]
        return short_hash(msgspec.json.encode(terms, order="sorted"))

    def check(self, creator: Player) -> None:
        seated = [creator]
        for index, opponent in enumerate(self.opponents):
            if opponent.player in seated:
                raise invalid(f"opponents.{index}.username", _SITS_TWICE)
            if self.rated and (opponent.computer or (opponent.player and opponent.player.is_guest)):
                raise invalid(f"opponents.{index}", FULL_PLAYERS_ONLY)
            if opponent.player is not None:
                seated.append(opponent.player)
        if self.rated:
            self._check_rated(creator)
        if self.position is not None:
            # Dealt once now, so that a position which the game refuses is not found when the last player joins.
            Play.start(self.rules, position=self.position)

    def _check_rated(self, creator: Player) -> None:
        if creator.is_guest:
            raise invalid("rated", FULL_PLAYERS_ONLY)
        if self.position is not None:
            raise invalid("position", _NOT_ARRANGED)
        if self.clock.on_timeout != Match.OnTimeout.FORFEIT:
            raise invalid("clock.on_timeout", _FORFEIT_ONLY)
        if house_rules := self.rules.house_rules():
            raise invalid(f"rules.options.{house_rules[0]}", _NO_HOUSE_RULES)


FULL_PLAYERS_ONLY = Phrase(
    "A rated match is for players with a name and a password: no guests and no computers.",
    "В рейтинговом матче играют только игроки с именем и паролем: без гостей и компьютеров.",
)
_SITS_TWICE = Phrase("Nobody can sit twice in one match.", "Нельзя занять два места в одном матче.")
_NOT_ARRANGED = Phrase("A rated match cannot start from a position.", "Рейтинговый матч нельзя начать с расклада.")
_FORFEIT_ONLY = Phrase(
    "A rated match is forfeited on timeout.", "В рейтинговом матче просрочка времени означает поражение."
)
_NO_HOUSE_RULES = Phrase(
    "A rated match takes no house rules but its length.",
    "В рейтинговом матче нет домашних правил: менять можно только его длину.",
)
