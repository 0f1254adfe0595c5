"""Keeping SQLite's write-ahead log short, without meeting its WAL-reset bug.

Before 3.51.3 (and the backports 3.50.7 and 3.44.6), a checkpoint that starts just as another connection's write resets
the log can make a later one skip committed pages. SQLite's own checkpoints run after the write lock is released, so
they are turned off. Ours run while the write lock is held, when no such write can happen.
"""

from __future__ import annotations

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

LONGEST_LOG = 4 * 1024 * 1024
PRAGMAS = f"PRAGMA journal_mode=WAL; PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LONGEST_LOG}"
"""For every connection. A log that is reset is cut to that size, so a longer one has yet to be reset."""


def when_due(file: str | Path, timeout: float) -> None:
    """Call it before a write, and outside any transaction. If it fails, the next write tries again."""
    with suppress(OSError, sqlite3.OperationalError):
        if Path(f"{file}-wal").stat().st_size > LONGEST_LOG:
            with closing(sqlite3.connect(file, timeout=timeout)) as holder, closing(sqlite3.connect(file)) as copier:
                holder.execute("BEGIN IMMEDIATE")
                copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
