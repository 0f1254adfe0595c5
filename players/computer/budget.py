"""How long a decision may take."""

from __future__ import annotations

import time


class Budget:
    """CPU time of this thread, so that a busy machine makes a player slower but not weaker."""

    def __init__(self, think_ms: int) -> None:
        self._start = time.thread_time()
        self._seconds = max(think_ms, 1) / 1000

    def spent(self) -> float:
        """The share that is used up: 1 or more when it is time to move."""
        return (time.thread_time() - self._start) / self._seconds


class Looks(Budget):
    """Used up once it has been asked so many times. Unlike time, it gives the same move on every run.

    It is here because a compiled `Budget` cannot be subclassed from outside the compiled modules.
    """

    def __init__(self, looks: int) -> None:
        super().__init__(0)
        self._looks = looks
        self._asked = 0

    def spent(self) -> float:
        self._asked += 1
        return self._asked / self._looks
