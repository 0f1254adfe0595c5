"""The inbox."""

from __future__ import annotations

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from players import notices, waiting
from players.http.answers import Answer
from players.http.endpoint import Endpoint
from players.http.inputs import Input
from players.http.openapi import PlayerName, Shape, page_of
from players.http.paging import MAX_LIMIT, page_after
from players.models import Notice as NoticeRow

MAX_ID = 2**31 - 1


class InboxQuery(Input):
    after = serializers.IntegerField(min_value=0, max_value=MAX_ID, default=0, help_text="The last `id` that you hold.")
    wait = serializers.FloatField(
        min_value=0, max_value=60, default=0, help_text="Seconds to wait for a notice, if there is none after that."
    )
    limit = serializers.IntegerField(min_value=1, max_value=MAX_LIMIT, default=MAX_LIMIT)


class MarkRead(Input):
    up_to = serializers.IntegerField(min_value=0, max_value=MAX_ID)


class Notice(Shape):
    id = serializers.IntegerField(help_text="Counts from 1 for each player, with no gaps.")
    type = serializers.CharField(help_text=f"So far: {', '.join(NoticeRow.Type.values)}.")
    match = serializers.CharField()
    game = serializers.CharField()
    text = serializers.CharField()
    about = PlayerName(allow_null=True, help_text="Who invited, declined, cancelled or spoke.")
    created_at = serializers.DateTimeField()


class InboxMarks(Shape):
    last_id = serializers.IntegerField(help_text="Of the newest notice in the inbox, which may be past this page.")
    read_up_to = serializers.IntegerField()
    unread = serializers.IntegerField()


class Inbox(Endpoint):
    @extend_schema(
        operation_id="listNotices",
        parameters=[InboxQuery],
        responses=page_of(Notice, **InboxMarks().get_fields()),
        tags=["inbox"],
    )
    def get(self, request: Request) -> Answer:
        """Notices of all the caller's matches, oldest first."""
        query = self.query(InboxQuery)
        if query["wait"]:
            waiting.watch(request._request, waiting.inbox_topic(self.player.pk))
        rows = list(notices.notices_of(self.player.pk, query["after"])[: query["limit"] + 1])
        if not rows and query["wait"] and waiting.park(request._request, query["wait"], self.player.pk):
            return Answer()
        page = page_after(request, rows, query["limit"], lambda row: notices.shown(row, self.language))
        return Answer(page | notices.marks_of(self.player.pk))


class InboxRead(Endpoint):
    @extend_schema(operation_id="markNoticesRead", request=MarkRead, responses=InboxMarks, tags=["inbox"])
    def put(self, request: Request) -> Answer:
        """Mark notices as read, on all devices. A notice that has been read is neither pushed nor mailed."""
        notices.mark_read(self.player.pk, self.body(MarkRead)["up_to"])
        return Answer(notices.marks_of(self.player.pk))
