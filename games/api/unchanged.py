"""The answer that phones ask for most: that a match has not changed.

This finds it for several requests in one narrow query, with no view. It never refuses: whatever is not a plain 304 is
left to the view, which gives the same 304.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from games.matches.etags import load_inputs
from players.core import rates
from players.core.problems import Problem
from players.http.answers import is_held
from players.http.auth import bearer_digest
from players.http.language import language_in

MATCH_PATH = re.compile(r"/api/v1/matches/[0-9]{1,18}/?")


def unchanged_tags(requests: Sequence[Mapping[str, Any]]) -> list[str | None]:
    """For each WSGI environ of a GET on `MATCH_PATH`: the `ETag`, if the caller holds it. Those count as requests."""
    asked = [(int(each["PATH_INFO"].split("/")[4]), bearer_digest(each) or "") for each in requests]
    tags: list[str | None] = [None] * len(requests)
    for index, (inputs, player_id, token_id) in load_inputs(asked).items():
        etag = inputs.etag(player_id, language_in(requests[index]))
        if is_held(etag, requests[index]) and _within_rate(token_id):
            tags[index] = etag
    return tags


def _within_rate(token_id: int) -> bool:
    try:
        rates.count_token(token_id)
    except Problem:
        return False
    return True
