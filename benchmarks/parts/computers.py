"""From a person's move to a computer's answer: alone, and among people who keep the thinking worker busy."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence

from benchmarks.rig import load, originals, servers
from benchmarks.rig.options import Options
from benchmarks.rig.report import ms, percentile, row
from benchmarks.rig.visitors import keep_playing

CROWDS = {"alone": 1, "20 people at once": 20, "100 people at once": 100}


def run(options: Options) -> None:
    seconds = 5 * options.seconds
    with servers.database() as url, servers.deployed(url, webs=1) as service:
        for name, size in CROWDS.items():
            players = [player.pk for player in originals.sign_up(size)]
            timed = load.run(_crowd(service.ports[0], players, seconds), seconds)
            figures = ", ".join(f"p{percent} {ms(percentile(timed, percent))}" for percent in (50, 95, 100))
            row(f"the answer of `strong`, {name}", f"{figures}; {len(timed):,} answers")


async def _crowd(port: int, players: Sequence[int], seconds: float) -> list[float]:
    """Each moves as soon as it is their turn. It goes on until they have had an answer each, on average."""
    timed: list[float] = []
    async with load.background() as start:
        for player in players:
            start(keep_playing(port, player, timed))
        await asyncio.sleep(seconds)
        while len(timed) < len(players):
            await asyncio.sleep(0.1)
    return timed
