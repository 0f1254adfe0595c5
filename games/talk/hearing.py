"""Reading table talk."""

from __future__ import annotations

from typing import Any

from django.db.models import QuerySet

from games.models import Message
from games.talk.phrases import PHRASES
from players.models import Player
from players.selectors import blocked_with, player_name


def heard_by(player: Player | None, match_id: int, after: int) -> QuerySet[Message]:
    """Oldest first, and without what was said across a block."""
    said = Message.objects.filter(match_id=match_id, pk__gt=after).select_related("player").order_by("pk")
    return said if player is None else said.exclude(player__in=blocked_with(player.pk))


def shown(message: Message, language: str) -> dict[str, Any]:
    return {
        "id": str(message.pk),
        "match": str(message.match_id),
        "seat": message.seat,
        "player": player_name(message.player),
        "phrase": message.phrase,
        "text": PHRASES[message.phrase].say(language),
        "created_at": message.said_at,
    }
