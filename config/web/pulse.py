"""A web process's heartbeat. It says that requests are being answered, and not merely that the process lives."""

from __future__ import annotations

import threading
from contextlib import suppress
from datetime import datetime

from django.db import Error as DatabaseError
from django.utils import timezone

from config.database import drop_broken_connection
from config.web.pool import Pool
from games.models import Heartbeat
from games.play import heartbeats
from players.core.waiting.room import room

LONGEST_DELAY = 1.0
"""A request that waits longer for a thread has met an outage."""


class Pulse:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._refused = 0
        self._taken_at = timezone.now()

    def take(self) -> None:
        """Go the way of a move, through the event loop and the queue, and give back the time that it is held up.

        That is recorded as it passes, since other web processes may beat meanwhile and so let the clocks be read.
        """
        began, reached = timezone.now(), threading.Event()
        if room.loop is not None and not room.closing:
            room.loop.call_soon_threadsafe(self._pool.run_later, reached.set)
            held_up = False
            while not reached.wait(LONGEST_DELAY):
                held_up = True
                _give_back(began)
            if (refused := self._pool.refused) != self._refused:
                _give_back(self._taken_at)
            elif held_up:
                _give_back(began)
            self._refused, self._taken_at = refused, timezone.now()
        beat()


def beat(starting: bool = False) -> None:
    # Requests log that the database is down, and the gap in the beats is the record of it.
    with suppress(DatabaseError):
        drop_broken_connection()
        heartbeats.beat(Heartbeat.Part.WEB, starting=starting)


def _give_back(since: datetime) -> None:
    with suppress(DatabaseError):
        drop_broken_connection()
        heartbeats.give_back(since)
