"""Moves beside the long answers of a player with many matches, and what compressing a move's answer costs."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import Sequence
from statistics import median
from tempfile import TemporaryDirectory

from django.utils import timezone

from benchmarks.rig import copies, load, originals, servers
from benchmarks.rig.options import Options
from benchmarks.rig.report import ms, percentile, require, row
from benchmarks.rig.scripts import Rota, Script, check_stored
from players.models import Player

PAUSE = 0.02
"""Between one move's answer and the next move."""


def run(options: Options) -> None:
    with TemporaryDirectory(prefix="durakpost-bench-") as folder:
        url = servers.new_database(f"sqlite:///{folder}/durakpost.sqlite3")
        scripts, hoarder = _fill(options)
        with servers.embedded(url) as service:
            _measure(options, service.ports[0], Rota(scripts), hoarder)
        check_stored(scripts)
    with servers.database() as url:
        scripts, hoarder = _fill(options)
        with servers.deployed(url, webs=1) as service:
            _measure(options, service.ports[0], Rota(scripts), hoarder)
        check_stored(scripts)


def _fill(options: Options) -> tuple[list[Script], Player]:
    dice, count = random.Random(0), options.originals // 4
    running, finished = originals.running(count, dice), originals.finished(count, dice)
    hoarder, rival, *others = originals.sign_up(options.matches)
    playing, scripts = copies.deal_out(running, options.matches, [each.pk for each in others], dice)
    past = [
        copies.Copy(playing[-1].id + 1 + n, finished[n % count].match_id, hoarder.pk, rival.pk, ended_at=timezone.now())
        for n in range(3 * options.samples)
    ]
    copies.store(playing + past)
    copies.settle_down()
    return scripts, hoarder


def _measure(options: Options, port: int, rota: Rota, hoarder: Player) -> None:
    history = f"/players/{hoarder.username}/matches.csv"
    for name, paths in (("4 exports", ["/me/export"] * 4), ("8 histories as CSV", [history] * 8)):
        began = time.perf_counter()
        times = load.run(_beside(port, rota, [load.get(path, hoarder.pk) for path in paths]), seconds=300)
        figures = f"median {ms(median(times))}, p99 {ms(percentile(times, 99))}, longest {ms(max(times))}"
        row(f"{len(times):,} moves beside {name}, over {time.perf_counter() - began:.0f} s", figures)
    for name, answers in zip(("plain", "with gzip"), load.run(_both_ways(port, rota, options.samples)), strict=True):
        seconds, sizes = zip(*answers, strict=True)
        row(f"a move alone, {name}, median of {len(answers):,}", f"{ms(median(seconds))}, {median(sizes):,.0f} bytes")


async def _beside(port: int, rota: Rota, requests: Sequence[bytes]) -> list[float]:
    downloads, times = asyncio.gather(*(_download(port, request) for request in requests)), []
    async with load.connect(port) as connection:
        while not downloads.done():
            times.append(await rota.move(connection))
            await asyncio.sleep(PAUSE)
    await downloads
    return times


async def _download(port: int, request: bytes) -> None:
    reader, writer = await asyncio.open_connection(load.LOOPBACK, port)
    writer.write(_with_header(request, b"Connection: close"))
    status = await reader.readline()
    require(b" 200 " in status, f"A long answer was {status.decode().strip()}.")
    while await reader.read(1 << 20):
        pass
    writer.close()


async def _both_ways(port: int, rota: Rota, samples: int) -> list[list[tuple[float, int]]]:
    """The time and the size of each answer. Which way a move goes is drawn, so that both have the same mix of moves."""
    dice = random.Random(0)
    ways: dict[bytes, list[tuple[float, int]]] = {b"identity": [], b"gzip": []}
    async with load.connect(port) as connection:
        for _ in range(2 * samples):
            script, coding = rota.take(), dice.choice(list(ways))
            request, began = _with_header(script.next_request(), b"Accept-Encoding: " + coding), time.perf_counter()
            reply = await connection.ask(request)
            ways[coding].append((time.perf_counter() - began, len(reply.body)))
            rota.give_back(script)
    return list(ways.values())


def _with_header(request: bytes, header: bytes) -> bytes:
    return request.replace(b"\r\n", b"\r\n" + header + b"\r\n", 1)
