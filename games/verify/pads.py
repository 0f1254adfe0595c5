"""A pad's status and the figures on its seats, against the sums of its deals."""

from __future__ import annotations

from collections.abc import Iterator

from games.models.pads import Pad
from games.pads.access import all_pads
from games.pads.sheet import Sheet
from games.verify.checks import Check, Difference, columns_differ, ids_of


class Pads(Check[int]):
    title = "pads"

    def units(self) -> Iterator[int]:
        return ids_of(Pad.objects.all())

    def name(self, unit: int) -> str:
        return f"pad {unit}"

    def lock(self, unit: int) -> None:
        Pad.objects.select_for_update(no_key=True).filter(pk=unit).first()

    def compare(self, unit: int) -> Iterator[Difference]:
        pad = all_pads().filter(pk=unit).first()
        if pad is None:
            return
        sheet = Sheet(pad)
        for number, deal in enumerate(sheet.deals, 1):
            if deal.number != number:
                yield Difference(f"deal {number} is missing")
                return
        yield from columns_differ(pad, game=sheet.rules.game.name, **sheet.pad_columns())
        for seat in sheet.seats:
            yield from columns_differ(seat, f"seat {seat.number}: ", **sheet.seat_columns(seat.number))
