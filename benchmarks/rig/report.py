"""Figures, and the rows that show them."""

from __future__ import annotations

import math
import os
import platform
import re
from collections.abc import Sequence
from pathlib import Path

import psutil

import variants.deal


class Failed(Exception):
    """The run did not do what it meant to measure, so it has no figure."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failed(otherwise)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank."""
    require(values, "Nothing was timed.")
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.2f} ms"


def note(text: str) -> None:
    print(f"  {text}", flush=True)


def row(measure: str, shown: str) -> None:
    note(f"{measure:<58} {shown}")


def figure(measure: str, value: float, unit: str) -> None:
    row(measure, f"{value:,.2f}{unit}")


def hardware() -> str:
    described = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", described.read_text() if described.exists() else "")
    engine = "from source" if variants.deal.__file__.endswith(".py") else "compiled"
    return (
        f"{os.cpu_count()} cores of {model[1] if model else platform.machine()}, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, Python {platform.python_version()}, the engine {engine}, "
        f"load average {os.getloadavg()[0]:.1f}"
    )
