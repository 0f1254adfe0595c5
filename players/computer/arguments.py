"""What the command lines of `arena` and `fit` share."""

from __future__ import annotations

import argparse


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number above 0, not {text!r}")
    return int(text)


def as_name(text: str) -> str:
    return text.strip().lower()
