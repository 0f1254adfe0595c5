"""The scoreboards' page."""

from __future__ import annotations

from collections.abc import Sequence
from urllib.parse import urlencode

from django.http import HttpRequest
from django.utils import timezone
from rest_framework.request import Request

from games.api.score_queries import ScoreboardQuery
from games.pages.frame import Context, page
from games.pages.rules import all_games
from games.pages.words import TEMPLATES
from games.scores.boards import ALL, MEASURES, PERIODS, POOLS, RATED, RATING, Board
from games.scores.scoreboards import Row, scoreboard
from players.core import rates
from players.http import paging
from players.http.inputs import validated
from variants.catalogue import FEATURED
from variants.spelling import folded

_CHOICES: dict[str, Sequence[str]] = {"by": MEASURES, "pool": POOLS, "period": PERIODS}


@page("scoreboards.html")
def scoreboards(request: HttpRequest, language: str) -> Context:
    rates.count_request(request, None)
    given = {name: value for name in ("game", "cursor", *_CHOICES) if (value := request.GET.get(name))}
    query = validated(ScoreboardQuery, _possible({"pool": ALL} | given), language)
    chosen = {name: query[name] for name in ("game", *_CHOICES)}
    board = Board.at(timezone.now(), query["period"], query["pool"], query["game"])
    rows, _ = scoreboard(board, query["by"], paging.read_cursor(query, tuple[int, int]), query["limit"] + 1, None)
    filters = ["by"] if query["by"] == RATING else _CHOICES
    return paging.page(Request(request), rows, query["limit"], lambda row: (row.value, row.player_id), Row.to_json) | {
        "chosen": chosen,
        "games": all_games(language),
        "measure": TEMPLATES[language][f"by_{query['by']}"],
        "filters": [_filter(name, chosen, language) for name in filters],
    }


def _possible(given: dict[str, str]) -> dict[str, str]:
    """Ratings are per game, rated and for all time. The API refuses any other, but a tap should lead somewhere."""
    if folded(given.get("by", "")) != RATING:
        return given
    return {"game": FEATURED[0]} | given | {"pool": RATED, "period": ALL}


def _filter(name: str, chosen: Context, language: str) -> Context:
    words = TEMPLATES[language]
    choices = [
        {"value": value, "title": words[f"{name}_{value}"], "query": urlencode(chosen | {name: value})}
        for value in _CHOICES[name]
    ]
    return {"name": name, "title": words[name], "chosen": chosen[name], "choices": choices}
