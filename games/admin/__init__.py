"""The operator's pages, a module for each feature."""

from games.admin import clubs, matches, pads, tournaments

__all__ = ["clubs", "matches", "pads", "tournaments"]
