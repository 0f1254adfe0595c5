"""A player's finished matches, and the tally between two players, as far as the caller may see them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery

from games.matches.loading import tables_of
from games.matches.table import Table
from games.models import RatingChange, Seat
from games.scores.profiles import named_game, visible_to
from players.models import Player
from players.selectors import player_name
from variants.catalogue import stored_rules

Cursor: TypeAlias = tuple[datetime, int]

_MEETINGS = ("matches", "wins", "losses", "draws", "as_partners", "fools", "other_fools")
_READ_AT_ONCE = 200


class Past(NamedTuple):
    """A finished match, from one player's seat."""

    table: Table
    seat: Seat
    rating: int | None
    rating_change: int | None

    @property
    def cursor(self) -> Cursor:
        assert self.seat.ended_at is not None
        return self.seat.ended_at, self.seat.match_id


@dataclass
class History:
    player: Player
    caller: Player | None
    game: str | None = None
    opponent: Player | None = None
    since: datetime | None = None
    outcome: str | None = None

    def page(self, after: Cursor | None, count: int) -> list[Past]:
        seats = self._seats()
        if after is not None:
            seats = seats.filter(ended_at__lte=after[0]).exclude(ended_at=after[0], match__gte=after[1])
        change = RatingChange.objects.filter(
            player=self.player, game=OuterRef("match__game"), ending=OuterRef("match__ending")
        )
        rated = seats.annotate(rating=Subquery(change.values("rating")), change=Subquery(change.values("change")))
        found = list(rated.select_related("match").order_by("-ended_at", "-match_id")[:count])
        tables = tables_of([seat.match for seat in found])
        return [Past(table, seat, seat.rating, seat.change) for table, seat in zip(tables, found, strict=True)]

    def __iter__(self) -> Iterator[Past]:
        """Every match, newest first, with one page in memory at a time."""
        after = None
        while rows := self.page(after, _READ_AT_ONCE):
            yield from rows
            after = rows[-1].cursor

    def _seats(self) -> QuerySet[Seat]:
        seats = _finished_seats(self.player, self.caller)
        if self.game is not None:
            seats = seats.filter(match__game=self.game)
        if self.opponent is not None:
            theirs = Seat.objects.filter(match=OuterRef("match"), player=self.opponent)
            seats = seats.filter(Exists(theirs)).exclude(player=self.opponent)
        if self.since is not None:
            seats = seats.filter(ended_at__gte=self.since)
        return seats if self.outcome is None else seats.filter(outcome=self.outcome)


def _finished_seats(player: Player, caller: Player | None) -> QuerySet[Seat]:
    seats = Seat.objects.filter(player=player, ended_at__isnull=False).exclude(outcome="")
    return seats if caller == player else seats.filter(visible_to(caller, "match"))


def versus(player: Player, other: Player, caller: Player | None, language: str) -> dict[str, Any]:
    shared = _finished_seats(player, caller).filter(match__position="", match__seats__player=other)
    kinds = shared.values_list("match__game", "match__rules", "match__players", "number", "match__seats__number")
    counted = kinds.annotate(
        matches=Count("pk"),
        wins=Count("pk", filter=Q(place__lt=F("match__seats__place"))),
        losses=Count("pk", filter=Q(place__gt=F("match__seats__place"))),
        fools=Count("pk", filter=Q(outcome=Seat.Outcome.FOOL)),
        other_fools=Count("pk", filter=Q(match__seats__outcome=Seat.Outcome.FOOL)),
    )
    games: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for game, rules, players, own, theirs, matches, wins, losses, fools, other_fools in counted:
        sides = stored_rules(rules, players).sides
        games[game].update(matches=matches, fools=fools, other_fools=other_fools)
        if sides[own] == sides[theirs]:
            games[game].update(as_partners=matches)
        else:
            games[game].update(wins=wins, losses=losses, draws=matches - wins - losses)
    by_play = sorted(games, key=lambda game: (-games[game]["matches"], game))
    return {
        "player": player_name(player),
        "other": player_name(other),
        **{name: sum(tally[name] for tally in games.values()) for name in _MEETINGS},
        "games": [named_game(game, language) | {name: games[game][name] for name in _MEETINGS} for game in by_play],
    }
