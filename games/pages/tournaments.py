"""The tournaments' shells."""

from __future__ import annotations

from django.http import HttpRequest

from games.models.tournaments import Tournament
from games.pages.frame import Context, page


@page("tournaments.html")
def tournaments(request: HttpRequest, language: str) -> Context:
    return {}


@page("tournament.html")
def tournament(request: HttpRequest, language: str, id: str) -> Context:
    """A public one is named, for a link's preview. A club's shell does not even tell whether it exists."""
    name = Tournament.objects.filter(pk=int(id), public=True).values_list("name", flat=True).first()
    return {"tournament_id": id, "name": name}
