"""Which ways out the operator has set up. The service runs with neither."""

from __future__ import annotations

from django.conf import settings

from players.models import Token


def push_is_on() -> bool:
    """Through Firebase, to native apps. Web Push needs no setting up."""
    return bool(settings.FCM_CREDENTIALS)


def can_push_to(device: Token) -> bool:
    return bool(device.push_keys) or push_is_on()


def mail_is_on() -> bool:
    return bool(settings.MAIL_CONFIGURED)
