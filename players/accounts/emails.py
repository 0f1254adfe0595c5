"""What a player does by e-mail: confirming an address, resetting a password, and stopping letters."""

from __future__ import annotations

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from players.accounts import channels, links, notifications, passwords
from players.core.queueing import enqueue
from players.locks import locked
from players.models import Delivery, Player

BETWEEN_RESETS = timedelta(minutes=5)
MAX_ACCOUNTS_RESET = 5


def ask_to_confirm(player: Player, address: str) -> None:
    """Set the locked player's next address, to be saved. The old one serves until it is confirmed; "" removes both."""
    address = address.lower()
    if address in ("", player.email):
        player.email, player.pending_email = address, ""
        return
    player.pending_email = address
    if channels.mail_is_on():
        _queue(Delivery.Kind.CONFIRMATION, address, player)


def confirm(code: str) -> Player:
    with locked(links.CONFIRM.holder(code).pk):
        player = links.CONFIRM.holder(code)
        player.email, player.pending_email = player.pending_email or player.email, ""
        notifications.save(player)
    return player


def stop_letters(code: str) -> Player:
    with locked(links.STOP.holder(code).pk) as player:
        notifications.choose(player, email=[])
        notifications.save(player)
    return player


def ask_for_reset(address: str) -> None:
    """Does the same for every address. A worker looks it up, so not even the time taken tells whether it is known."""
    if channels.mail_is_on():
        _queue(Delivery.Kind.RESET_REQUEST, address.lower())


def queue_resets(address: str) -> None:
    """A letter for each account that has confirmed this address and was not sent one a moment ago."""
    now = timezone.now()
    due = Player.objects.filter(email=address).exclude(email="")
    due = due.filter(Q(reset_asked_at=None) | Q(reset_asked_at__lt=now - BETWEEN_RESETS))
    for player in due.order_by("pk")[:MAX_ACCOUNTS_RESET]:
        with transaction.atomic():
            if due.filter(pk=player.pk).update(reset_asked_at=now):
                _queue(Delivery.Kind.RESET, address, player)


def reset_password(code: str, password: str) -> Player:
    """Signs out every device. The code is bound to the old password's hash, so it works once."""
    player_id = links.RESET.holder(code).pk
    new_hash = passwords.hashed(password)
    with locked(player_id):
        player = links.RESET.holder(code)
        passwords.replace(player, new_hash)
        # Whoever had the account may have left an address of their own waiting to be confirmed.
        player.pending_email = ""
        notifications.save(player)
    return player


def _queue(kind: Delivery.Kind, address: str, player: Player | None = None) -> None:
    Delivery.objects.create(kind=kind, address=address, player=player)
    enqueue("players.send_notices")
