"""The links in letters. Each has a signed code that names a player and holds only while some facts stay as they were.

Nothing is stored, so neither the database nor a backup of it holds a link.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import urlencode

from players.core.problems import Problem
from players.models import Player
from variants.words import Phrase


@dataclass(frozen=True)
class Link:
    page: str
    lasts: timedelta | None
    facts: Callable[[Player], str]

    def url(self, player: Player) -> str:
        code = self._signer.sign(f"{player.pk}.{self._fingerprint(player)}")
        return f"{settings.PUBLIC_URL}/mail/{self.page}?{urlencode({'code': code})}"

    def holder(self, code: str) -> Player:
        """The player whom a code is good for, or a `Problem`."""
        try:
            player_id, _, fingerprint = self._signer.unsign(code.strip(), max_age=self.lasts).partition(".")
        except signing.BadSignature:
            raise _dead() from None
        player = Player.objects.filter(pk=player_id, deleted_at=None).first()
        if player is None or not constant_time_compare(fingerprint, self._fingerprint(player)):
            raise _dead()
        return player

    @property
    def _signer(self) -> signing.TimestampSigner:
        # The salt is no import path. Links that were mailed are signed with it, so it never changes.
        return signing.TimestampSigner(salt=f"players.links.{self.page}", sep="~")

    def _fingerprint(self, player: Player) -> str:
        return salted_hmac(self.page, self.facts(player), algorithm="sha256").hexdigest()[:16]


CONFIRM = Link("confirm", timedelta(days=3), lambda player: player.pending_email or player.email)
RESET = Link("reset", timedelta(hours=1), lambda player: f"{player.email} {player.password}")
STOP = Link("stop", None, lambda player: player.email or player.pending_email)


def _dead() -> Problem:
    return Problem(400, "invalid_code", _DEAD)


_DEAD = Phrase(
    "This link has expired, has been used, or was not copied whole.",
    "Эта ссылка устарела, уже использована или скопирована не целиком.",
)
