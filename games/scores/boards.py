"""Which scoreboards there are, and on which of them a match counts."""

from __future__ import annotations

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from games.models import Headcount, Standing

ALL = "all"
RATED = "rated"
EVERY_GAME = ""
RATING = "rating"

POOLS = (RATED, ALL)
PERIODS = (ALL, "month", "week")
MEASURES = ("wins", "fools", "epaulettes", RATING)


class Board(NamedTuple):
    until: date
    """The first day after the period, in UTC."""
    period: str
    pool: str
    game: str

    @staticmethod
    def at(moment: datetime, period: str, pool: str, game: str) -> Board:
        return Board(_turn_of(period, day_of(moment)), period, pool, game)

    @staticmethod
    def of(row: Standing | Headcount) -> Board:
        return Board(row.until, row.period, row.pool, row.game)

    @property
    def has_ratings(self) -> bool:
        return self.period == ALL and self.pool == RATED and self.game != EVERY_GAME

    def __str__(self) -> str:
        period = "all time" if self.period == ALL else f"the {self.period} before {self.until}"
        return f"{self.game or 'every game'}, {self.pool} matches, {period}"


def boards_for(game: str, rated: bool, ended_at: datetime) -> list[Board]:
    return [
        Board.at(ended_at, period, pool, each)
        for period in PERIODS
        for pool in (POOLS if rated else [ALL])
        for each in (EVERY_GAME, game)
    ]


def day_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def _turn_of(period: str, day: date) -> date:
    if period == "week":
        return day + timedelta(days=7 - day.weekday())
    if period == "month":
        return date(day.year + day.month // 12, day.month % 12 + 1, 1)
    return date.max
