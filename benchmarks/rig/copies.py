"""Filling a database quickly, by copying played matches to other players in SQL."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from django.core.management.color import no_style
from django.db import connection, models

from benchmarks.rig import originals
from benchmarks.rig.options import Options
from benchmarks.rig.originals import Original
from benchmarks.rig.scripts import Script
from games.models import Deal, DealScore, Ending, Match, Meeting, MoveBatch, Seat
from players.core import db
from players.models import Notice

_DEAL_ID = "c.id * 1024 + {}.number"


class Copy(NamedTuple):
    id: int
    original: int
    first_player: int
    second_player: int
    whole: bool = True
    """Whether it gets the moves, deals, notices and idempotency keys too, or only the match and its seats."""
    ended_at: datetime | None = None


def community(options: Options, matches: int, players: int) -> list[Script]:
    """Fill the database with running matches, and return what is left to play of each."""
    dice = random.Random(0)
    played = originals.running(options.originals, dice)
    copies, scripts = deal_out(played, matches, [player.pk for player in originals.sign_up(players)], dice)
    store(copies)
    settle_down()
    return scripts


def deal_out(
    played: Sequence[Original], count: int, players: Sequence[int], dice: random.Random, first_id: int = 0
) -> tuple[list[Copy], list[Script]]:
    """Copies of running matches. Seats go round the players, so nobody has two until everybody has one."""
    first_id = first_id or Match.objects.latest("pk").pk + 1
    order = dice.sample(players, len(players))
    copies, scripts = [], []
    for n in range(count):
        original, pair = played[n % len(played)], (order[2 * n % len(order)], order[(2 * n + 1) % len(order)])
        copies.append(Copy(first_id + n, original.match_id, *pair))
        scripts.append(Script(first_id + n, pair, original.steps))
    return copies, dice.sample(scripts, count)


@contextmanager
def unchecked() -> Iterator[None]:
    """On PostgreSQL, checking the foreign keys of each copied row would take most of the time."""
    if db.on_postgresql():
        db.run_unprepared("SET session_replication_role = replica")
    try:
        yield
    finally:
        if db.on_postgresql():
            db.run_unprepared("RESET session_replication_role")


@unchecked()
def store(copies: Iterable[Copy]) -> None:
    """Once for a database, and for players who have no notices yet."""
    _list(copies)
    ended_at = "COALESCE(c.ended_at, o.ended_at)"
    of_match = "JOIN {} o ON o.match_id = c.original"
    _copy(
        Match,
        "JOIN {} o ON o.id = c.original ORDER BY c.id",
        id="c.id",
        invite_code="'copy' || c.id",
        created_at="COALESCE(c.ended_at, o.created_at)",
        ended_at=ended_at,
    )
    seated = "CASE {}.number WHEN 0 THEN c.first_player ELSE c.second_player END"
    _copy(Seat, f"{of_match} ORDER BY c.id", match_id="c.id", player_id=seated.format("o"), ended_at=ended_at)
    _copy(Ending, f"{of_match} ORDER BY c.id", match_id="c.id")
    _copy(
        Meeting,
        f"{of_match} JOIN games_seat s ON s.match_id = c.original AND s.player_id = o.player_id",
        match_id="c.id",
        player_id=seated.format("s"),
        other_id="CASE s.number WHEN 0 THEN c.second_player ELSE c.first_player END",
        ended_at=ended_at,
    )
    _copy(MoveBatch, f"{of_match} WHERE c.whole ORDER BY c.id, o.version", match_id="c.id")
    _copy(Deal, f"{of_match} WHERE c.whole", id=_DEAL_ID.format("o"), match_id="c.id")
    _copy(
        DealScore,
        "JOIN games_deal d ON d.match_id = c.original JOIN {} o ON o.deal_id = d.id WHERE c.whole",
        deal_id=_DEAL_ID.format("d"),
    )
    _copy(
        Notice,
        f"{of_match} JOIN games_seat s ON s.match_id = c.original AND s.player_id = o.player_id WHERE c.whole",
        match_id="c.id",
        player_id=seated.format("s"),
        about_id="CASE WHEN o.about_id IS NOT NULL THEN c.first_player END",
        number=f"row_number() OVER (PARTITION BY {seated.format('s')} ORDER BY c.id, o.number)",
    )
    db.run_unprepared(
        "UPDATE players_player SET last_notice ="
        " COALESCE((SELECT max(number) FROM players_notice WHERE player_id = players_player.id), 0)"
    )
    db.run_unprepared(
        'INSERT INTO players_idempotencykey (player_id, "key", request, day, status, resource)'
        " SELECT CASE o.version / 2 * 2 WHEN o.version THEN c.first_player ELSE c.second_player END,"
        " c.id * 4096 + o.version, 0, CURRENT_DATE, 200, '1'"
        " FROM copies c JOIN games_movebatch o ON o.match_id = c.original WHERE c.whole ORDER BY 1, 2"
    )
    db.run_unprepared("DROP TABLE copies")
    for statement in connection.ops.sequence_reset_sql(no_style(), [Match, Deal]):
        db.run_unprepared(statement)


def settle_down() -> None:
    """Do now what PostgreSQL would otherwise do after a bulk load, in the middle of a round."""
    if db.on_postgresql():
        db.run_unprepared("VACUUM ANALYZE")
        db.run_unprepared("CHECKPOINT")


def _list(copies: Iterable[Copy]) -> None:
    db.run_unprepared(
        "CREATE TEMPORARY TABLE copies (id bigint, original bigint, first_player bigint, second_player bigint,"
        " whole boolean, ended_at timestamptz)"
    )
    with connection.cursor() as cursor:
        if not db.on_postgresql():
            cursor.executemany("INSERT INTO copies VALUES (%s, %s, %s, %s, %s, %s)", list(copies))
            return
        with cursor.copy("COPY copies FROM STDIN") as rows:
            for copy in copies:
                rows.write_row(copy)
    db.run_unprepared("ANALYZE")


def _copy(model: type[models.Model], joins: str, **changed: str) -> None:
    """Insert a row for each row `o` of an original and each copy `c`. An `id` that is not given is a new one."""
    names = [field.column for field in model._meta.concrete_fields if field.column != "id" or "id" in changed]
    columns = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(changed.get(str(name), f'o."{name}"') for name in names)
    table = model._meta.db_table
    db.run_unprepared(f"INSERT INTO {table} ({columns}) SELECT {values} FROM copies c {joins.format(table)}")
