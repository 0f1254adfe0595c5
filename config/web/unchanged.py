"""The fast path to a 304.

Waking a thread and asking the database is most of what one costs. So the requests that come while a thread is at it
share the next turn. None joins a query that began before it came.
"""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from django.db import InterfaceError, OperationalError

from config.database import drop_broken_connection
from config.web import compression
from config.web.handlers import Handlers
from config.web.pool import BACKLOG, Pool
from config.web.reply import Reply
from games.api.unchanged import MATCH_PATH, unchanged_tags
from players.http.answers import Answer, with_common_headers
from players.http.language import language_in

MOST_AT_ONCE = 16
"""Each number of requests is another statement to keep prepared."""


class Unchanged:
    def __init__(self, handlers: Handlers, pool: Pool) -> None:
        self._handlers = handlers
        self._pool = pool
        self._waiting: list[tuple[Mapping[str, Any], asyncio.Future[Reply | None]]] = []
        self._busy = False
        self._blank = lru_cache(maxsize=64)(self._make_blank)

    def takes(self, scope: Mapping[str, Any]) -> bool:
        if scope["method"] != "GET" or scope["query_string"] or len(self._waiting) >= BACKLOG:
            return False
        return MATCH_PATH.fullmatch(scope["path"]) is not None and b"if-none-match" in dict(scope["headers"])

    def ask(self, scope: Mapping[str, Any]) -> asyncio.Future[Reply | None]:
        """The 304, or None if the view must answer."""
        loop = asyncio.get_running_loop()
        self._waiting.append((scope, reply := loop.create_future()))
        if not self._busy:
            self._busy = True
            loop.call_soon(self._take_turn)
        return reply

    def _take_turn(self) -> None:
        taken, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]

        def hand_out(turn: asyncio.Future[Sequence[Reply | None] | None]) -> None:
            for (_, asked), reply in zip(taken, turn.result() or [None] * len(taken), strict=True):
                if not asked.done():
                    asked.set_result(reply)
            self._take_turn()

        self._busy = bool(taken)
        if taken:
            self._pool.run(self.replies, [scope for scope, _ in taken]).add_done_callback(hand_out)

    def replies(self, scopes: Sequence[Mapping[str, Any]]) -> Sequence[Reply | None]:
        """On a thread of the pool."""
        requests = [self._handlers.environ(scope, b"") for scope in scopes]
        try:
            drop_broken_connection()
            tags = unchanged_tags(requests)
        except (OperationalError, InterfaceError):
            return [None] * len(requests)
        return [None if tag is None else self._reply(request, tag) for request, tag in zip(requests, tags, strict=True)]

    def _reply(self, request: Mapping[str, Any], etag: str) -> Reply | None:
        blank = self._blank(request.get("HTTP_HOST", ""), request.get("HTTP_ORIGIN", ""), language_in(request))
        tag = compression.as_held(etag.encode(), request)
        return blank and Reply(304, [(b"etag", tag), *blank.headers], b"", "unchanged-match")

    def _make_blank(self, host: str, origin: str, language: str) -> Reply | None:
        """A 304 as the API's middleware would send it, but for its tag. None for a host that it refuses."""
        answer = with_common_headers(Answer(None, 304), language)
        reply = self._handlers.as_from_a_view(answer, {"HTTP_HOST": host, "HTTP_ORIGIN": origin})
        return compression.negotiated(reply, {}) if reply.status == 304 else None
