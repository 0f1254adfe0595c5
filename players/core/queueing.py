"""Declaring tasks and enqueueing them. A task only makes due work prompt: the database says what is due.

So a request never waits for the broker. One thread of each process publishes the tasks, and drops those that it cannot.
"""

from __future__ import annotations

import logging
import os
import threading
import time
from collections.abc import Callable
from enum import StrEnum
from typing import Any

from celery import current_app, shared_task

from players.core.commit import after_commit

logger = logging.getLogger(__name__)

MOST_UNSENT = 1000
PAUSE_AFTER_FAILURE = 1.0


class Queue(StrEnum):
    """Each has a worker of its own, so that neither thinking nor a slow mail server ever delays the clocks."""

    DEFAULT = "default"
    """Runs the clocks, so a task here takes a second or two at most."""
    THINK = "think"
    SEND = "send"


def task(name: str, queue: Queue, every: float | None = None) -> Callable[[Callable[..., None]], Any]:
    """Declares a task, which beat enqueues `every` so many seconds. The name is no import path, and never changes."""
    options: dict[str, Any] = {"name": name, "on_queue": queue.value, "every": every}
    return lambda function: shared_task(**options)(function)


def enqueue(task: str, *ids: int) -> None:
    """Enqueue the task of that name once the present transaction has committed."""
    after_commit(lambda: publisher.add(task, ids))


class Publisher:
    """The tasks that have yet to be handed to the broker, in order and each once."""

    def __init__(self) -> None:
        self._reset()
        os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._unsent: dict[tuple[str, tuple[int, ...]], None] = {}
        self._changed = threading.Condition()
        self._sender: threading.Thread | None = None

    def add(self, task: str, ids: tuple[int, ...]) -> None:
        with self._changed:
            if len(self._unsent) < MOST_UNSENT:
                self._unsent[task, ids] = None
            if self._sender is None:
                self._sender = threading.Thread(target=self._send_for_ever, name="publisher", daemon=True)
                self._sender.start()
            self._changed.notify()

    def _send_for_ever(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._unsent)
                taken, self._unsent = self._unsent, {}
            try:
                for task, ids in taken:
                    current_app.send_task(task, ids)
            except Exception as error:
                logger.warning("The broker is not answering, so the sweep will find the work: %s", type(error).__name__)
                time.sleep(PAUSE_AFTER_FAILURE)


publisher = Publisher()
