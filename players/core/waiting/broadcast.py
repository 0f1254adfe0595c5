"""Telling every web process which topics have news: by `NOTIFY`, or beside SQLite through a named pipe for each."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from players.core import db

CHANNEL = "durakpost"
TOPICS_PER_MESSAGE = 24
"""So a message is under 512 bytes, which any system writes to a pipe whole or not at all."""


def send(topics: Sequence[str]) -> None:
    if db.on_postgresql():
        for message in messages(topics):
            db.run("SELECT pg_notify(%s, %s)", [CHANNEL, message])
    else:
        send_to_pipes(topics)


def messages(topics: Sequence[str]) -> Iterator[str]:
    for first in range(0, len(topics), TOPICS_PER_MESSAGE):
        yield " ".join(topics[first : first + TOPICS_PER_MESSAGE]) + " "


def pipes_folder() -> str:
    return f"{settings.DATA_DIR}/listeners"


def send_to_pipes(topics: Sequence[str], but: str = "") -> None:
    with suppress(FileNotFoundError), os.scandir(pipes_folder()) as pipes:
        for pipe in pipes:
            if pipe.name != but and pipe.name.endswith(".pipe"):
                _write(pipe.path, topics)


def _write(path: str, topics: Sequence[str]) -> None:
    try:
        pipe = os.open(path, os.O_WRONLY | os.O_NONBLOCK)
    except OSError as error:
        if error.errno == errno.ENXIO:  # Its reader was killed.
            Path(path).unlink(missing_ok=True)
        return
    try:
        # A reader that finds its pipe full takes it that anything may have been missed.
        with suppress(BlockingIOError, BrokenPipeError):
            for message in messages(topics):
                os.write(pipe, message.encode())
    finally:
        os.close(pipe)
