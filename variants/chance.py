"""All chance in a match. It comes from a secret, so that a finished match can be checked by anyone."""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import Sequence
from typing import Final

from variants.cards import Card, in_order

SECRET_BYTES: Final = 32
SALT_PATTERN: Final = r"[A-Za-z0-9]{0,64}"


class Chance:
    """Where one deal gets its shuffles. A search brings a quicker kind of its own."""

    def shuffled(self, cards: list[Card], number: int) -> list[Card]:
        """The deal's shuffle `number` of these cards, as a new list with the top card last, as a stock keeps it."""
        raise NotImplementedError


class Seed(Chance):
    """The rulebook's chance for one deal."""

    def __init__(self, secret: bytes, salts: Sequence[str], deal: int) -> None:
        self._secret = secret
        self._label = ":".join([str(deal), *salts])

    def _key(self) -> bytes:
        return _hmac(self._secret, self._label)

    def shuffled(self, cards: list[Card], number: int) -> list[Card]:
        ordered, key = in_order(cards), self._key()
        keys = sorted([(_hmac(key, f"{number}:{index}"), index) for index in range(len(ordered))], reverse=True)
        return [ordered[index] for _, index in keys]

    def dealer(self, players: int) -> int:
        return int.from_bytes(_hmac(self._key(), "dealer")[:8], "big") % players


def commitment(secret: bytes) -> str:
    """What a match shows from its creation, to prove at its end that the secret was not changed."""
    return hashlib.sha256(secret).hexdigest()


def _hmac(key: bytes, text: str) -> bytes:
    return hmac.digest(key, text.encode(), "sha256")
