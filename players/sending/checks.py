"""Trying the ways out as the service starts."""

from __future__ import annotations

from urllib.parse import urlsplit

from django.conf import settings

from players.accounts.channels import mail_is_on, push_is_on


def check() -> list[str]:
    """What to tell the operator once, at start. A key that cannot be used raises `ImproperlyConfigured`."""
    if push_is_on():
        # Google's libraries take memory that only a process which pushes should pay for.
        from players.sending import fcm

        fcm.credentials(settings.FCM_CREDENTIALS)
    return [
        *([] if push_is_on() else [_NO_FIREBASE]),
        *([] if _is_secure(settings.PUBLIC_URL) else [_NO_WEB_PUSH]),
        *([] if mail_is_on() else ["Mail is off: EMAIL_URL is not set."]),
    ]


def _is_secure(url: str) -> bool:
    """Whether browsers let a page at this address subscribe to pushes."""
    parts = urlsplit(url)
    return parts.scheme == "https" or parts.hostname in ("localhost", "127.0.0.1", "::1")


_NO_FIREBASE = "Push is off for native apps: DURAKPOST_FCM_CREDENTIALS is not set. Browsers do not need it."
_NO_WEB_PUSH = "Push is off for browsers on other machines: they allow it only at an HTTPS address."
