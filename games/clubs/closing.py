"""Closing a club. Its members go in one transaction; then all that belonged to it is let go, a little at a time."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.clubs.access import lock_club, organised_club
from games.models import Match
from games.models.clubs import Club, Membership, RunningTotal
from games.play.change import changing
from players.core.commit import after_commit
from players.core.hooks import Hook
from players.models import Player
from players.sql import lock_players

logger = logging.getLogger(__name__)

_BATCH = 500

on_closed = Hook[Callable[[int], None]]()
"""Gets the id of a club that has lost its members. It runs outside any transaction, before the row is deleted."""


@transaction.atomic
def close_club(club_id: int, organiser: Player) -> None:
    lock_club(club_id)
    organised_club(club_id, organiser)
    shut(club_id)


@transaction.atomic
def shut(club_id: int) -> None:
    Club.objects.filter(pk=club_id).update(closed=True)
    members = Membership.objects.filter(club=club_id)
    lock_players(members.values_list("player", flat=True))
    members.delete()
    after_commit(lambda: _dissolve(club_id))


def finish_closings() -> None:
    """Those that a crash cut short."""
    for club_id in list(Club.objects.filter(closed=True).values_list("pk", flat=True)):
        try:
            _dissolve(club_id)
        except Exception:
            logger.exception("The closing of club %s could not be finished", club_id)


def _dissolve(club_id: int) -> None:
    """Its matches stay their players' own. Once none points at the club, no ending can add to its totals."""
    matches = Match.objects.filter(club=club_id)
    for match_id in list(matches.filter(status=Match.Status.WAITING).values_list("pk", flat=True)):
        _cancel_if_waiting(match_id)
    for hear in on_closed:
        hear(club_id)
    for match_id in list(matches.filter(ended_at=None).values_list("pk", flat=True)):
        matches.filter(pk=match_id).update(club=None)
    while batch := _some(matches):
        Match.objects.filter(pk__in=batch).update(club=None)
    while batch := _some(RunningTotal.objects.filter(club=club_id)):
        RunningTotal.objects.filter(pk__in=batch).delete()
    Club.objects.filter(pk=club_id).delete()


def _cancel_if_waiting(match_id: int) -> None:
    with changing(match_id) as change:
        if change.match.status == Match.Status.WAITING:
            change.cancel(by=None, detail="club_closed")


def _some(rows: QuerySet[Any]) -> list[int]:
    return list(rows.values_list("pk", flat=True)[:_BATCH])
