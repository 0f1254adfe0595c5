"""A large community with a past: mostly finished matches, and the standings that follow from them."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain
from typing import NamedTuple

from django.utils import timezone

from benchmarks.rig import copies, originals
from benchmarks.rig.copies import Copy
from benchmarks.rig.options import Options
from benchmarks.rig.originals import Original
from benchmarks.rig.scripts import Script
from games.models import Headcount, Standing
from games.scores.boards import ALL, MEASURES, PERIODS, RATING, Board
from games.scores.ranks import nodes_holding
from games.scores.standings import Node, shift_headcounts
from players.core import db

MATCHES_A_PLAYER = 10
ONE_RUNNING_IN = 10
ONE_WHOLE_IN = 20
"""Of finished matches. Every running one is whole."""
REGULARS = 10
ONE_OF_A_REGULAR_IN = 50
SPAN = timedelta(days=365)


class Community(NamedTuple):
    scripts: list[Script]
    regulars: Sequence[int]
    """Players whose histories grow with the database."""


def fill(options: Options, matches: int) -> Community:
    dice = random.Random(0)
    db.run_unprepared("SET work_mem = '256MB'")
    running, finished = originals.running(options.originals, dice), originals.finished(options.originals, dice)
    players = [player.pk for player in originals.sign_up(matches // MATCHES_A_PLAYER)]
    first_id, ended = finished[-1].match_id + 1, matches - matches // ONE_RUNNING_IN
    present, scripts = copies.deal_out(running, matches - ended, players, dice, first_id + ended)
    copies.store(chain(_past(finished, range(first_id, first_id + ended), players, dice), present))
    db.run_unprepared("ANALYZE")
    with copies.unchecked():
        _count_standings()
    _count_heads()
    copies.settle_down()
    return Community(scripts, players[:REGULARS])


def _past(finished: Sequence[Original], ids: range, players: Sequence[int], dice: random.Random) -> Iterator[Copy]:
    now = timezone.now()
    for n, match_id in enumerate(ids):
        first, second = dice.sample(players, 2)
        if n % ONE_OF_A_REGULAR_IN == 0 and second not in players[:REGULARS]:
            first = players[n // ONE_OF_A_REGULAR_IN % REGULARS]
        ended_at = now - SPAN * (1 - n / len(ids))
        yield Copy(match_id, dice.choice(finished).match_id, first, second, n % ONE_WHOLE_IN == 0, ended_at)


def _count_standings() -> None:
    db.run_unprepared(f"TRUNCATE {Standing._meta.db_table}, {Headcount._meta.db_table}")
    now = timezone.now()
    for period in PERIODS:
        db.run_unprepared(
            "INSERT INTO games_standing (player_id, until, period, pool, game, matches, wins, draws, fools, epaulettes)"
            " SELECT s.player_id, %s, %s, %s, COALESCE(m.game, ''), count(*), count(*) FILTER (WHERE outcome = 'win'),"
            " count(*) FILTER (WHERE outcome = 'draw'), count(*) FILTER (WHERE outcome = 'fool'),"
            " COALESCE(sum(worn), 0) FROM games_seat s JOIN games_match m ON m.id = s.match_id LEFT JOIN ("
            "  SELECT match_id, seat, count(*) AS worn FROM games_deal d JOIN games_dealscore ON deal_id = d.id"
            "  WHERE epaulettes AND fool GROUP BY 1, 2"
            " ) w ON w.match_id = m.id AND w.seat = s.number"
            " WHERE s.ended_at >= %s GROUP BY s.player_id, ROLLUP (m.game) ORDER BY 1",
            [Board.at(now, period, ALL, "").until, period, ALL, _start_of(period, now)],
        )
    db.run_unprepared(
        "UPDATE players_player SET fool = true FROM ("
        " SELECT DISTINCT ON (player_id) player_id, outcome FROM games_seat WHERE outcome IN ('win', 'fool')"
        " ORDER BY player_id, match_id DESC"
        ") latest WHERE latest.player_id = id AND outcome = 'fool'"
    )


def _start_of(period: str, now: datetime) -> datetime:
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return {"week": today - timedelta(days=now.weekday()), "month": today.replace(day=1), ALL: today - 2 * SPAN}[period]


def _count_heads() -> None:
    heads: Counter[Node] = Counter()
    for measure in set(MEASURES) - {RATING}:
        columns = f"{', '.join(Board._fields)}, {measure}"
        for *board, value, players in db.run_unprepared(
            f"SELECT {columns}, count(*) FROM games_standing GROUP BY {columns}"
        ):
            for node in nodes_holding(value):
                heads[Board(*board), measure, node] += players
    shift_headcounts(heads)
