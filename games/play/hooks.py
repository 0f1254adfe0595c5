"""The notices that a change of a match posts."""

from games.matches import notices

__all__ = ["notices"]
