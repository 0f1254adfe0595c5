"""The places that hold cards, and who may see each card.

A deal lists its `Place`s once, with an audience for every card. Views are built from that list by picking what a
viewer may see, and the same list tells a computer player which cards it must guess.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final, TypeAlias

from variants.cards import ALL_CARDS, Card, CardSet

Viewer: TypeAlias = int | None
"""A seat, or None for a spectator."""

Audience: TypeAlias = int
"""A set of seats, a bit for each. Only `EVERYONE` takes in spectators."""

EVERYONE: Final = -1
NO_ONE: Final = 0

# A zone's id is its kind, and then "-" and the seat if a seat owns it.
STOCK: Final = "stock"
TABLE: Final = "table"
PILE: Final = "pile"
DISCARD: Final = "discard"
DECK: Final = "deck"
"""Where the cards of a new deal come from. It is not a zone."""


def hand_of(seat: int) -> str:
    return f"hand-{seat}"


def only(seat: int) -> Audience:
    return 1 << seat


def all_but(seat: int, players: int) -> Audience:
    return (1 << players) - 1 & ~only(seat)


def sees(viewer: Viewer, audience: Audience) -> bool:
    return audience == EVERYONE if viewer is None else audience >> viewer & 1 != 0


@dataclass
class Spot:
    """One card where it lies: at `holder[index]`, in one of the deal's own lists."""

    holder: list[Card]
    index: int
    seen_by: Audience
    back_seen_by: Audience = NO_ONE
    """Those who get the card listed face down. For all others who cannot see it, it is only counted."""
    slot: int | None = None
    locked: bool = False
    covers: int | None = None
    """The index, in its zone, of the card beneath."""
    among: CardSet = ALL_CARDS
    """What everyone knows of a hidden card, such as its suit."""

    @property
    def card(self) -> Card:
        return self.holder[self.index]


@dataclass
class Place:
    id: str
    spots: list[Spot]

    def seen(self, viewer: Viewer) -> list[Card]:
        return [spot.card for spot in self.spots if sees(viewer, spot.seen_by)]

    def to_json(self, viewer: Viewer) -> dict[str, Any]:
        """The zone as `viewer` sees it. A hand comes in card order, unless its cards are named by slot."""
        kind, _, seat = self.id.partition("-")
        listed = [spot for spot in self.spots if (shown := spot.seen_by | spot.back_seen_by) and sees(viewer, shown)]
        if kind == "hand" and all(spot.slot is None for spot in listed):
            listed.sort(key=lambda spot: spot.card.index if sees(viewer, spot.seen_by) else _AFTER_ALL_CARDS)
        return {
            "id": self.id,
            "kind": kind,
            "seat": int(seat) if seat else None,
            "count": len(self.spots),
            "cards": [_face(spot, viewer, kind) for spot in listed],
        }


def place(id: str, cards: list[Card], seen_by: Audience) -> Place:
    """A zone whose cards all have one audience."""
    return Place(id, [Spot(cards, index, seen_by) for index in range(len(cards))])


_AFTER_ALL_CARDS: Final = 52


def _face(spot: Spot, viewer: Viewer, kind: str) -> dict[str, Any]:
    face: dict[str, Any] = {"card": spot.card.name if sees(viewer, spot.seen_by) else None}
    if kind != "hand" and spot.seen_by != EVERYONE and face["card"] is not None:
        face["face_down"] = True
    if spot.slot is not None:
        face["slot"] = spot.slot
    if spot.locked:
        face["locked"] = True
    if spot.covers is not None:
        face["covers"] = spot.covers
    return face
