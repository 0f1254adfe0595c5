"""A peer's server process."""

from __future__ import annotations

import os
import socket

from benchmarks.rig.load import LOOPBACK
from tests.support.servers import ROOT, Server, on_core


class Program(Server):
    """It keeps to one core, as a web process does. `{port}` in its command stands for the port to listen on."""

    def __init__(self, database_url: str, core: int, *command: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._command = [*on_core(core), *(word.replace("{port}", str(self.port)) for word in command)]
        self._settings = {"DATABASE_URL": database_url, "PYTHONPATH": str(ROOT), "NODE_ENV": "production"}

    def launch(self) -> None:
        self._spawn(self._command, env=os.environ | self._settings)

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0
