"""Fields that several of the account routes read."""

from __future__ import annotations

from typing import Any

from django.core.mail.message import sanitize_address
from rest_framework import serializers

from players.accounts import passwords
from players.http.inputs import Text


class Password(Text):
    """Taken as it is typed, spaces and all."""

    def __init__(self, **options: Any) -> None:
        options.setdefault("help_text", f"{passwords.MIN_LENGTH} to {passwords.MAX_LENGTH} characters of any kind.")
        super().__init__(trim_whitespace=False, style={"input_type": "password"}, **options)


class Email(serializers.EmailField):
    """An address that can stand in a header as it is: no quoted name, and a domain that DNS can spell."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=254, **options)

    def to_internal_value(self, data: Any) -> str:
        address = super().to_internal_value(data).lower()
        if '"' in address or "=?" in address or not address.isprintable():
            self.fail("invalid")
        try:
            sanitize_address(("", address), "utf-8")
        except ValueError:
            self.fail("invalid")
        return address
