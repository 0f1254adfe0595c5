"""That each club has an organiser, and its running totals against its matches."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from django.db.models import Count, OuterRef, Subquery

from games.clubs import access, members
from games.models import DealScore, Match, Seat
from games.models.clubs import TOTALS, Club, RunningTotal
from games.scores.boards import EVERY_GAME
from games.scores.standings import Credit
from games.verify.checks import Check, Difference, columns_differ, ids_of
from players.sql import lock_players

_OPEN = Club.objects.filter(closed=False)


class Clubs(Check[int]):
    title = "clubs"

    def units(self) -> Iterator[int]:
        return ids_of(_OPEN)

    def name(self, unit: int) -> str:
        return f"club {unit}"

    def lock(self, unit: int) -> None:
        access.lock_club(unit)

    def compare(self, unit: int) -> Iterator[Difference]:
        everyone = access.members_of(unit)
        if everyone.exists() and not everyone.filter(role=members.Role.ORGANISER).exists():
            yield Difference("it has no organiser", partial(members.keep_organised, unit))


class PlayerInClub(NamedTuple):
    club_id: int
    player_id: int


class RunningTotals(Check[PlayerInClub]):
    """Former members' too, since they may come back."""

    title = "clubs' players"

    def units(self) -> Iterator[PlayerInClub]:
        for club_id in ids_of(_OPEN):
            seated = Seat.objects.filter(match__club=club_id, player__isnull=False).values_list("player", flat=True)
            counted = RunningTotal.objects.filter(club=club_id).values_list("player", flat=True)
            yield from (PlayerInClub(club_id, player_id) for player_id in sorted(seated.union(counted)))

    def name(self, unit: PlayerInClub) -> str:
        return f"player {unit.player_id} in club {unit.club_id}"

    def lock(self, unit: PlayerInClub) -> None:
        access.lock_club(unit.club_id)
        lock_players([unit.player_id])

    def compare(self, unit: PlayerInClub) -> Iterator[Difference]:
        if not _OPEN.filter(pk=unit.club_id).exists():
            return
        stored = {(row.match_id, row.game): row for row in RunningTotal.objects.filter(**unit._asdict())}
        for right in _earned(unit):
            about = f"the totals in {right['game'] or 'all games'} after match {right['match_id']}"
            if row := stored.pop((right["match_id"], right["game"]), None):
                yield from columns_differ(row, f"{about}: ", **right)
            else:
                yield Difference(
                    f"{about} are missing", partial(RunningTotal.objects.create, **unit._asdict(), **right)
                )
        for row in stored.values():
            yield Difference(f"there should be no totals after match {row.match_id}", row.delete)


def _earned(unit: PlayerInClub) -> Iterator[dict[str, Any]]:
    worn = DealScore.objects.filter(
        deal__match=OuterRef("match"), seat=OuterRef("number"), deal__epaulettes=True, fool=True
    )
    counted = {"match__club": unit.club_id, "match__status": Match.Status.FINISHED, "match__position": ""}
    seats = Seat.objects.filter(player=unit.player_id, **counted).order_by("ended_at", "match_id")
    epaulettes = Subquery(worn.values("seat").annotate(count=Count("deal")).values("count"))
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for match_id, own_game, ended_at, outcome, pairs in seats.values_list(
        "match", "match__game", "ended_at", "outcome", epaulettes
    ):
        for game in (EVERY_GAME, own_game):
            totals[game].update(Credit(outcome, pairs or 0).counts)
            row = {"match_id": match_id, "game": game, "ended_at": ended_at, "was_fool": outcome == Seat.Outcome.FOOL}
            yield row | {name: totals[game][name] for name in TOTALS}
