"""Lasting database connections that recover by themselves, and that take turns at SQLite's write lock."""

from __future__ import annotations

import fcntl
import os
import time
from collections.abc import Callable
from typing import Any

from django.db import DEFAULT_DB_ALIAS, OperationalError, connections

from config import postgresql
from players.core.db import checkpoints


def drop_broken_connection() -> None:
    """Before each piece of work: close this thread's connection if it is of no use, so that Django opens another."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.connection is None:
        return
    if database.vendor == "postgresql" and postgresql.is_spent(database.connection):
        database.close()
    elif database.errors_occurred or not database.autocommit:
        database.close_if_unusable_or_obsolete()


def on_connect(connection: Any, **_: object) -> None:
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            postgresql.set_up(connection.connection)
    elif _take_turns not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _take_turns)


def _take_turns(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]) -> Any:
    """SQLite's waiters poll, ever more slowly, so busy web threads would keep a worker from the write lock for good.

    Whoever wants the lock first queues at a turnstile, which the system keeps, and leaves it once it has the lock.
    """
    database = context["connection"]
    if database.connection.in_transaction or sql.startswith(("SELECT", "PRAGMA")):
        return execute(sql, params, many, context)
    give_up_at = time.monotonic() + database.settings_dict["OPTIONS"]["timeout"]
    turnstile = os.open(f"{database.settings_dict['NAME']}-turnstile", os.O_RDWR | os.O_CREAT, 0o600)
    try:
        fcntl.flock(turnstile, fcntl.LOCK_EX)
        checkpoints.when_due(database.settings_dict["NAME"], max(0, give_up_at - time.monotonic()))
        if time.monotonic() > give_up_at:
            raise OperationalError("database is locked")
        return execute(sql, params, many, context)
    finally:
        os.close(turnstile)
