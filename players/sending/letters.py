"""The letters that the service writes: plain text, in the player's language."""

from __future__ import annotations

from email.utils import make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage

from players.accounts import links
from players.inbox import notices
from players.models import Notice, Player
from variants.words import Phrase


def of_notice(player: Player, notice: Notice) -> EmailMessage:
    text, stop = notices.text_of(notice), links.STOP.url(player)
    body = _NOTICE(text=text, url=settings.PUBLIC_URL + notices.page_of(notice), stop=stop)
    one_click = {"List-Unsubscribe": f"<{stop}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}  # RFC 8058
    return _letter(player, player.email, text, body, one_click)


def confirmation(player: Player) -> EmailMessage:
    return _letter(player, player.pending_email, _CONFIRM_SUBJECT, _CONFIRM(url=links.CONFIRM.url(player)))


def reset(player: Player) -> EmailMessage:
    return _letter(player, player.email, _RESET_SUBJECT, _RESET(url=links.RESET.url(player)))


def _letter(
    player: Player, address: str, subject: Phrase, body: Phrase, headers: dict[str, str] | None = None
) -> EmailMessage:
    return EmailMessage(
        subject.say(player.language),
        _GREETING(name=player.username, body=body).say(player.language),
        to=[address],
        headers={
            "Message-ID": make_msgid(domain=urlsplit(settings.PUBLIC_URL).hostname),
            "Auto-Submitted": "auto-generated",
            **(headers or {}),
        },
    )


_GREETING = Phrase("Hello, {name}!\n\n{body}\n", "Здравствуйте, {name}!\n\n{body}\n")
_NOTICE = Phrase(
    "{text}\n{url}\n\nTo stop these letters:\n{stop}",
    "{text}\n{url}\n\nЧтобы больше не получать такие письма:\n{stop}",
)
_CONFIRM_SUBJECT = Phrase("Confirm your address for Durakpost", "Подтвердите адрес для Durakpost")
_CONFIRM = Phrase(
    "To use this address with your Durakpost account, open this link within three days:\n{url}\n\n"
    "If the account is not yours, you need do nothing.",
    "Чтобы привязать этот адрес к учётной записи Durakpost, откройте ссылку в течение трёх дней:\n{url}\n\n"
    "Если учётная запись не ваша, ничего делать не нужно.",
)
_RESET_SUBJECT = Phrase("Set a new password for Durakpost", "Новый пароль для Durakpost")
_RESET = Phrase(
    "To set a new password, open this link within an hour:\n{url}\n\n"
    "If you did not ask for this, you need do nothing: your password stays as it is.",
    "Чтобы задать новый пароль, откройте ссылку в течение часа:\n{url}\n\n"
    "Если вы об этом не просили, ничего делать не нужно: пароль останется прежним.",
)
