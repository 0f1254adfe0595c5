"""The requests that wait in this process. Views enter them from their threads; they are rung on the event loop."""

from __future__ import annotations

import asyncio
import random
import threading
from collections.abc import Callable, Sequence

from players.core import counters

WAITER = "durakpost.waiter"
"""The key of a request's `Waiter` in its scope and its environ."""


class Waiter:
    """What lasts of a request between two runs of its view."""

    __slots__ = ("aside_for", "bell", "gone", "left", "parked", "place", "rung", "topic", "until")

    def __init__(self) -> None:
        self.topic = ""
        self.aside_for = ""
        """The caller in whose turn a long answer is made."""
        self.until = 0.0
        self.parked = self.rung = self.gone = self.left = False
        self.place: tuple[str, str] | None = None
        self.bell: asyncio.Future[None] | None = None

    def ring(self) -> None:
        self.rung = True
        if self.bell is not None and not self.bell.done():
            self.bell.set_result(None)

    def hang_up(self) -> None:
        self.gone = True
        self.ring()

    def take_place(self, holder: str, most: int, seconds: float) -> bool:
        ticket = f"{random.getrandbits(64):x}"
        taken = counters.shared().ask(lambda shared: shared.take_place(holder, ticket, most, seconds), otherwise=True)
        self.place = (holder, ticket) if taken else None
        return taken

    def free_place(self) -> None:
        if place := self.place:
            self.place = None
            counters.shared().ask(lambda shared: shared.free_place(*place), None)


class Room:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.relay: Callable[[Sequence[str]], None] | None = None
        """A web process's own way to tell the other processes."""
        self.closing = False
        self._lock = threading.Lock()
        self._waiters: dict[str, list[Waiter]] = {}

    def enter(self, waiter: Waiter, topic: str) -> None:
        with self._lock:
            if not waiter.topic and not waiter.left:
                waiter.topic = topic
                self._waiters.setdefault(topic, []).append(waiter)

    def leave(self, waiter: Waiter) -> None:
        with self._lock:
            waiter.left = True
            if waiter.topic:
                self._waiters[waiter.topic].remove(waiter)
                if not self._waiters[waiter.topic]:
                    del self._waiters[waiter.topic]

    def wake(self, topics: Sequence[str]) -> None:
        """From any thread."""
        if self.loop is not None and any(topic in self._waiters for topic in topics):
            self.loop.call_soon_threadsafe(self.ring, topics)

    def ring(self, topics: Sequence[str]) -> None:
        with self._lock:
            for topic in topics:
                for waiter in self._waiters.get(topic, ()):
                    waiter.ring()

    def ring_all(self, per_second: int = 1000) -> None:
        """For when news may have been missed. Their views run again a few at a time, beside other requests."""
        with self._lock:
            topics = list(self._waiters)
        for first in range(0, len(topics), 50):
            asyncio.get_running_loop().call_later(first / per_second, self.ring, topics[first : first + 50])


room = Room()
