"""What has happened in a match. These rows are only ever appended."""

from __future__ import annotations

from typing import Any

from django.db import models

from games.models.matches import Match
from games.models.packing import pack, unpack
from variants.events import Event
from variants.moves import Move, from_notation


class MoveBatch(models.Model):
    """One version of a match: the moves of one transaction, standing orders included, with their events."""

    pk = models.CompositePrimaryKey("match_id", "version")
    match = models.ForeignKey(Match, models.CASCADE, db_index=False, related_name="batches")
    made_at = models.DateTimeField()
    version = models.PositiveIntegerField()
    first_seq = models.PositiveIntegerField()
    moves = models.TextField(blank=True)
    """A line for each: the seat, then the move in notation."""
    events = models.BinaryField()
    """With every card and who may see it. `packing` has the format."""

    def __str__(self) -> str:
        return f"version {self.version} of match {self.match_id}"

    @staticmethod
    def contents(moves: list[tuple[int, Move]], events: list[Event]) -> dict[str, Any]:
        """The columns `moves` and `events`."""
        return {
            "moves": "\n".join([f"{seat} {move.notation}" for seat, move in moves]),
            "events": pack([event.dump() for event in events]),
        }

    def read_moves(self) -> list[tuple[int, Move]]:
        lines = (line.partition(" ") for line in self.moves.splitlines())
        return [(int(seat), from_notation(notation)) for seat, _, notation in lines]

    def read_events(self) -> list[Event]:
        return [Event.load(data) for data in unpack(self.events)]


class Deal(models.Model):
    """A finished deal."""

    match = models.ForeignKey(Match, models.CASCADE, db_index=False, related_name="deals")
    number = models.PositiveSmallIntegerField()
    first_version = models.PositiveIntegerField()
    last_version = models.PositiveIntegerField()
    epaulettes = models.BooleanField(null=True)
    notes = models.JSONField(default=list)
    """Each is `[code, seat, number]`."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="deal_once")]

    def __str__(self) -> str:
        return f"deal {self.number} of match {self.match_id}"


class DealScore(models.Model):
    """One seat's line in a finished deal. An eliminated seat has no place and no points."""

    pk = models.CompositePrimaryKey("deal_id", "seat")
    deal = models.ForeignKey(Deal, models.CASCADE, db_index=False, related_name="scores")
    seat = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField(null=True)
    points = models.IntegerField(null=True)
    total = models.IntegerField()
    fool = models.BooleanField()

    def __str__(self) -> str:
        return f"seat {self.seat} in deal {self.deal_id}"
