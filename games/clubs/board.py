"""A club's board and its fool. They show its present members, from its finished matches and pads."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery, Sum

from games.clubs.access import members_of
from games.models import Seat
from games.models.clubs import TOTALS, RunningTotal
from games.models.pads import Pad, PadSeat
from games.scores.boards import EVERY_GAME
from games.scores.spreadsheets import Cell
from players.models import Player
from variants.words import Phrase

WIN_RATE = "win_rate"
MEASURES = ("wins", WIN_RATE, "fools", "epaulettes")


class Season(NamedTuple):
    """Both ends belong to it, and either may be open."""

    since: datetime | None = None
    until: datetime | None = None


ALL_TIME = Season()


class Row(NamedTuple):
    rank: int
    player_id: int
    username: str
    bot: bool
    value: float
    totals: Counter[str]

    @property
    def place(self) -> tuple[float, int]:
        """Rows are in this order."""
        return -self.value, self.player_id

    def to_json(self) -> dict[str, Any]:
        totals = {name: self.totals[name] for name in TOTALS}
        return {"rank": self.rank, "username": self.username, "bot": self.bot, "value": self.value, **totals}


def board(club_id: int, by: str = "wins", game: str = EVERY_GAME, season: Season = ALL_TIME) -> list[Row]:
    """Every member who has played in the season. Matches cost two index look-ups a member, however many there are."""
    totals: defaultdict[int, Counter[str]] = defaultdict(Counter)
    parts = [(-1, _running_totals(club_id, game, Q(ended_at__lt=season.since)))] if season.since else []
    parts.append((1, _running_totals(club_id, game, Q(ended_at__lte=season.until) if season.until else Q())))
    parts.append((1, _pad_totals(club_id, game, season)))
    for sign, lines in parts:
        for player_id, *figures in lines:
            for name, figure in zip(TOTALS, figures, strict=True):
                totals[player_id][name] += sign * figure
    members = members_of(club_id).values_list("player", "player__username", "player__bot")
    rows = [
        Row(0, player_id, username, bot, _value(totals[player_id], by), totals[player_id])
        for player_id, username, bot in members
        if totals[player_id]["matches"]
    ]
    rows.sort(key=lambda row: row.place)
    ranks: dict[float, int] = {}
    return [row._replace(rank=ranks.setdefault(row.value, place)) for place, row in enumerate(rows, 1)]


def row_of(player: Player, rows: Iterable[Row]) -> dict[str, Any] | None:
    return next((row.to_json() for row in rows if row.player_id == player.pk), None)


def fool_of(club_id: int) -> str | None:
    """The member who was last the fool. Of two at once, it is the one with the older account."""
    members = members_of(club_id).values("player")
    in_matches = RunningTotal.objects.filter(club=club_id, game=EVERY_GAME, was_fool=True, player__in=members)
    on_pads = _pad_seats(club_id).filter(outcome=Seat.Outcome.FOOL, player__in=members)
    latest = [
        *in_matches.order_by("-ended_at", "-match_id", "player_id").values_list("ended_at", "player__username")[:1],
        *on_pads.order_by("-pad__ended_at", "-pad_id", "player_id").values_list("pad__ended_at", "player__username")[
            :1
        ],
    ]
    return max(latest)[1] if latest else None


def spreadsheet_rows(rows: Iterable[Row]) -> Iterator[Sequence[Cell]]:
    """The win rate is a whole percentage, since spreadsheets differ on the decimal mark."""
    yield _HEADINGS
    for row in rows:
        percent = round(100 * _value(row.totals, WIN_RATE))
        yield [row.rank, row.username, *(row.totals[name] for name in TOTALS), percent, int(row.bot)]


def _value(totals: Counter[str], by: str) -> float:
    return round(totals["wins"] / totals["matches"], 6) if by == WIN_RATE else totals[by]


def _running_totals(club_id: int, game: str, ended: Q) -> Iterable[Sequence[int]]:
    """Each member's last row among those that ended so."""
    own = RunningTotal.objects.filter(ended, club=club_id, player=OuterRef("player"), game=game)
    last = members_of(club_id).values_list(Subquery(own.order_by("-ended_at", "-match_id").values("pk")[:1]))
    return RunningTotal.objects.filter(pk__in=last).values_list("player", *TOTALS)


def _pad_totals(club_id: int, game: str, season: Season) -> Iterable[Sequence[int]]:
    """Summed on each read, since a finished pad can be reopened or deleted."""
    filters = {"pad__game": game, "pad__ended_at__gte": season.since, "pad__ended_at__lte": season.until}
    seats = _pad_seats(club_id).filter(**{name: value for name, value in filters.items() if value})
    wins, fools = (Count("pk", filter=Q(outcome=outcome)) for outcome in (Seat.Outcome.WIN, Seat.Outcome.FOOL))
    return seats.order_by().values_list("player").annotate(Count("pk"), won=wins, lost=fools, worn=Sum("epaulettes"))


def _pad_seats(club_id: int) -> QuerySet[PadSeat]:
    return PadSeat.objects.filter(pad__club=club_id, pad__status=Pad.Status.FINISHED, player__isnull=False)


_HEADINGS = [
    Phrase("Rank", "Место"),
    Phrase("Player", "Игрок"),
    Phrase("Matches", "Матчи"),
    Phrase("Wins", "Победы"),
    Phrase("Fools", "В дураках"),
    Phrase("Epaulettes", "Погоны"),
    Phrase("Win rate, %", "Доля побед, %"),
    Phrase("Bot", "Бот"),
]
