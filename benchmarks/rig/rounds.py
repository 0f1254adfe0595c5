"""Rates that are compared are taken in turns, so that a machine's slow spell falls on all of them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from statistics import median
from typing import TypeAlias

from benchmarks.rig.options import Options
from benchmarks.rig.report import note, row

Side: TypeAlias = Callable[[float], float]
"""It runs a round of so many seconds, and returns its rate."""


def alternate(options: Options, sides: Mapping[str, Side]) -> list[float]:
    """Each side's median, after a round that is long enough for a JIT compiler to warm up."""
    for side in sides.values():
        side(min(2 * options.seconds, 6))
    note(f"Warmed up. Now {options.rounds} × {options.seconds} s of each.")
    rounds = [[side(options.seconds) for side in sides.values()] for _ in range(options.rounds)]
    by_side = list(zip(*rounds, strict=True))
    for name, rates in zip(sides, by_side, strict=True):
        row(name, f"{median(rates):,.0f} a second   ({', '.join(f'{rate:,.0f}' for rate in rates)})")
    return [median(rates) for rates in by_side]
