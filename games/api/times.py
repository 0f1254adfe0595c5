"""Fields for dates and times, as people type them."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time
from typing import Any

from rest_framework import serializers

_DATES = [
    re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)"),
    re.compile(r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})(?!\d)"),
]
"""Not `01/02/2027`, in which countries differ on which is the month."""
_LOST_PLUS = re.compile(r"(?<=:\d\d)(\.\d+)? (?=\d\d:\d\d$)")
"""In a query string, the `+` of a zone that was not escaped arrives as a space."""


class DateOrTime(serializers.DateTimeField):
    """A date stands for its start. Both it and a time with no zone are in UTC."""

    def to_internal_value(self, value: Any) -> datetime:
        return super().to_internal_value(_as_iso(value))


class Until(DateOrTime):
    """A date stands for its end."""

    def to_internal_value(self, value: Any) -> datetime:
        with suppress(ValueError):
            return datetime.combine(date.fromisoformat(_as_iso(value)), time.max, UTC)
        return super().to_internal_value(value)


def _as_iso(typed: object) -> str:
    text = " ".join(typed.upper().split()) if isinstance(typed, str) else ""
    for pattern in _DATES:
        if found := pattern.match(text):
            text = "{year}-{month:0>2}-{day:0>2}".format_map(found.groupdict()) + text[found.end() :]
    return _LOST_PLUS.sub(r"\1+", re.sub(r" ?(UTC|GMT)$", "Z", text))
