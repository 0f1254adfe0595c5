"""The score pads' shells."""

from __future__ import annotations

from django.http import HttpRequest

from games.pages.frame import Context, page


@page("pads.html")
def pads(request: HttpRequest, language: str) -> Context:
    return {}


@page("pad.html")
def pad(request: HttpRequest, language: str, id: str) -> Context:
    """The same for every id, so it does not even tell whether the pad exists."""
    return {"pad_id": id}
