"""What happened. An event stores its audience, and is cut down to one viewer's share only when it is shown.

The old zones plus the events give the new zones: `deal_started` empties every zone, and each `Moved` takes its cards
from one zone to another. Turning a card over where it lies is a move from a zone to itself.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final

from variants.cards import CARDS, Card, names, pack, unpack
from variants.moves import Move
from variants.zones import EVERYONE, Audience, Viewer, sees

DEAL_STARTED: Final = "deal_started"
DEAL_ENDED: Final = "deal_ended"

_OF_A_MOVE: Final = ("card", "target", "suit", "slot", "announce", "to_seat", "count", "reason")
_OF_A_DEAL: Final = ("number", "hands", "points", "scores", "places", "fools", "epaulettes")
FACTS: Final = frozenset(_OF_A_MOVE + _OF_A_DEAL)
"""All that an event may say besides its `moved`. Clients get them as the fields of one flat `Event`."""


class By(StrEnum):
    """What made a move for a seat. A stored mark holds the place in this list, so new ones go at its end."""

    FORCED = "forced"
    PACE = "pace"
    QUEUE = "queue"
    THROW_IN = "throw_in"
    TIMEOUT = "timeout"


_BY: Final = list(By)
_BY_BITS: Final = 3


@dataclass
class Moved:
    source: str
    to: str
    cards: list[Card]
    seen_by: Audience
    """Who sees which cards these are. It takes in all who saw them in `source`, and all of `open_to`."""
    open_to: Audience
    """Who goes on seeing them in their new zone."""
    seen_before: Audience = EVERYONE
    """Who saw them in `source`. Set only where cards have twins: for all others, a twin in sight there stays."""

    def to_json(self, viewer: Viewer) -> dict[str, Any]:
        data: dict[str, Any] = {
            "from": self.source,
            "to": self.to,
            "count": len(self.cards),
            "cards": names(self.cards) if sees(viewer, self.seen_by) else None,
            "face_up": sees(viewer, self.open_to),
        }
        if not sees(viewer, self.seen_before):
            data["was_face_down"] = True
        return data

    def dump(self) -> list[Any]:
        row = [self.source, self.to, pack(self.cards), self.seen_by, self.open_to]
        return row if self.seen_before == EVERYONE else [*row, self.seen_before]


@dataclass
class Event:
    type: str
    seat: int | None = None
    moved: list[Moved] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)
    """Public, keyed by `FACTS`, and plain JSON: a card is its name, a suit its letter."""
    by: By | None = None
    """Set if the move was made for its seat, which alone is told so. With `unbeaten`, it is the event's mark."""
    unbeaten: Card | None = None
    """The card that forced the move."""

    def to_json(self, viewer: Viewer) -> dict[str, Any]:
        moved = [moved.to_json(viewer) for moved in self.moved]
        data = {"type": self.type, "seat": self.seat, "moved": moved, **self.facts}
        if self.by is not None and viewer == self.seat:
            data["by"] = self.by.value
        return data

    def unmarked(self) -> Event:
        """The event as a replay of the moves gives it."""
        return Event(self.type, self.seat, self.moved, self.facts)

    def opened(self) -> Event:
        """The event with all cards face up, for looking back on a finished deal."""
        moved = [Moved(each.source, each.to, each.cards, EVERYONE, EVERYONE) for each in self.moved]
        return Event(self.type, self.seat, moved, self.facts)

    def dump(self) -> list[Any]:
        """A mark is one small number at the end."""
        row = [self.type, self.seat, [each.dump() for each in self.moved], self.facts]
        if self.by is None:
            return row
        card = 0 if self.unbeaten is None else self.unbeaten.index + 1
        return [*row, card << _BY_BITS | _BY.index(self.by)]

    @staticmethod
    def load(data: list[Any]) -> Event:
        type, seat, moved, facts, *mark = data
        event = Event(type, seat, [Moved(row[0], row[1], unpack(row[2]), *row[3:]) for row in moved], facts)
        if mark:
            card, by = divmod(mark[0], 1 << _BY_BITS)
            event.by, event.unbeaten = _BY[by], CARDS[card - 1] if card else None
        return event


class Log:
    """Collects events. A deal that has none, as in a search, builds no events at all."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    def tell(self, type: str, seat: int | None = None, *moved: Moved, **facts: Any) -> None:
        assert FACTS.issuperset(facts), f"clients know no such fact: {sorted(facts)}"
        # Copied, since the lists that the cards came in are the deal's own and go on changing.
        kept = [Moved(m.source, m.to, list(m.cards), m.seen_by, m.open_to, m.seen_before) for m in moved if m.cards]
        self.events.append(Event(type, seat, kept, facts))

    def tell_move(self, seat: int, move: Move, *moved: Moved) -> None:
        """An event with the type and the fields of the move."""
        facts = move.to_json()
        self.tell(facts.pop("type"), seat, *moved, **facts)

    def drain(self) -> list[Event]:
        events, self.events = self.events, []
        return events
