"""The shells, and the profile."""

from __future__ import annotations

from django.http import HttpRequest

from games.pages.frame import Context, page
from games.scores import profiles
from players.core import rates
from players.selectors import player_named


@page("home.html")
def home(request: HttpRequest, language: str) -> Context:
    return {}


@page("table.html")
def table(request: HttpRequest, language: str, id: str) -> Context:
    """The same for every id, so it does not even tell whether the match exists."""
    return {"match_id": id}


@page("sheet.html")
def sheet(request: HttpRequest, language: str, id: str) -> Context:
    return {"match_id": id}


@page("invite.html")
def invite(request: HttpRequest, language: str, code: str) -> Context:
    return {"code": code}


@page("profile.html")
def profile(request: HttpRequest, language: str, username: str) -> Context:
    rates.count_request(request, None)
    return profiles.profile(player_named(username), language)
