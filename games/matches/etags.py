"""All that a caller's view of a match depends on, so that its `ETag` can be had without building the view."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from importlib.metadata import version
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from django.utils import timezone

from games.matches.table import Table
from games.models import Seat
from players.core.db import run
from players.core.db.columns import aware
from players.http.answers import etag_of

RELEASE = version("durakpost")


class SeatInputs(NamedTuple):
    """What can change about a seat or its player while the version stays. Each field is a column of one of the two."""

    player_id: int
    username: str
    away_until: datetime | None
    play_forced: bool
    throw_in: str
    queue: str
    pace: str = "ask"
    bot: bool = False


_OF_THE_SEAT = [name for name in SeatInputs._fields if hasattr(Seat, name)]
_read_seat = attrgetter(*[name if name in _OF_THE_SEAT else f"player.{name}" for name in SeatInputs._fields])
_of_the_player = attrgetter(*[name for name in SeatInputs._fields if name not in _OF_THE_SEAT])


class ETagInputs(NamedTuple):
    match_id: int
    version: int
    clock_from: datetime | None
    last_outage: datetime | None
    seats: list[SeatInputs]

    @staticmethod
    def of(table: Table) -> ETagInputs:
        seats = [SeatInputs(*_read_seat(seat)) for seat in table.seats if seat.player is not None]
        last_outage = max((outage.ended_at for outage in table.outages), default=None)
        return ETagInputs(table.match.pk, table.match.version, table.match.clock_from, last_outage, seats)

    def etag(self, caller_id: int | None, language: str, club: str | None = None) -> str:
        """A seat's own columns are its orders, so it takes in only the caller's. `club` is as they see it."""
        now, clock_from, outage = timezone.now(), self.clock_from, self.last_outage
        present = [
            each._replace(away_until=None) if each.away_until and each.away_until <= now else each
            for each in self.seats
        ]
        seats = [each if each.player_id == caller_id else _of_the_player(each) for each in present]
        given_back = outage if outage is not None and clock_from is not None and outage > clock_from else None
        return etag_of(RELEASE, self.match_id, self.version, caller_id, language, seats, clock_from, given_back, club)


_INPUTS = (
    "SELECT n, s.number, t.id, t.player_id, m.public, m.version, m.clock_from,"
    " (SELECT max(ended_at) FROM games_outage), "
    + ", ".join(f"{'s' if name in _OF_THE_SEAT else 'p'}.{name}" for name in SeatInputs._fields)
    + " FROM asked JOIN players_token t ON t.digest = asked.digest JOIN games_match m ON m.id = asked.match_id"
    " JOIN games_seat s ON s.match_id = m.id JOIN players_player p ON p.id = s.player_id WHERE m.club_id IS NULL"
)


def load_inputs(asked: Sequence[tuple[int, str]]) -> dict[int, tuple[ETagInputs, int, int]]:
    """One narrow query behind any number of 304s.

    For each match's id and token's digest, by its index: the inputs, and the ids of the token's player and the token.
    A private match in which that player has no seat is left out, and so is a club's, which depends on membership.
    """
    values = ", ".join([f"({n}, CAST(%s AS bigint), %s)" for n in range(len(asked))])
    sql = f"WITH asked (n, match_id, digest) AS (VALUES {values}) {_INPUTS}"
    found = {}
    for n, group in groupby(sorted(run(sql, [value for pair in asked for value in pair])), itemgetter(0)):
        rows = list(group)
        token_id, player_id, public, version, clock_from, last_outage = rows[0][2:8]
        seats = [_loaded(row[8:]) for row in rows]
        if public or player_id in [seat.player_id for seat in seats]:
            inputs = ETagInputs(asked[n][0], version, aware(clock_from), aware(last_outage), seats)
            found[n] = inputs, player_id, token_id
    return found


def _loaded(columns: Sequence[Any]) -> SeatInputs:
    seat = SeatInputs(*columns)
    return seat if seat.away_until is None else seat._replace(away_until=aware(seat.away_until))
