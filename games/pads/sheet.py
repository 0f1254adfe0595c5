"""A pad as it is loaded to be shown or changed: its rows, and the engine's sums of its deals."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property

from games.models.pads import Pad, PadDeal, PadSeat
from games.play.change import outcome_of
from players.inbox.notices import DELETED_PLAYER
from variants.catalogue import stored_rules
from variants.game import Rules
from variants.pad import Pad as Sums


@dataclass
class Sheet:
    pad: Pad

    @cached_property
    def seats(self) -> list[PadSeat]:
        return list(self.pad.seats.all())

    @cached_property
    def deals(self) -> list[PadDeal]:
        return list(self.pad.deals.all())

    @cached_property
    def rules(self) -> Rules:
        return stored_rules(self.pad.rules, len(self.seats))

    @cached_property
    def sums(self) -> Sums:
        sums = Sums(self.rules)
        for deal in self.deals:
            sums.write(deal.entry)
        return sums

    def names(self, language: str) -> list[str]:
        return [
            seat.name if seat.player is None else seat.player.username or DELETED_PLAYER.say(language)
            for seat in self.seats
        ]

    def pad_columns(self) -> dict[str, Any]:
        """What the deals make of the pad's row."""
        if self.sums.result is None:
            return {"status": Pad.Status.ACTIVE.value, "ended_at": None}
        return {"status": Pad.Status.FINISHED.value, "ended_at": self.deals[-1].written_at}

    def seat_columns(self, seat: int) -> dict[str, Any]:
        """What the deals make of a seat's row."""
        outcomes, result = [line.outcome for line in self.sums.sheet], self.sums.result
        return {
            "score": self.sums.tally.scores[seat],
            "epaulettes": sum(seat in outcome.fools for outcome in outcomes if outcome.epaulettes),
            "place": None if result is None else result.places[seat],
            "outcome": "" if result is None else outcome_of(seat, result).value,
        }
