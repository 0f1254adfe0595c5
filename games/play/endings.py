"""How a feature acts on the ending of a match, finished or cancelled, without the move path importing it.

The transaction that ends a match marks it as due if any listener wants it. So a crash after the commit loses nothing,
and a match that nobody listens for costs nothing. A listener may hear of one ending twice.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from games.models import Match


class Listener(NamedTuple):
    wants: Callable[[Match], bool]
    """Asked on the path of a move, so it judges by the match's own columns."""
    hear: Callable[[Match], None]
    """Runs outside any transaction, on the worker that runs the clocks. Slow work is enqueued from here."""


listeners: list[Listener] = []


def listen(wants: Callable[[Match], bool], hear: Callable[[Match], None]) -> None:
    listeners.append(Listener(wants, hear))


def is_wanted(match: Match) -> bool:
    return any(listener.wants(match) for listener in listeners)


def tell_listeners(match: Match) -> None:
    for listener in listeners:
        if listener.wants(match):
            listener.hear(match)
