"""Stored moves a second, the deployed way, against boardgame.io and the floor."""

from __future__ import annotations

from contextlib import ExitStack

from benchmarks.peers.boardgame import boardgame_io
from benchmarks.peers.floor import floor
from benchmarks.rig import load, servers
from benchmarks.rig.copies import community
from benchmarks.rig.options import Options
from benchmarks.rig.report import figure, note
from benchmarks.rig.rounds import Side, alternate
from benchmarks.rig.scripts import Rota, check_stored

PROCESSES = 2


def run(options: Options) -> None:
    with ExitStack() as stack:
        postgres = stack.enter_context(servers.postgres())
        url = servers.new_database(postgres.new_database())
        scripts = community(options, options.matches, players=options.matches)
        service, rota = stack.enter_context(servers.deployed(url, PROCESSES)), Rota(scripts)
        sides: dict[str, Side] = {"Durakpost": lambda seconds: load.rate(service.ports, seconds, rota.move)}
        if options.peers:
            sides["boardgame.io"] = stack.enter_context(boardgame_io(postgres.new_database(), PROCESSES))
            sides["the floor"] = stack.enter_context(floor(postgres.new_database(), PROCESSES, options.matches))
        own, *peers = alternate(options, sides)
        ended = sum(script.over for script in scripts)
        note(f"All {check_stored(scripts):,} acknowledged requests are stored. They ended {ended:,} matches.")
    if peers:
        figure("stored moves a second, against boardgame.io", own / peers[0], "×")
        figure("stored moves a second, against the floor", 100 * own / peers[1], "%")
