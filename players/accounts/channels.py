"""Which ways out the operator has set up. The service runs with neither."""

from __future__ import annotations

from django.conf import settings


def push_is_on() -> bool:
    return bool(settings.FCM_CREDENTIALS)


def mail_is_on() -> bool:
    return bool(settings.MAIL_CONFIGURED)
