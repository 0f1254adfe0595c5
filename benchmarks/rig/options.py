"""The sizes of a run."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    seconds: int = 3
    rounds: int = 11
    matches: int = 4000
    originals: int = 80
    """How many matches are really played, for the others to be copied from."""
    samples: int = 1000
    waiters: int = 10_000
    scale: int = 1_000_000
    soak_seconds: int = 600
    deals: int = 300
    peers: bool = True


QUICK = Options(
    seconds=1, rounds=1, matches=600, originals=8, samples=30, waiters=200, scale=5000, soak_seconds=10, deals=10
)
