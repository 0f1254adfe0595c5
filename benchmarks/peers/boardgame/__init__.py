"""boardgame.io with bgio-postgres. Its packages are installed into this folder on first use."""

from __future__ import annotations

import json
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg

from benchmarks.peers.floor import STATE
from benchmarks.peers.program import Program
from benchmarks.rig import load
from benchmarks.rig.report import note, require
from benchmarks.rig.rounds import Side

FOLDER = Path(__file__).parent


@contextmanager
def boardgame_io(url: str, processes: int) -> Iterator[Side]:
    _install()
    with ExitStack() as stack:
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        command = ["node", str(FOLDER / "server.js"), "{port}", STATE]
        ports = [stack.enter_context(Program(url, core, *command)).port for core in range(processes)]

        def stored() -> int:
            [(moves,)] = database.execute("""SELECT COALESCE(sum((state->>'_stateID')::int), 0) FROM "Games" """)
            return int(moves)

        def side(seconds: float) -> float:
            before = stored()
            arguments = map(str, [FOLDER / "load.js", seconds, load.CONNECTIONS, *ports])
            done = subprocess.run(["node", *arguments], capture_output=True, text=True, timeout=seconds + load.PATIENCE)
            require(done.returncode == 0, f"The load on boardgame.io failed: {done.stderr}")
            played = json.loads(done.stdout)
            # It answers before it stores. Its last few writes are waited for, but not timed.
            give_up = time.monotonic() + 10
            while (moves := stored() - before) != played["moves"]:
                require(time.monotonic() < give_up, f"boardgame.io has stored {moves} of {played['moves']} moves.")
                time.sleep(0.1)
            return moves / float(played["seconds"])

        yield side


def _install() -> None:
    require(shutil.which("node") and shutil.which("npm"), "boardgame.io needs Node.js and npm. Or use --no-peers.")
    if not (FOLDER / "node_modules" / ".package-lock.json").exists():
        note("Installing boardgame.io.")
        command = ["npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=FOLDER, capture_output=True, text=True, timeout=600)
        require(done.returncode == 0, f"npm could not install boardgame.io: {done.stderr}")
