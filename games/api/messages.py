"""Table talk."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from games.matches.loading import visible_table
from games.models import Message as MessageRow
from games.talk.hearing import heard_by, shown
from games.talk.phrases import PHRASES
from games.talk.saying import say
from players.api import export
from players.http.answers import Answer
from players.http.endpoint import Endpoint, idempotent, route
from players.http.inputs import Input, Text, Whole, Word
from players.http.openapi import PlayerName, Shape, page_of
from players.http.paging import MAX_LIMIT, page_after


class MessagesQuery(Input):
    after = Whole(min_value=0, max_value=2**63 - 1, default=0, help_text="The last `id` you hold.")
    limit = Whole(min_value=1, max_value=MAX_LIMIT, default=MAX_LIMIT)


class NewMessage(Input):
    phrase = Text(help_text="A `code` from `GET /phrases`.")

    def validate_phrase(self, typed: str) -> str:
        """Not an enum in the schema, so that an app can say a phrase that is newer than itself."""
        return Word(list(PHRASES)).to_internal_value(typed)


class SetPhrase(Shape):
    code = serializers.CharField()
    text = serializers.CharField()


class Message(Shape):
    id = serializers.CharField()
    match = serializers.CharField()
    seat = serializers.IntegerField()
    player = PlayerName()
    phrase = serializers.CharField()
    text = serializers.CharField()
    created_at = serializers.DateTimeField()


class Phrases(Endpoint):
    open_methods = ("GET",)
    one_page = True

    @extend_schema(operation_id="listPhrases", responses=page_of(SetPhrase), tags=["messages"])
    def get(self, request: Request) -> Answer:
        """All that can be said at a table, in one page."""
        phrases = [{"code": code, "text": text.say(self.language)} for code, text in PHRASES.items()]
        return Answer({"results": phrases, "next": None})


class Messages(Endpoint):
    open_methods = ("GET",)

    @extend_schema(
        operation_id="listMessages", parameters=[MessagesQuery], responses=page_of(Message), tags=["messages"]
    )
    def get(self, request: Request, id: str) -> Answer:
        """What has been said at the table, oldest first."""
        query = self.query(MessagesQuery)
        table = visible_table(int(id), self.caller)
        rows = list(heard_by(self.caller, table.match.pk, query["after"])[: query["limit"] + 1])
        return Answer(page_after(request, rows, query["limit"], lambda row: shown(row, self.language)))

    @extend_schema(operation_id="sendMessage", request=NewMessage, responses={201: Message}, tags=["messages"])
    @idempotent
    def post(self, request: Request, id: str) -> Answer:
        """Say a set phrase. The others get a `message` notice, and the match's `version` stays as it is."""
        message = say(int(id), self.player, self.body(NewMessage)["phrase"])
        return Answer(shown(message, self.language), 201, resource=message.pk)

    def replayed_body(self, resource: str, **path: Any) -> Any:
        return shown(MessageRow.objects.select_related("player").get(pk=resource), self.language)


@export.section("messages", Message(many=True))
def _export_messages(asker: export.Asker) -> Iterator[dict[str, Any]]:
    return (shown(message, asker.language) for message in asker.player.messages.order_by("pk").iterator(export.CHUNK))


routes = [route("matches/{id}/messages", Messages), route("phrases", Phrases)]
