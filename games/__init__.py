"""Matches, and all that is built on them."""

from players import moved  # noqa: F401
