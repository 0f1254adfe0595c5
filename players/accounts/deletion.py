"""Deleting an account. A flag commits first; then each feature lets the player go, in transactions of its own."""

from __future__ import annotations

import logging

from django.db import transaction

from players.accounts import accounts, personal
from players.core.commit import after_commit
from players.models import Player

logger = logging.getLogger(__name__)

BATCH = 20


def delete_account(player: Player) -> None:
    with transaction.atomic():
        accounts.close(player.pk)
        after_commit(lambda: _finish(player))


def finish_deletions() -> None:
    """Those that a crash cut short. They are taken in no set order, so some that keep failing hold up no others."""
    for player in Player.objects.filter(leaving=True).order_by("?")[:BATCH]:
        try:
            _finish(player)
        except Exception:
            logger.exception("The deletion of player %s could not be finished", player.pk)


def _finish(player: Player) -> None:
    player.refresh_from_db()
    has_left = [leave(player) for leave in personal.on_leave]
    if all(has_left):
        accounts.clear(player.pk)
