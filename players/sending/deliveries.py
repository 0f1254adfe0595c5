"""Sending one delivery, if it is still wanted. It may have waited, so everything about it is read afresh."""

from __future__ import annotations

from django.core.mail import EmailMessage

from players.accounts import channels, emails, notifications, undoing
from players.inbox import notices
from players.inbox.types import type_of
from players.models import Delivery, Notice, Player
from players.sending import letters, smtp
from players.sending.failures import DeadAddress


def deliver(delivery: Delivery) -> None:
    """Returns once nothing is left to do. Otherwise it raises `TryLater` or `Refused`."""
    player = delivery.player
    if player is None:
        emails.queue_resets(delivery.address)
    elif delivery.kind == Delivery.Kind.PUSH:
        _push(delivery, player)
    elif channels.mail_is_on() and (letter := _letter(delivery, player)):
        try:
            smtp.send(letter)
        except DeadAddress:
            notifications.drop_email(player.pk, delivery.address)


def _push(delivery: Delivery, player: Player) -> None:
    device = notifications.devices_of(player.pk).filter(pk=delivery.token_id or 0).first()
    notice = _still_news(delivery, player, notifications.pushed_types(player))
    if device is None or notice is None or not channels.can_push_to(device):
        return
    try:
        # Each way's libraries take memory that only a process which uses it should pay for.
        if device.push_keys:
            from players.sending import webpush

            webpush.push(device, notice, player.language)
        else:
            from players.sending import fcm

            fcm.push(device.push_address, notice, player.language)
    except DeadAddress:
        notifications.drop_push_address(device)


def _letter(delivery: Delivery, player: Player) -> EmailMessage | None:
    if delivery.kind == Delivery.Kind.CONFIRMATION:
        return letters.confirmation(player) if delivery.address == player.pending_email else None
    if delivery.undo is not None:
        return letters.undo(player, delivery.undo)
    if delivery.address != player.email:
        return None
    if delivery.kind == Delivery.Kind.RESET:
        return None if undoing.probation_until(player) else letters.reset(player)
    notice = _still_news(delivery, player, notifications.mailed_types(player))
    return None if notice is None else letters.of_notice(player, notice)


def _still_news(delivery: Delivery, player: Player, wanted: list[str]) -> Notice | None:
    """The notice, unless the player has read it or has turned its type off, or it is no longer news."""
    unread = notices.notices_of(player.pk, after=player.read_notice)
    notice = unread.filter(number=delivery.notice_number or 0, type__in=wanted).first()
    return notice if notice is not None and type_of(notice).is_still_news(notice) else None
