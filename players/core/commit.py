"""Work that follows a commit: waking waiting requests and enqueueing tasks. None of it may fail a request."""

from __future__ import annotations

import logging
from collections.abc import Callable

from django.db import transaction

logger = logging.getLogger(__name__)


def after_commit(work: Callable[[], object]) -> None:
    """A failure is only logged: waiting requests read again by themselves, and the sweep finds what is due."""

    def guarded() -> None:
        try:
            work()
        except Exception as error:
            logger.warning("Work after a commit failed: %s", type(error).__name__)

    transaction.on_commit(guarded)
