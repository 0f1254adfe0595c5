"""Counters for /metrics. Each process counts by itself, and now and then adds its counts to the shared totals."""

from __future__ import annotations

import threading
from collections import defaultdict

from players.core import counters

_SEPARATOR = "|"

_lock = threading.Lock()
_unshared: defaultdict[tuple[str, ...], float] = defaultdict(float)


class Counter:
    def __init__(self, name: str) -> None:
        self.name = name

    def inc(self, amount: float = 1, *labels: str) -> None:
        with _lock:
            _unshared[self.name, *labels] += amount

    def among(self, totals: dict[str, float]) -> dict[tuple[str, ...], float]:
        """This counter's totals, by their labels."""
        keys = ((key.split(_SEPARATOR), total) for key, total in sorted(totals.items()))
        return {tuple(labels): total for (name, *labels), total in keys if name == self.name}


moves_made = Counter("moves")
"""Raise it after the commit, by the number of moves stored."""


def share() -> None:
    """What cannot be shared now is kept for the next time."""
    with _lock:
        taken = dict(_unshared)
        _unshared.clear()

    def add(shared: counters.Counters) -> bool:
        shared.add_totals({_SEPARATOR.join(key): amount for key, amount in taken.items()})
        return True

    if taken and not counters.shared().ask(add, otherwise=False):
        for (name, *labels), amount in taken.items():
            Counter(name).inc(amount, *labels)


def totals() -> dict[str, float]:
    """Of the whole installation."""
    share()
    return counters.shared().ask(lambda shared: shared.totals(), {})
