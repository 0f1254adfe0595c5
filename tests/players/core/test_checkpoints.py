import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from players.core.counters import FileCounters
from players.core.db import checkpoints
from players.models import Player

pytestmark = [pytest.mark.sqlite_only, pytest.mark.usefixtures("database")]

LARGE = "a" * (checkpoints.LONGEST_LOG // 2)


@pytest.fixture(params=["database", "counters"])
def writer(request, tmp_path):
    """A file, and a function that adds half of the longest log to it."""
    if request.param == "counters":
        counters = FileCounters(tmp_path / "counters")
        return tmp_path / "counters", lambda n: counters.add_totals({f"{n}{LARGE}": 1})
    request.getfixturevalue("db")
    return connection.settings_dict["NAME"], lambda n: Player.objects.create(username=str(n), unpushed=LARGE)


def test_the_log_stays_short_by_checkpoints_during_which_nobody_can_write(writer, monkeypatch):
    class Watched(sqlite3.Connection):
        def execute(self, sql, *parameters):
            if "wal_checkpoint" in sql:
                with (
                    closing(connect(file, timeout=0)) as other,
                    pytest.raises(sqlite3.OperationalError, match="locked"),
                ):
                    other.execute("BEGIN IMMEDIATE")
                made.append(sql)
            return super().execute(sql, *parameters)

    (file, write), connect, made = writer, sqlite3.connect, []
    monkeypatch.setattr(sqlite3, "connect", lambda *file, **options: connect(*file, **options, factory=Watched))
    for n in range(8):
        write(n)
    assert len(made) >= 3
    assert Path(f"{file}-wal").stat().st_size < 2 * checkpoints.LONGEST_LOG


def test_sqlite_makes_no_checkpoint_of_its_own(writer, monkeypatch):
    file, write = writer
    monkeypatch.setattr(checkpoints, "when_due", lambda *_: None)
    for n in range(6):
        write(n)
    assert Path(f"{file}-wal").stat().st_size > 3 * checkpoints.LONGEST_LOG
