"""An answer on its way from Django to the socket."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    route: str
    """The name of the route, for logs and metrics. Unlike the path, it holds nothing of the caller's."""
    rest: Iterator[bytes] | None = None
    """What follows `body` in a long answer. It may query the database, so it is read on a thread."""
