"""After a restore, clients hold ids, versions and cursors from the time that was lost. None of them may come again.

The database that gave them out may be gone, so new numbers start from the clock, which runs faster than they do.
Nothing that was restored is renumbered.
"""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from django.apps import apps
from django.db import connection, models

from games.models import Match
from players.core import db
from players.models import Player

EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
"""Seconds since then fit the 32-bit columns until 2094."""


@contextmanager
def leaping_ahead() -> Iterator[None]:
    """Around the filling of the database, so that it also stays ahead of all that is replaced."""
    replaced_count, replaced_id = _highest_count(), _highest_id()
    yield
    seconds = time.time() - EPOCH.timestamp()
    count = max(int(seconds), replaced_count, _highest_count())
    Player.objects.update(last_notice=count)
    Match.objects.filter(ended_at=None).update(resumes_at=count + 1)
    _start_ids_after(max(int(seconds * 1000), replaced_id, _highest_id()))


def _highest_count() -> int:
    """Of a player's notices and a match's versions."""
    counts = [(Player, "last_notice"), (Match, "version")]
    return max(model._base_manager.aggregate(most=models.Max(name))["most"] or 0 for model, name in counts)


def _numbered_tables() -> list[tuple[str, str]]:
    keys = [model._meta.pk for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    return [(key.model._meta.db_table, str(key.column)) for key in keys if isinstance(key, models.BigAutoField)]


def _highest_id() -> int:
    if connection.vendor == "sqlite":
        return int(db.run_unprepared("SELECT coalesce(max(seq), 0) FROM sqlite_sequence")[0][0])
    last = "SELECT coalesce(pg_sequence_last_value(pg_get_serial_sequence(%s, %s)::regclass), 0)"
    return max(int(db.run_unprepared(last, table)[0][0]) for table in _numbered_tables())


def _start_ids_after(last: int) -> None:
    for table, column in _numbered_tables():
        if connection.vendor == "sqlite":
            db.run_unprepared("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            db.run_unprepared("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            db.run_unprepared("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, column, last])
