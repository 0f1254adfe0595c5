"""Blocks and reports."""

from __future__ import annotations

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from players import blocks
from players.http.answers import Answer
from players.http.endpoint import Endpoint, idempotent
from players.http.inputs import Input, Text
from players.http.openapi import PlayerName, Shape, page_of
from players.http.paging import PageQuery, page, read_cursor
from players.models import Report as ReportRow
from players.problems import invalid
from players.selectors import blocked_by, find_player, nobody_called, player_name


class NewReport(Input):
    username = Text()
    reason = Text(max_length=2000)


class Report(Shape):
    id = serializers.CharField()
    player = PlayerName()
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()


def report(row: ReportRow) -> dict[str, Any]:
    return {"id": str(row.pk), "player": player_name(row.reported), "reason": row.reason, "created_at": row.created_at}


class Blocks(Endpoint):
    @extend_schema(operation_id="listBlocks", parameters=[PageQuery], responses=page_of(PlayerName), tags=["accounts"])
    def get(self, request: Request) -> Answer:
        """The players whom the caller blocks."""
        query = self.query(PageQuery)
        rows = blocked_by(self.player.pk).filter(pk__gt=read_cursor(query, int) or 0)[: query["limit"] + 1]
        return Answer(page(request, list(rows), query["limit"], lambda row: row.pk, player_name))


class Reports(Endpoint):
    @extend_schema(operation_id="reportPlayer", request=NewReport, responses={201: Report}, tags=["accounts"])
    @idempotent
    def post(self, request: Request) -> Answer:
        """Tell the operator about a player, who is not told."""
        body = self.body(NewReport)
        other = find_player(body["username"])
        if other is None:
            raise invalid("username", nobody_called(body["username"]))
        row = blocks.report(self.player.pk, other, body["reason"])
        return Answer(report(row), 201, resource=row.pk)

    def again(self, resource: str, **path: Any) -> Any:
        return report(ReportRow.objects.select_related("reported").get(pk=resource))
