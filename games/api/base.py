"""What the views of a match share."""

from __future__ import annotations

from typing import Any

from drf_spectacular.utils import OpenApiResponse

from games.api import shapes
from games.matches.loading import any_table, visible_table
from games.matches.table import Table
from games.matches.view import match_view
from players.http.answers import Answer
from players.http.endpoint import Endpoint
from players.http.errors import MEDIA_TYPE

CONFLICT = {(409, MEDIA_TYPE): OpenApiResponse(shapes.MatchProblem, "The match is not as the caller thought.")}
UNCHANGED = {304: OpenApiResponse(description="The `ETag` sent is still that of the answer.")}


class MatchEndpoint(Endpoint):
    def table(self, id: str) -> Table:
        return visible_table(int(id), self.caller)

    def show(self, table: Table, status: int = 200) -> Answer:
        return Answer(match_view(table, self.caller, self.language), status, resource=table.match.pk)

    def replayed_body(self, resource: str, **path: Any) -> Any:
        return match_view(any_table(int(resource)), self.caller, self.language)
