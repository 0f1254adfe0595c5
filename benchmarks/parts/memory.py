"""The memory of `durakpost serve` at rest, once every one of its parts has worked."""

from __future__ import annotations

import time
from tempfile import TemporaryDirectory

from benchmarks.rig import load, originals, servers
from benchmarks.rig.options import Options
from benchmarks.rig.report import figure
from benchmarks.rig.visitors import play_computer


def run(options: Options) -> None:
    with TemporaryDirectory(prefix="durakpost-bench-") as folder:
        url = servers.new_database(f"sqlite:///{folder}/durakpost.sqlite3")
        [player] = originals.sign_up(1)
        with servers.embedded(url) as service:
            load.run(_play(service.ports[0], player.pk), 60)
            time.sleep(options.seconds)
            measure = f"PSS of all {len(service.processes())} processes of `durakpost serve`"
            figure(measure, service.pss() / 1e6, " MB")


async def _play(port: int, player: int) -> None:
    async for _ in play_computer(port, player):
        pass
