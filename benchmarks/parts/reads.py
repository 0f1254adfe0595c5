"""Reading a match that has not changed, against reading it in full."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle

from benchmarks.rig import load, servers
from benchmarks.rig.copies import community
from benchmarks.rig.options import Options
from benchmarks.rig.report import figure
from benchmarks.rig.rounds import Side, alternate


def run(options: Options) -> None:
    with servers.database() as url:
        scripts = community(options, options.matches // 4, players=options.matches // 4)
        readers = [(f"/matches/{script.match_id}", player) for script in scripts for player in script.players]
        with servers.deployed(url) as service:
            plain = [load.get(*reader) for reader in readers]
            etags = [reply.header(b"etag").decode() for reply in load.ask_all(service.ports, zip(plain))]
            tagged = [load.get(*reader, etag) for reader, etag in zip(readers, etags, strict=True)]
            sides = {"full reads": _side(service.ports, plain, 200), "304s": _side(service.ports, tagged, 304)}
            full, unchanged = alternate(options, sides)
    figure("an unchanged match, against a full read", unchanged / full, "×")


def _side(ports: Sequence[int], requests: Sequence[bytes], status: int) -> Side:
    endless = cycle(requests)
    return lambda seconds: load.rate(ports, seconds, lambda connection: connection.ask(next(endless), status))
