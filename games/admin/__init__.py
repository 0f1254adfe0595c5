"""The operator's pages, a module for each feature."""

from games.admin import matches

__all__ = ["matches"]
