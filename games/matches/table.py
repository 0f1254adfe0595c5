"""A match as it is loaded to be shown or changed: its row, its seats, and the rules' own state."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from django.utils.functional import cached_property

from games.models import Match, Outage, Seat
from players.inbox.notices import DELETED_PLAYER
from players.models import Player
from variants.catalogue import stored_rules
from variants.game import Rules
from variants.match import Match as Play
from variants.moves import from_notation
from variants.orders import Orders, ThrowIn
from variants.position import Position, read_position
from variants.voice import Names
from variants.words import Phrase


@dataclass
class Table:
    match: Match
    seats: list[Seat]
    """By number, each with its player loaded."""
    outages: Sequence[Outage] = ()
    """Those that ended since the running clock began."""

    @cached_property
    def rules(self) -> Rules:
        return stored_rules(self.match.rules, self.match.players)

    @cached_property
    def play(self) -> Play:
        """The cards. Only a match that was `dealt` has any."""
        snapshot = msgspec.msgpack.decode(self.match.snapshot)
        return Play.load(self.rules, bytes(self.match.secret), self.salts, snapshot)

    @property
    def position(self) -> Position | None:
        rules, stored = self.rules, self.match.position
        return read_position(json.loads(stored), rules.players, rules.deck, rules.position_keys) if stored else None

    @property
    def dealt(self) -> bool:
        return self.match.status in (Match.Status.ACTIVE, Match.Status.FINISHED)

    @property
    def salts(self) -> list[str]:
        return [seat.salt for seat in self.seats]

    @property
    def mover(self) -> Seat | None:
        """The seat whose turn it is."""
        return None if self.match.turn is None else self.seats[self.match.turn]

    @property
    def leavers(self) -> list[Seat]:
        """The seats that resigned or ran out of time, in the order they left."""
        return sorted((seat for seat in self.seats if seat.left_reason), key=lambda seat: seat.left_version or 0)

    @property
    def names(self) -> Names:
        return [_name(seat, self.seats) for seat in self.seats]

    @property
    def allows_hints(self) -> bool:
        """Only against computers alone, which is never rated."""
        return all(seat.computer and seat.player_id is None for seat in self.seats[1:])

    def names_in(self, language: str) -> list[str]:
        return [name if isinstance(name, str) else name.say(language) for name in self.names]

    def seat_of(self, player: Player | None) -> Seat | None:
        """The seat that a player has taken or is invited to."""
        if player is not None:
            player_id = player.id
            for seat in self.seats:
                if seat.player_id == player_id:
                    return seat
        return None

    def is_visible_to(self, player: Player | None) -> bool:
        return self.match.public or self.seat_of(player) is not None


def orders_of(seat: Seat) -> Orders:
    orders = Orders(seat.play_forced, ThrowIn(seat.throw_in))
    if seat.queue:
        deal, bout, queue = msgspec.json.decode(seat.queue)
        orders.queue, orders.queued_for = [from_notation(move) for move in queue], (deal, bout)
    return orders


def keep_queue(seat: Seat, orders: Orders) -> None:
    queue = [move.notation for move in orders.queue]
    seat.queue = msgspec.json.encode([*orders.queued_for, queue]).decode() if queue else ""


def _name(seat: Seat, seats: list[Seat]) -> str | Phrase:
    if (player := seat.player) is not None:
        return player.username or DELETED_PLAYER
    if not seat.computer:
        return _NOBODY
    computers = [other for other in seats if other.computer and other.player_id is None]
    return _COMPUTER if len(computers) == 1 else _NTH_COMPUTER(n=1 + computers.index(seat))


_NOBODY = Phrase("Open seat", "Свободное место")
_COMPUTER = Phrase("Computer", "Компьютер")
_NTH_COMPUTER = Phrase("Computer {n}", "Компьютер {n}")
