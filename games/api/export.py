"""All that is stored about a player, as far as that player may see it."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

import msgspec
from django.http import FileResponse
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from games.api.messages import Message
from games.models import Match
from games.selectors import events, messages, profiles
from games.selectors.matches import match_view
from games.selectors.tables import tables_of
from games.table import Table
from players import notices, rates
from players.api.blocks import Report, report
from players.api.devices import device
from players.api.inbox import Notice
from players.api.me import Account, account
from players.http.endpoint import Endpoint
from players.http.openapi import PlayerName, Shape
from players.models import Player
from players.selectors import blocked_by, player_name

CHUNK = 100


def _objects(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.DictField(), help_text=help_text)


class Export(Shape):
    exported_at = serializers.DateTimeField()
    account = Account()
    profile = serializers.DictField(help_text="As `GET /players/{username}` has it.")
    devices = _objects("As `GET /tokens` has them, with `push_address`.")
    blocks = PlayerName(many=True)
    reports = Report(many=True)
    inbox = Notice(many=True)
    messages = Message(many=True)
    rating_changes = _objects("Each is `{game, match, rating, change}`.")
    matches = _objects("Each is `{match, record, events}`: the record if it is finished, and else the events so far.")


class MyExport(Endpoint):
    @extend_schema(operation_id="exportMe", responses=Export, tags=["accounts"])
    def get(self, request: Request) -> FileResponse:
        """All that is stored about the caller and that the caller may see."""
        rates.count_attempt(request._request, "export")
        # It is whole before any of it is sent, so a failure is an error and not half a file. The response closes it.
        file = tempfile.SpooledTemporaryFile(max_size=256 * 1024)  # noqa: SIM115
        _write(file, Player.objects.get(pk=self.player.pk), self.token_id, self.language)
        file.seek(0)
        return FileResponse(file, as_attachment=True, filename="durakpost-export.json", content_type="application/json")


def _write(file: IO[bytes], player: Player, token_id: int | None, language: str) -> None:
    """One JSON object. Its lists are read and written a little at a time, since they have no bound."""
    head = {"exported_at": timezone.now(), "account": account(player), "profile": profiles.profile(player, language)}
    file.write(msgspec.json.encode(head).removesuffix(b"}"))
    for name, rows in _lists(player, token_id, language).items():
        file.write(f',\n"{name}":['.encode())
        for index, row in enumerate(rows):
            file.write((b",\n" if index else b"\n") + msgspec.json.encode(row))
        file.write(b"]")
    file.write(b"}\n")


def _lists(player: Player, token_id: int | None, language: str) -> dict[str, Iterator[dict[str, Any]]]:
    return {
        "devices": (
            device(token, token_id) | {"push_address": token.push_address or None}
            for token in player.tokens.order_by("pk").iterator(CHUNK)
        ),
        "blocks": map(player_name, blocked_by(player.pk).iterator(CHUNK)),
        "reports": map(report, player.reports.select_related("reported").order_by("pk").iterator(CHUNK)),
        "inbox": (notices.shown(notice, language) for notice in notices.notices_of(player.pk).iterator(CHUNK)),
        "messages": (messages.shown(said, language) for said in player.messages.order_by("pk").iterator(CHUNK)),
        "rating_changes": (
            {"game": each.game, "match": str(each.ending.match_id), "rating": each.rating, "change": each.change}
            for each in profiles.rating_changes(player).iterator(CHUNK)
        ),
        "matches": (_match(table, player, language) for table in _tables(player)),
    }


def _tables(player: Player) -> Iterator[Table]:
    matches = Match.objects.filter(seats__player=player).order_by("pk").iterator(CHUNK)
    while chunk := list(islice(matches, CHUNK)):
        yield from tables_of(chunk)


def _match(table: Table, player: Player, language: str) -> dict[str, Any]:
    """A finished match has its record. Any other has only the events that the API shows this seat."""
    view = match_view(table, player, language)
    if table.match.status == Match.Status.FINISHED:
        return {"match": view, "record": events.record_of(table).to_json(), "events": None}
    so_far = events.shown(table, events.numbered(events.batches_after(table, 0)), player, language)
    return {"match": view, "record": None, "events": so_far}
