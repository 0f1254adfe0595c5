"""The answer that phones ask for most: that a match has not changed.

This middleware gives it from one narrow query, before any view. But for a rate limit or a database that is down, it
leaves every other answer to the view, which gives the same 304 the long way.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.sql.stamps import load_stamp
from players import rates
from players.http import auth, errors
from players.http.answers import Answer, with_common_headers
from players.http.language import language_of

_MATCH = re.compile(r"/api/v1/matches/([0-9]{1,18})/?")


def unchanged_match(view: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def answer(request: HttpRequest) -> HttpResponse:
        held = request.META.get("HTTP_IF_NONE_MATCH")
        if held and request.method == "GET" and not request.META.get("QUERY_STRING"):
            path, digest = _MATCH.fullmatch(request.path_info), auth.bearer_digest(request)
            try:
                found = load_stamp(int(path[1]), digest) if path and digest else None
                if found is not None:
                    (stamp, player_id, token_id), language = found, language_of(request)
                    if (etag := stamp.etag(player_id, language)) in held:
                        rates.count_request(request, token_id)
                        return with_common_headers(Answer(None, 304, headers={"ETag": etag}), language)
            except Exception as error:
                if (problem := errors.as_problem(error)) is None:
                    raise
                return errors.answer(problem, request)
        return view(request)

    return answer
