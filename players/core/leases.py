"""Due work is claimed for a while and counted, so that a lost try is made again and a hopeless one is not for ever.

A row of due work has the columns `due_at` and `attempts`. Claiming it moves `due_at` on, so it is due again if its
worker dies. One that has been tried too often is set aside, with no `due_at`, for the operator to take up again.
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

from django.db import InterfaceError, OperationalError, models
from django.utils import timezone

logger = logging.getLogger(__name__)

Row = TypeVar("Row", bound=models.Model)


@dataclass(frozen=True)
class Lease:
    lasts: timedelta
    most_attempts: int | None = None
    unchanged: tuple[str, ...] = ("due_at",)
    """A claim fails if one of these columns has changed since the row was read."""

    def claim(self, row: Any) -> bool:
        """False if the row has changed since it was read, another worker was first, or the work is set aside."""
        as_read = type(row).objects.filter(
            pk=row.pk, due_at__isnull=False, **{name: getattr(row, name) for name in ("attempts", *self.unchanged)}
        )
        if self.most_attempts is not None and row.attempts >= self.most_attempts:
            if as_read.update(due_at=None):
                logger.error("The work of %s is set aside: it failed %s times", row, row.attempts)
            return False
        claimed = bool(as_read.update(due_at=timezone.now() + self.lasts, attempts=row.attempts + 1))
        row.attempts += claimed
        return claimed

    def attempt(self, row: Row, work: Callable[[Row], object]) -> None:
        """Claim the row and do its work, which clears `due_at` or sets the next.

        One row that fails must not hold up the others. A database that fails is no fault of the row.
        """
        try:
            if self.claim(row):
                work(row)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("The work of %s failed", row)
