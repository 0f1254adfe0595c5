"""Blocks and reports."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from players.accounts import blocks
from players.api import export
from players.core.problems import invalid
from players.http.answers import Answer
from players.http.endpoint import Endpoint, idempotent, route
from players.http.inputs import Id, Input, Text
from players.http.openapi import PlayerName, Shape, page_of
from players.http.paging import PageQuery, page, read_cursor
from players.models import Report as ReportRow
from players.selectors import blocked_by, find_player, nobody_called, player_name, player_named


class NewReport(Input):
    username = Text()
    reason = Text(max_length=2000)
    match = Id(required=False, help_text="A match of that player's which the caller can see.")
    message = Id(required=False, help_text="A message from that player which the caller can read.")


class Report(Shape):
    id = serializers.CharField()
    player = PlayerName()
    reason = serializers.CharField()
    match = serializers.CharField(allow_null=True)
    message = serializers.CharField(allow_null=True)
    created_at = serializers.DateTimeField()


def report(row: ReportRow) -> dict[str, Any]:
    return {
        "id": str(row.pk),
        "player": player_name(row.reported),
        "reason": row.reason,
        "match": row.match_id and str(row.match_id),
        "message": row.message_id and str(row.message_id),
        "created_at": row.created_at,
    }


class Blocks(Endpoint):
    @extend_schema(operation_id="listBlocks", parameters=[PageQuery], responses=page_of(PlayerName), tags=["accounts"])
    def get(self, request: Request) -> Answer:
        """The players whom the caller blocks."""
        query = self.query(PageQuery)
        rows = blocked_by(self.player.pk).filter(pk__gt=read_cursor(query, int) or 0)[: query["limit"] + 1]
        return Answer(page(request, list(rows), query["limit"], lambda row: row.pk, player_name))


class OneBlock(Endpoint):
    @extend_schema(operation_id="blockPlayer", request=None, responses={204: None}, tags=["accounts"])
    def put(self, request: Request, username: str) -> Answer:
        """Stop invitations, pairing and messages between the caller and this player, both ways."""
        blocks.block(self.player.pk, player_named(username))
        return Answer(status=204)

    @extend_schema(operation_id="unblockPlayer", responses={204: None}, tags=["accounts"])
    def delete(self, request: Request, username: str) -> Answer:
        """Lift the caller's block. The other player's own block, if there is one, stays."""
        blocks.unblock(self.player.pk, player_named(username))
        return Answer(status=204)


class Reports(Endpoint):
    @extend_schema(operation_id="reportPlayer", request=NewReport, responses={201: Report}, tags=["accounts"])
    @idempotent
    def post(self, request: Request) -> Answer:
        """Tell the operator about a player, who is not told."""
        body = self.body(NewReport)
        other = find_player(body["username"])
        if other is None:
            raise invalid("username", nobody_called(body["username"]))
        row = blocks.report(self.player.pk, other, body["reason"], body.get("match"), body.get("message"))
        return Answer(report(row), 201, resource=row.pk)

    def replayed_body(self, resource: str, **path: Any) -> Any:
        return report(ReportRow.objects.select_related("reported").get(pk=resource))


@export.section("blocks", PlayerName(many=True))
def _export_blocks(asker: export.Asker) -> Iterator[dict[str, Any]]:
    return map(player_name, blocked_by(asker.player.pk).iterator(export.CHUNK))


@export.section("reports", Report(many=True))
def _export_reports(asker: export.Asker) -> Iterator[dict[str, Any]]:
    return map(report, asker.player.reports.select_related("reported").order_by("pk").iterator(export.CHUNK))


routes = [
    route("me/blocks/{username}", OneBlock),
    route("me/blocks", Blocks),
    route("reports", Reports),
]
