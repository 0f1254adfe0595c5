"""Whether a review can be believed. It runs on a compiled wheel, in a process of its own with no Django in it."""

from __future__ import annotations

from benchmarks import engine, reviews
from benchmarks.rig.options import QUICK, Options
from benchmarks.rig.report import require


def run(options: Options) -> None:
    seconds = 1 if options.seconds == QUICK.seconds else reviews.SECONDS
    failed = engine.measure_a_wheel(reviews.__file__, "--seconds", str(seconds))
    require(not failed, "`benchmarks/reviews.py` failed.")
