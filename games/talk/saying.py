"""Saying a set phrase to the table. It changes nothing of the match, and so leaves its version alone."""

from __future__ import annotations

import math
from datetime import timedelta

from django.utils import timezone

from games.matches.refusals import own_seat
from games.models import Message, Seat
from games.play.change import changing
from players.core.problems import Problem
from players.models import Notice, Player
from players.selectors import blocked_with
from variants.words import Phrase

PER_MINUTE = 10
PER_MATCH = 200


def say(match_id: int, player: Player, phrase: str) -> Message:
    with changing(match_id, player) as change:
        seat = own_seat(change.table, player)
        if seat.state != Seat.State.TAKEN:
            raise Problem(403, "not_seated", _JOIN_FIRST)
        others = [other for other in change.table.seats if other is not seat and other.player_id is not None]
        blocked = blocked_with(player.pk)
        listeners = [other for other in others if other.player_id not in blocked]
        if others and not listeners:
            raise Problem(403, "blocked", _BLOCKED)
        _check_not_flooding(match_id, player)
        change.notify(Notice.Type.MESSAGE, listeners, about=player, detail=phrase)
        return Message.objects.create(match_id=match_id, player=player, seat=seat.number, phrase=phrase)


def _check_not_flooding(match_id: int, player: Player) -> None:
    said = Message.objects.filter(match_id=match_id, player=player).order_by("-pk")
    times = list(said.values_list("said_at", flat=True))
    if len(times) >= PER_MATCH:
        raise Problem(409, "too_many_messages", _SAID_ENOUGH(most=PER_MATCH))
    if len(times) >= PER_MINUTE:
        wait = math.ceil((times[PER_MINUTE - 1] + timedelta(minutes=1) - timezone.now()).total_seconds())
        if wait > 0:
            raise Problem(429, "rate_limited", _TOO_FAST(n=wait), {"Retry-After": str(wait)})


_JOIN_FIRST = Phrase("Join the match before you speak.", "Сначала сядьте за стол.")
_BLOCKED = Phrase(
    "Nobody at this table can hear you, because of a block.", "Из-за блокировки за этим столом вас никто не услышит."
)
_SAID_ENOUGH = Phrase(
    "A player can send {most} messages in one match.",
    "За один матч можно отправить {most} {most:сообщение|сообщения|сообщений}.",
)
_TOO_FAST = Phrase(
    "That is a lot of talk. Wait {n} {n:second|seconds}.",
    "Слишком много сообщений. Подождите {n} {n:секунду|секунды|секунд}.",
)
