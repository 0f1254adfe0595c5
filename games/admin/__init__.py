"""The operator's pages, a module for each feature."""

from games.admin import matches, pads

__all__ = ["matches", "pads"]
