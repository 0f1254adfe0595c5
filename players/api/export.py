"""All that is stored about a player, as far as that player may see it. Each feature's routes add their sections."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import IO, Any, NamedTuple, TypeAlias

import msgspec
from django.http import FileResponse
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from players.core import rates
from players.core.long_answers import long_answer
from players.http.endpoint import Endpoint, route
from players.http.openapi import Shape
from players.models import Player

CHUNK = 100
"""How many rows a section reads at a time."""


class Asker(NamedTuple):
    player: Player
    token_id: int | None
    language: str


Field: TypeAlias = "serializers.Field[Any, Any, Any, Any]"
Reader: TypeAlias = Callable[[Asker], object]
"""Gives a section's value, or an iterator for a list that has no bound."""

sections: dict[str, tuple[Field, Reader]] = {}


def section(name: str, shape: Field) -> Callable[[Reader], Reader]:
    def add(read: Reader) -> Reader:
        sections[name] = shape, read
        return read

    return add


def objects(help_text: str) -> serializers.ListField:
    """The shape of a list that the document describes in words."""
    return serializers.ListField(child=serializers.DictField(), help_text=help_text)


class Export(Shape):
    exported_at = serializers.DateTimeField()

    def get_fields(self) -> dict[str, Field]:
        return super().get_fields() | {name: deepcopy(shape) for name, (shape, _) in sections.items()}


class MyExport(Endpoint):
    @extend_schema(operation_id="exportMe", responses=Export, tags=["accounts"])
    @long_answer
    def get(self, request: Request) -> FileResponse:
        """All that is stored about the caller and that the caller may see."""
        rates.count_attempt(request._request, "export")
        # It is whole before any of it is sent, so a failure is an error and not half a file. The response closes it.
        file = tempfile.SpooledTemporaryFile(max_size=256 * 1024)  # noqa: SIM115
        _write(file, Asker(Player.objects.get(pk=self.player.pk), self.token_id, self.language))
        file.seek(0)
        return FileResponse(file, as_attachment=True, filename="durakpost-export.json", content_type="application/json")


def _write(file: IO[bytes], asker: Asker) -> None:
    """One JSON object. Its lists are read and written a little at a time."""
    file.write(b'{"exported_at":' + msgspec.json.encode(timezone.now()))
    for name, (_, read) in sections.items():
        file.write(f',\n"{name}":'.encode())
        if isinstance(value := read(asker), Iterator):
            file.write(b"[")
            for index, row in enumerate(value):
                file.write((b",\n" if index else b"\n") + msgspec.json.encode(row))
            file.write(b"]")
        else:
            file.write(msgspec.json.encode(value))
    file.write(b"}\n")


routes = [route("me/export", MyExport)]
