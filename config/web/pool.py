"""The fixed pool of threads on which Django runs. Each thread keeps its database connection."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

logger = logging.getLogger(__name__)

T = TypeVar("T")

BACKLOG = 1000


class Pool:
    def __init__(self, threads: int, name: str = "django") -> None:
        self._jobs: SimpleQueue[tuple[asyncio.Future[Any] | None, Callable[..., Any], tuple[Any, ...]]] = SimpleQueue()
        self._unanswered: set[asyncio.Future[Any]] = set()
        self._stalled = False
        self.refused = 0
        """How many jobs have found the backlog full."""
        for number in range(threads):
            threading.Thread(target=self._work, name=f"{name}-{number}", daemon=True).start()

    def run(self, job: Callable[..., T], *arguments: Any) -> asyncio.Future[T | None]:
        """What the job returns, or None at once if the backlog is full or the database has stalled."""
        result: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()
        if self._stalled or len(self._unanswered) >= BACKLOG:
            self.refused += not self._stalled
            result.set_result(None)
        else:
            self._unanswered.add(result)
            self._jobs.put((result, job, arguments))
        return result

    def run_later(self, job: Callable[[], object]) -> None:
        self._jobs.put((None, job, ()))

    def set_stalled(self, stalled: bool) -> None:
        """A stall gives up on every job. One that has begun may still take effect, as when an answer is lost."""
        if stalled and not self._stalled:
            logger.warning("The database has fallen silent.")
            for result in list(self._unanswered):
                self._answer(result, None)
        self._stalled = stalled

    def _work(self) -> None:
        while True:
            result, job, arguments = self._jobs.get()
            value = None
            try:
                if result is None or not result.done():
                    value = job(*arguments)
            except Exception:
                logger.exception("A job of the web process failed.")
            if result is not None:
                result.get_loop().call_soon_threadsafe(self._answer, result, value)

    def _answer(self, result: asyncio.Future[Any], value: object) -> None:
        self._unanswered.discard(result)
        if not result.done():
            result.set_result(value)
