"""The board of a full club with a long history, for any season, game and measure."""

from __future__ import annotations

import random
import tempfile
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Any
from urllib.parse import urlencode

import psutil
from django.db import connection, models, transaction

from benchmarks.rig import copies, load, originals, servers
from benchmarks.rig.options import Options
from benchmarks.rig.report import figure, ms, note, percentile, require, row
from games.clubs.board import MEASURES
from games.clubs.members import MAX_MEMBERS
from games.models import Club, Match, Membership, Pad, PadSeat, Seat
from players.core import db
from variants.catalogue import FEATURED

_SCALE_FOR_A_MATCH = 20
_MATCHES_FOR_A_PAD = 50
_MOST_SAMPLES = 200
_SEATS = 3
_FIRST_DAY, _DAYS = date(2022, 1, 1), 4 * 365


def run(options: Options) -> None:
    matches = options.scale // _SCALE_FOR_A_MATCH
    note(f"{MAX_MEMBERS} members, {matches:,} matches of {_SEATS} seats, {matches // _MATCHES_FOR_A_PAD:,} pads")
    with servers.database() as url:
        _measure("PostgreSQL", url, matches, options)
    with tempfile.TemporaryDirectory() as folder:
        _measure("SQLite", servers.new_database(f"sqlite:///{folder}/club.sqlite3"), matches, options)


def _measure(name: str, url: str, matches: int, options: Options) -> None:
    club, reader = _fill(matches)
    copies.settle_down()
    path, samples = f"/clubs/{club.pk}", min(options.samples, _MOST_SAMPLES)
    with servers.deployed(url, webs=1, workers=False) as service:
        [first] = load.ask_all(service.ports, [[load.get(f"{path}/scoreboard", reader)]])
        played = Seat.objects.filter(player=reader).count() + PadSeat.objects.filter(player=reader).count()
        require(first.json()["me"]["matches"] == played, "The board does not fit the matches.")
        boards = [load.get(f"{path}/scoreboard?{query}", reader) for query in _queries(samples)]
        spent = _cpu_seconds(service)
        taken = load.times(service.ports[0], boards)
        spent = _cpu_seconds(service) - spent
        figure(f"the board on {name}, p95", 1000 * percentile(taken, 95), " ms")
        row("the same, p50", ms(percentile(taken, 50)))
        row("its mean CPU time, in the web process and the database", ms(spent / samples))
        taken = load.times(service.ports[0], [load.get(path, reader)] * samples)
        row("the club with its fool, p95", ms(percentile(taken, 95)))


def _cpu_seconds(service: servers.Running) -> float:
    """Unlike the time taken, this hardly depends on what else the machine is doing."""
    clients = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend'"
    backends = [psutil.Process(pid) for (pid,) in db.run_unprepared(clients)] if db.on_postgresql() else []
    return sum(sum(process.cpu_times()[:2]) for process in [*service.processes(), *backends])


def _queries(count: int) -> Iterator[str]:
    """Each end of a season is open one time in four, and half of all are for every game."""
    dice = random.Random(0)
    for _ in range(count):
        days = sorted(_FIRST_DAY + timedelta(dice.randrange(_DAYS)) for _ in range(2))
        season = {end: day for end, day in zip(("since", "until"), days, strict=True) if dice.randrange(4)}
        game = dice.choice(["", dice.choice(FEATURED)])
        yield urlencode({"limit": 100, "by": dice.choice(MEASURES), "game": game, **season})


@copies.unchecked()
@transaction.atomic
def _fill(matches: int) -> tuple[Club, int]:
    """Finished matches with results but no moves, which no board reads. Gives the club and one of its members."""
    dice, club = random.Random(0), Club.objects.create(name="Benchmark")
    members = [player.pk for player in originals.sign_up(MAX_MEMBERS)]
    Membership.objects.bulk_create(Membership(club=club, player_id=member) for member in members)
    played = Match(club=club, players=_SEATS, turn_seconds=60, bank_seconds=0, status=Match.Status.FINISHED)
    pad = Pad(club=club, creator_id=members[0], status=Pad.Status.FINISHED)
    evenings = _evenings(matches, members, dice)
    _insert(played, [each | {"invite_code": each["id"]} for each, _ in evenings])
    _insert(Seat(state=Seat.State.TAKEN), _seats(evenings, "match_id"))
    evenings = _evenings(matches // _MATCHES_FOR_A_PAD, members, dice)
    _insert(pad, [each for each, _ in evenings])
    _insert(PadSeat(), _seats(evenings, "pad_id"))
    for game in ("''", "m.game"):
        db.run_unprepared(
            "INSERT INTO games_runningtotal"
            " (club_id, player_id, game, ended_at, match_id, was_fool, matches, wins, fools, epaulettes)"
            f" SELECT club_id, player_id, {game}, m.ended_at, m.id, outcome = 'fool', count(*) OVER so_far,"
            " count(*) FILTER (WHERE outcome = 'win') OVER so_far,"
            " count(*) FILTER (WHERE outcome = 'fool') OVER so_far, 0"
            " FROM games_seat s JOIN games_match m ON m.id = s.match_id"
            f" WINDOW so_far AS (PARTITION BY player_id, {game} || '' ORDER BY m.id) ORDER BY m.id"
        )
    db.run_unprepared("ANALYZE")
    return club, members[0]


Evening = tuple[dict[str, Any], list[int]]


def _evenings(count: int, members: list[int], dice: random.Random) -> list[Evening]:
    """The columns of each match or pad, and its players in order of place."""
    first, step = datetime(*_FIRST_DAY.timetuple()[:3], tzinfo=UTC), timedelta(_DAYS) / count
    times = (connection.ops.adapt_datetimefield_value(first + n * step) for n in range(count))
    return [
        ({"id": n, "game": dice.choice(FEATURED), "ended_at": at}, dice.sample(members, _SEATS))
        for n, at in enumerate(times, 1)
    ]


def _seats(evenings: list[Evening], key: str) -> list[dict[str, Any]]:
    outcomes = ("win", "other", "fool")
    return [
        {key: each["id"], "number": number, "player_id": player, "outcome": outcomes[number]}
        for each, players in evenings
        for number, player in enumerate(players)
    ]


def _insert(usual: models.Model, rows: list[dict[str, Any]]) -> None:
    """The columns that `rows` do not name are as in `usual`, so only a few values a row go to the database."""
    own = list(rows[0])
    fields = [each for each in usual._meta.concrete_fields if each.attname not in own and not each.primary_key]
    shared = [field.get_db_prep_save(getattr(usual, field.attname), connection) for field in fields]
    columns = ", ".join(f'"{name}"' for name in [*(field.attname for field in fields), *own])
    for start in range(0, len(rows), 2000):
        some = rows[start : start + 2000]
        db.run_unprepared(
            f"INSERT INTO {usual._meta.db_table} ({columns}) SELECT {', '.join(['%s'] * len(shared))}, given.*"
            f" FROM (VALUES {', '.join([db.marks(own)] * len(some))}) given",
            [*shared, *(each[name] for each in some for name in own)],
        )
