"""Handing a letter to the operator's mail server."""

from __future__ import annotations

import re
import smtplib
from contextlib import suppress

from django.core.mail import EmailMessage, get_connection
from django.utils.encoding import force_bytes

from players.sending.failures import DeadAddress, Refused, TryLater, Unreachable

# RFC 3463: no such mailbox, no such domain, bad syntax, moved away, a domain that takes no mail; mailbox disabled.
# Gmail also says 5.2.1 of a good mailbox that gets too much, so that code counts only with its words.
_NO_MAILBOX = re.compile(
    rb"5\.1\.(1|2|3|6|10)\b|5\.2\.1\b.*(disabled|inactive)|(?!5\.\d).*(unknown|no such) (user|mailbox)|user unknown",
    re.I | re.S,
)
_TOO_FAST = re.compile(rb"5\.2\.1\b.*\brate\b", re.I | re.S)


def send(letter: EmailMessage) -> None:
    server = get_connection()
    try:
        server.open()
        server.send_messages([letter])
    except smtplib.SMTPRecipientsRefused as error:
        [(code, reply)] = error.recipients.values()
        # A 5xx alone is not enough: a server that will not relay for us says that of every address.
        if code >= 500 and _NO_MAILBOX.match(reply):
            raise DeadAddress(f"SMTP: {code}") from None
        raise _by_code(code, reply) from None
    except smtplib.SMTPDataError as error:
        raise _by_code(error.smtp_code, force_bytes(error.smtp_error)) from None
    except OSError as error:
        raise Unreachable(f"SMTP: {type(error).__name__}") from None
    finally:
        # A letter that was accepted is sent, however the goodbye goes.
        with suppress(OSError):
            server.close()


def _by_code(code: int, reply: bytes) -> Exception:
    """RFC 5321: 4xx passes, and 5xx is for good, but for Gmail's word that a mailbox gets too much."""
    return (Refused if code >= 500 and not _TOO_FAST.match(reply) else TryLater)(f"SMTP: {code}")
