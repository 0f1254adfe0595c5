"""The operator's pages, a module for each feature."""

from games.admin import matches, pads, tournaments

__all__ = ["matches", "pads", "tournaments"]
