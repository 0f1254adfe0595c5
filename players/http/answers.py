"""Answers that are not errors."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from django.http import HttpResponse
from django.utils.http import parse_etags
from rest_framework.request import Request


class Answer(HttpResponse):
    """JSON from plain values, or no body for None. `resource` is what a POST's view needs to answer a repeat."""

    def __init__(
        self, data: Any = None, status: int = 200, *, resource: object = "", headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(
            b"" if data is None else msgspec.json.encode(data), "application/json", status, headers=headers
        )
        self.resource = str(resource)
        if data is None:
            del self["Content-Type"]


def with_common_headers(response: HttpResponse, language: str) -> HttpResponse:
    response.headers["Content-Language"] = language
    response.headers["Vary"] = "Accept-Language, Authorization"
    response.headers.setdefault("Cache-Control", "private, no-cache")
    return response


def etag_of(*facts: Any) -> str:
    return f'"{hashlib.blake2b(msgspec.msgpack.encode(facts), digest_size=12).hexdigest()}"'


def is_held(etag: str, environ: Mapping[str, Any]) -> bool:
    """Whether `If-None-Match` names this tag. Compressing an answer marks its tag weak."""
    held = parse_etags(environ.get("HTTP_IF_NONE_MATCH", ""))
    return etag in held or f"W/{etag}" in held or "*" in held


def unless_unchanged(request: Request, etag: str, data: Callable[[], Any]) -> Answer:
    """304 if the caller holds this tag already."""
    unchanged = is_held(etag, request.META)
    return Answer(None if unchanged else data(), 304 if unchanged else 200, headers={"ETag": etag})
