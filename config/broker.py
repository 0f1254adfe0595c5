"""The embedded way's broker: kombu's `filesystem://` transport, made safe against a process killed in mid-write.

Each queue is a folder. A message appears in it whole, by a rename, and belongs to the worker that manages to delete it.
A task that is waiting already is not queued again, so a slow worker's queue stays short, and fair to every match.
"""

from __future__ import annotations

import hashlib
import os
import time
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps, loads

LONGEST_QUEUE = 1000
"""Past this the oldest messages go. The sweep finds their work."""


class Channel(filesystem.Channel):
    supports_fanout = False

    def get_table(self, exchange: str) -> list[Any]:
        """Tasks are addressed to their queues by name, so there are no bindings for a crash to leave half-written."""
        return []

    def _new_queue(self, queue: str, **_: Any) -> None:
        self._folder(queue).mkdir(parents=True, exist_ok=True)

    def _queue_bind(self, *_: Any) -> None:
        pass

    def _put(self, queue: str, message: Any, **_: Any) -> None:  # type: ignore[override]
        self._new_queue(queue)
        work = f"{message['headers'].get('task')} {message['body']}"
        ending = f"-{hashlib.blake2b(work.encode(), digest_size=8).hexdigest()}.json"
        waiting = self._messages(queue)
        if any(file.name.endswith(ending) for file in waiting):
            return
        for old in waiting[: 1 - LONGEST_QUEUE]:
            old.unlink(missing_ok=True)
        file = self._folder(queue) / f"{time.time_ns():020}-{os.getpid()}{ending}"
        draft = file.with_suffix(".draft")
        draft.write_text(dumps(message))
        draft.replace(file)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for message in self._messages(queue):
            try:
                text = message.read_bytes()
                message.unlink()
                return loads(text)
            except (FileNotFoundError, ValueError):
                # Another worker was quicker, or a power cut left the file empty.
                continue
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))

    def _purge(self, queue: str) -> int:
        messages = self._messages(queue)
        for message in messages:
            message.unlink(missing_ok=True)
        return len(messages)

    def _folder(self, queue: str) -> Path:
        return Path(self.transport_options["folder"], queue)

    def _messages(self, queue: str) -> list[Path]:
        folder = self._folder(queue)
        try:
            return [folder / name for name in sorted(os.listdir(folder)) if name.endswith(".json")]  # noqa: PTH208
        except FileNotFoundError:
            return []


class Transport(filesystem.Transport):
    Channel = Channel
