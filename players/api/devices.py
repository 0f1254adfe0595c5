"""Devices: signing in and out, and where to push."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from players.accounts import notifications, tokens
from players.api import export
from players.api.accounts import Session, session
from players.api.fields import Password
from players.core import rates
from players.http.answers import Answer
from players.http.endpoint import Endpoint, route
from players.http.inputs import Input, Text
from players.http.openapi import Shape, page_of
from players.http.paging import PageQuery, page, read_cursor
from players.models import Token


class SignIn(Input):
    username = Text()
    password = Password()
    device = Text(default="", allow_blank=True, max_length=100, help_text="A name by which to know this token.")


class PushAddress(Input):
    token = serializers.RegexField(
        r"^[!-~]+$", max_length=1024, help_text="The device's registration token at Firebase Cloud Messaging."
    )


class Device(Shape):
    id = serializers.CharField()
    device = serializers.CharField()
    created_at = serializers.DateTimeField()
    push = serializers.BooleanField(help_text="Whether it has a push address.")
    current = serializers.BooleanField(help_text="Whether it is the token of this request.")


def device(token: Token, current_id: int | None) -> dict[str, Any]:
    return {
        "id": str(token.pk),
        "device": token.device,
        "created_at": token.created_at,
        "push": bool(token.push_address),
        "current": token.pk == current_id,
    }


class Tokens(Endpoint):
    open_methods = ("POST",)

    @property
    def authentication_classes(self) -> Any:  # type: ignore[override]
        """Signing in looks at no token, so an app that still holds a revoked one can do it."""
        return [] if getattr(self.request, "method", "") == "POST" else Endpoint.authentication_classes

    @extend_schema(operation_id="signIn", request=SignIn, responses={201: Session}, tags=["accounts"])
    def post(self, request: Request) -> Answer:
        """Sign in, and get a token for this device."""
        rates.count_attempt(request._request, "sign-in")
        return session(*tokens.sign_in(**self.body(SignIn)))

    @extend_schema(operation_id="listTokens", parameters=[PageQuery], responses=page_of(Device), tags=["accounts"])
    def get(self, request: Request) -> Answer:
        """The caller's devices, oldest first."""
        query = self.query(PageQuery)
        rows = self.player.tokens.filter(pk__gt=read_cursor(query, int) or 0).order_by("pk")[: query["limit"] + 1]
        return Answer(
            page(request, list(rows), query["limit"], lambda row: row.pk, lambda row: device(row, self.token_id))
        )


class OneToken(Endpoint):
    @extend_schema(operation_id="revokeToken", responses={204: None}, tags=["accounts"])
    def delete(self, request: Request, id: str) -> Answer:
        """Sign a device out. Its push address goes too."""
        tokens.revoke(self.player.pk, int(id))
        return Answer(status=204)


class CurrentToken(Endpoint):
    @extend_schema(operation_id="signOut", responses={204: None}, tags=["accounts"])
    def delete(self, request: Request) -> Answer:
        """Sign this device out. Its push address goes too."""
        tokens.revoke(self.player.pk, self.token_id or 0)
        return Answer(status=204)


class Push(Endpoint):
    @extend_schema(operation_id="setPushAddress", request=PushAddress, responses={204: None}, tags=["inbox"])
    def put(self, request: Request) -> Answer:
        """Have notices pushed to this device. Send it again whenever Firebase gives the app a new token."""
        notifications.set_push_address(self.player.pk, self.token_id or 0, self.body(PushAddress)["token"])
        return Answer(status=204)

    @extend_schema(operation_id="removePushAddress", responses={204: None}, tags=["inbox"])
    def delete(self, request: Request) -> Answer:
        """Stop pushing to this device."""
        notifications.set_push_address(self.player.pk, self.token_id or 0, "")
        return Answer(status=204)


@export.section("devices", export.objects("As `GET /tokens` has them, with `push_address`."))
def _export_devices(asker: export.Asker) -> Iterator[dict[str, Any]]:
    for token in asker.player.tokens.order_by("pk").iterator(export.CHUNK):
        yield device(token, asker.token_id) | {"push_address": token.push_address or None}


routes = [
    route("tokens", Tokens),
    route("tokens/current", CurrentToken),
    route("tokens/{id}", OneToken),
    route("me/push", Push),
]
