"""Trying the ways out as the service starts."""

from __future__ import annotations

from django.conf import settings

from players.accounts.channels import mail_is_on, push_is_on


def check() -> list[str]:
    """What to tell the operator once, at start. A key that cannot be used raises `ImproperlyConfigured`."""
    if push_is_on():
        # Google's libraries take memory that only a process which pushes should pay for.
        from players.sending import fcm

        fcm.credentials(settings.FCM_CREDENTIALS)
    return [
        *([] if push_is_on() else ["Push is off: DURAKPOST_FCM_CREDENTIALS is not set."]),
        *([] if mail_is_on() else ["Mail is off: EMAIL_URL is not set."]),
    ]
