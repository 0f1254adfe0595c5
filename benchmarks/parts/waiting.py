"""What thousands of waiting requests cost one web process, and how soon a move reaches the opponent beside them."""

from __future__ import annotations

import asyncio
import resource
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

import psutil

from benchmarks.rig import load, servers
from benchmarks.rig.copies import community
from benchmarks.rig.options import Options
from benchmarks.rig.report import figure, ms, percentile, require, row
from benchmarks.rig.scripts import Rota, Script, check_stored
from benchmarks.rig.visitors import keep_waiting
from players.models import Player

_AT_ONCE = 100
"""Well within what a process queues before it answers 503."""
_SPARE_FILES = 500


class Holdings(NamedTuple):
    memory: int
    threads: int
    database_connections: int
    files: int


def run(options: Options) -> None:
    _allow_files(options.waiters + _SPARE_FILES)
    idle = options.waiters // 2
    with servers.postgres() as postgres:
        url = servers.new_database(postgres.new_database())
        scripts = community(options, idle + options.samples, players=2 * (idle + options.samples))
        requests, rota = _waiting_requests(scripts[:idle]), Rota(scripts[idle:])
        with servers.deployed(url, webs=1) as service:
            port, web = service.ports[0], service.processes()[0]

            async def measure() -> tuple[Holdings, Holdings, list[tuple[float, float]]]:
                async with _parked(port, requests[:_AT_ONCE]):
                    await _relay(port, rota, options.samples // 10)
                await asyncio.sleep(1)
                before = _holdings(web, postgres.port)
                async with _parked(port, requests):
                    return before, _holdings(web, postgres.port), await _relay(port, rota, options.samples)

            before, after, timed = load.run(measure(), 180)
        check_stored(scripts)
    require(after.files - before.files > 0.99 * len(requests), "The process does not hold the waiting requests.")
    each = (after.memory - before.memory) / len(requests) / 1000
    figure(f"memory for each of {len(requests):,} waiting requests", each, " KB")
    row("threads, before and with them", f"{before.threads} and {after.threads}")
    row("database connections, before and with them", f"{before.database_connections} and {after.database_connections}")
    own, relayed = zip(*timed, strict=True)
    row("a move, p50 and p99", f"{ms(percentile(own, 50))} and {ms(percentile(own, 99))}")
    row("from its answer to the opponent's", f"{ms(percentile(relayed, 50))} and {ms(percentile(relayed, 99))}")
    figure("the second p99, against the first", percentile(relayed, 99) / percentile(own, 99), "×")


def _allow_files(count: int) -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    require(most == resource.RLIM_INFINITY or most >= count, f"This needs {count} open files, and the limit is {most}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, count), most))


def _waiting_requests(scripts: Sequence[Script]) -> list[bytes]:
    """One player of each match waits on it, and the other on their inbox."""
    last_notice = dict(Player.objects.values_list("pk", "last_notice"))
    requests = []
    for script in scripts:
        first, second = script.players
        requests += [_for_a_move(script, first), load.get(f"/me/inbox?after={last_notice[second]}&wait=60", second)]
    return requests


def _for_a_move(script: Script, player: int) -> bytes:
    return load.get(f"/matches/{script.match_id}?after={script.step.version}&wait=60", player)


@asynccontextmanager
async def _parked(port: int, requests: Sequence[bytes]) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack, load.background() as start:
        probe = await stack.enter_async_context(load.connect(port))
        for sent, request in enumerate(requests, start=1):
            connection = await stack.enter_async_context(load.connect(port))
            connection.send(request)
            start(keep_waiting(connection, request))
            if sent % _AT_ONCE == 0 or sent == len(requests):
                await _catch_up(probe)
        yield


async def _catch_up(connection: load.Connection) -> None:
    """Requests are taken in order, so once this one is answered, those before it are parked or about to be."""
    await connection.ask(load.get("/me", 1))
    await asyncio.sleep(0.003)


async def _relay(port: int, rota: Rota, moves: int) -> list[tuple[float, float]]:
    """For each move, the seconds to its own answer, and from there to that of the opponent's waiting request."""
    timed = []
    async with load.connect(port) as mover, load.connect(port) as opponent:
        for _ in range(moves):
            script = rota.take()
            version = script.step.version
            opponent.send(_for_a_move(script, script.players[1 - script.step.seat]))
            await _catch_up(mover)
            request, began = script.next_request(), time.perf_counter()
            await mover.ask(request)
            answered = time.perf_counter()
            news = await opponent.receive()
            timed.append((answered - began, time.perf_counter() - answered))
            require(news.json()["version"] == version + 1, "The opponent's answer does not show the move.")
            rota.give_back(script)
    return timed


def _holdings(web: psutil.Process, database_port: int) -> Holdings:
    to_database = [each for each in web.net_connections("tcp4") if each.raddr and each.raddr[1] == database_port]
    return Holdings(web.memory_info().rss, web.num_threads(), len(to_database), web.num_fds())
