"""The floor under load: `floor_app` on granian, with as many processes and threads as the service."""

from __future__ import annotations

import json
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import psycopg
from django.conf import settings

from benchmarks.peers.program import Program
from benchmarks.rig import load
from benchmarks.rig.report import require
from benchmarks.rig.rounds import Side
from players.http.auth import digest

STATE = json.dumps({"version": 0, "cards": [f"card {number:03}" for number in range(123)]})
"""1.5 KB."""

_TABLES = """
    CREATE TABLE players (id bigint PRIMARY KEY, moves integer NOT NULL);
    CREATE TABLE tokens (digest text PRIMARY KEY, player bigint NOT NULL);
    CREATE TABLE matches (id bigint PRIMARY KEY, version integer NOT NULL, state text NOT NULL);
    CREATE TABLE seats (match bigint, player bigint, moved_at timestamptz, PRIMARY KEY (match, player));
    CREATE TABLE moves (match bigint, version integer, moves text NOT NULL, PRIMARY KEY (match, version));
"""
_BODY = b'{"version":%d,"moves":[{"type":"attack","card":"7S"}]}'


@contextmanager
def floor(url: str, processes: int, matches: int) -> Iterator[Side]:
    with ExitStack() as stack:
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        database.execute(_TABLES)
        digests = [digest(load.token_of(player)) for player in range(1, matches + 1)]
        database.execute("INSERT INTO tokens SELECT * FROM unnest(%s::text[]) WITH ORDINALITY", [digests])
        database.execute("INSERT INTO players SELECT player, 0 FROM tokens")
        database.execute("INSERT INTO matches SELECT player, 0, %s FROM tokens", [STATE])
        database.execute("INSERT INTO seats SELECT player, player FROM tokens")
        database.execute("VACUUM ANALYZE players, tokens, matches, seats")
        command = [sys.executable, "-m", "granian", "--interface=wsgi", f"--host={load.LOOPBACK}", "--port={port}"]
        command += [f"--blocking-threads={settings.WEB_THREADS}", "benchmarks.peers.floor_app:application"]
        ports = [stack.enter_context(Program(url, core, *command)).port for core in range(processes)]
        idle = deque((match, 0) for match in range(1, matches + 1))

        async def move(connection: load.Connection) -> None:
            match, version = idle.popleft()
            await connection.ask(load.post(f"/matches/{match}/moves", match, _BODY % version, f"{match}-{version}"))
            idle.append((match, version + 1))

        def side(seconds: float) -> float:
            rate = load.rate(ports, seconds, move)
            [(stored,)] = database.execute("SELECT count(*) FROM moves")
            require(stored == sum(version for _, version in idle), "The floor has not stored what it acknowledged.")
            return rate

        yield side
