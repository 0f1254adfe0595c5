"""What time brings: computer turns whose task was lost, reminders, deadlines, expiry, and the end of a vacation."""

from __future__ import annotations

import logging
import time
from datetime import datetime, timedelta

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from games import clocks
from games.models import Heartbeat, Hint, Match, Seat
from games.selectors.events import events_of_deal_in_play
from games.services import heartbeats
from games.services.change import LEASE, STAND_IN, Change, changing
from games.services.computers import decide
from games.services.leases import claim
from games.services.standings import drop_past_boards
from players.http.idempotency import forget_old_keys
from players.models import Notice, Player
from players.queueing import hint

logger = logging.getLogger(__name__)

BATCH = 200
TIMEOUTS_TO_FORFEIT = 3


def sweep() -> None:
    """One bounded pass over all that is due. What it leaves, the next pass takes."""
    heartbeats.beat(Heartbeat.Part.SWEEP)
    stop_at = time.monotonic() + settings.SWEEP_EVERY
    _offer_lost_turns()
    # Clocks are read as of the web's last sign of life: since then players may have had no way to move.
    up_until = heartbeats.last_seen(Heartbeat.Part.WEB)
    if up_until is None:
        return
    for due in (Match.Due.DEADLINE, Match.Due.REMINDER, Match.Due.EXPIRY):
        for match in _due(due, up_until).only("version", "due", "attempts"):
            _try(match, up_until)
            if time.monotonic() > stop_at:
                break


def carry_out(match_id: int, up_until: datetime) -> None:
    """Do what the clock asks for, judged again under the lock: a move that came first stands."""
    with changing(match_id) as change:
        table, match = change.table, change.match
        reminder, deadline = clocks.reminder(table), clocks.deadline(table)
        if match.status == Match.Status.WAITING and clocks.expiry(match) <= up_until:
            change.cancel(by=None)
        elif table.mover is None or reminder is None or deadline is None:
            return
        elif deadline <= up_until:
            _time_out(change, table.mover)
        elif match.due == Match.Due.REMINDER and reminder > up_until:
            change.schedule(Match.Due.REMINDER, reminder)
        else:
            if match.due == Match.Due.REMINDER:
                change.notify(Notice.Type.REMINDER, [table.mover])
            change.schedule(Match.Due.DEADLINE, deadline)


def follow_vacation(player: Player) -> None:
    """After a vacation's end was moved, move the start of every clock that is waiting for it."""
    seats = Seat.objects.filter(player=player, ended_at=None, match__status=Match.Status.ACTIVE)
    for match_id in list(seats.values_list("match_id", flat=True)):
        with changing(match_id) as change:
            match, seat = change.match, change.table.mover
            if seat and seat.player_id == player.pk and match.clock_from and match.clock_from > change.now:
                match.clock_from = clocks.start_for(match, seat, change.now)
                change.schedule(Match.Due.REMINDER, clocks.reminder(change.table))


def take_up(match_id: int) -> None:
    """Have the workers try again a match that was set aside."""
    with changing(match_id) as change:
        if change.match.due:
            change.schedule(Match.Due(change.match.due), change.now)


def tidy() -> None:
    """Drop what has outlived its use."""
    Hint.objects.filter(asked_at__lt=timezone.now() - timedelta(days=1)).delete()
    drop_past_boards()
    if forget_old_keys():
        hint("games.tidy")


def _due(due: Match.Due, by: datetime) -> QuerySet[Match]:
    return Match.objects.filter(due=due, due_at__lte=by).order_by("due_at")[:BATCH]


def _offer_lost_turns() -> None:
    now = timezone.now()
    for match_id in _due(Match.Due.COMPUTER, now).values_list("pk", flat=True):
        if Match.objects.filter(pk=match_id, due=Match.Due.COMPUTER, due_at__lte=now).update(due_at=now + LEASE):
            hint("games.think", match_id)


def _try(match: Match, up_until: datetime) -> None:
    """One match that fails must not hold up the others. A database that fails is no fault of the match."""
    try:
        if claim(match):
            carry_out(match.pk, up_until)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The %s of match %s failed", match.due, match.pk)


def _time_out(change: Change, seat: Seat) -> None:
    seat.timeouts += 1
    if change.match.on_timeout == Match.OnTimeout.FORFEIT or seat.timeouts >= TIMEOUTS_TO_FORFEIT:
        change.leave(seat, Match.Reason.TIMEOUT)
        return
    change.tell("timed_out", seat)
    play, events = change.table.play, events_of_deal_in_play(change.table)
    while not change.new_turn and play.turn is not None:
        events += change.move(seat, decide(STAND_IN, play, events))
