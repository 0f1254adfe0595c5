"""A guest who signs in to an older account brings their unfinished matches along."""

from __future__ import annotations

from typing import NamedTuple

from django.db import transaction

from games.lobby import admission
from games.models import Match, Seat
from games.play.change import Change, changing
from players.core.problems import Problem
from players.models import Player
from players.sql import lock_players


class Handover(NamedTuple):
    moved: int
    left: int


@transaction.atomic(savepoint=False)
def take_over_seats(guest: Player, heir: Player) -> Handover:
    """All in one transaction, so it keeps the order of locks by taking every match first and then every player."""
    own = Seat.objects.filter(player=guest, ended_at=None, left_reason="").values("match")
    matches = Match.objects.filter(pk__in=own).order_by("pk").select_for_update(no_key=True)
    match_ids = list(matches.values_list("pk", flat=True))
    at_the_tables = Seat.objects.filter(match__in=match_ids).values_list("player", flat=True)
    heir = lock_players({heir.pk, *at_the_tables})[heir.pk]
    outcomes = []
    for match_id in match_ids:
        with changing(match_id, heir) as change:
            seat = change.table.seat_of(guest)
            if seat is not None and not (change.match.over or seat.left_reason):
                outcomes.append(_hand_over(change, seat, heir))
    return Handover(outcomes.count(True), outcomes.count(False))


def _hand_over(change: Change, seat: Seat, heir: Player) -> bool:
    """Not where the heir has a seat, which would show them a second hand, nor where they could not have sat down."""
    table = change.table
    if table.match.tournament_id is not None or table.seat_of(heir) is not None:
        return False
    try:
        admission.check_may_sit(heir, table.match, [other.player_id for other in table.seats if other is not seat])
    except Problem:
        return False
    seat.player = heir
    change.tell("handed_over", seat)
    return True
