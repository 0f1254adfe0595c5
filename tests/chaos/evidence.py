"""What a failed run leaves for finding the cause."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psycopg

QUERIES = (
    "SELECT began_at, ended_at FROM games_outage ORDER BY ended_at DESC LIMIT 8",
    "SELECT part, seen_at FROM games_heartbeat",
    "SELECT id, due, attempts, due_since, due_at FROM games_match WHERE due IN ('computer', 'ending', 'pace')"
    " ORDER BY due_since LIMIT 8",
    "SELECT id, round, attempts, due_at FROM games_tournament WHERE status = 'running'",
    "SELECT match_id, number, left_reason, left_version, ended_at FROM games_seat WHERE left_reason <> ''"
    " ORDER BY match_id DESC LIMIT 8",
)


def clock():
    """In UTC, as the logs and the database have it."""
    return time.strftime("%H:%M:%S", time.gmtime())


def load():
    return f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"


def gather(way, history):
    """Lines to print. The whole logs, the list of faults and a backup go to a folder that outlasts the run."""
    yield from (f"It is {clock()} UTC, with {load()}. The last faults:", *history[-8:])
    for part in way.parts:
        yield f"{part.command[0]}, exit status {part.process.poll()}:"
        yield from [line[:300] for line in part.log.splitlines() if '"level":"info"' not in line][-4:]
    with suppress(psycopg.Error, sqlite3.Error), way.connect() as database:
        for query in QUERIES:
            yield from (query, *(" ".join(map(str, row)) for row in database.execute(query).fetchall()))

    folder = Path(tempfile.mkdtemp(prefix="durakpost-chaos-"))
    (folder / "faults").write_text("\n".join(history))
    for number, server in enumerate(way.servers):
        name = server.command[0] if server in way.parts else type(server).__name__.lower()
        shutil.copy(server.folder / "log", folder / f"{number}-{name}.log")
    way.parts[0].run("backup", folder / "backup")
    yield f"Kept in {folder}: {', '.join(sorted(file.name for file in folder.iterdir()))}."
