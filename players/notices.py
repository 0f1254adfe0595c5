"""Reading an inbox, and putting its notices into words."""

from __future__ import annotations

from typing import Any

from django.db.models import F, QuerySet
from django.db.models.functions import Greatest, Least

from players.models import Notice, Player
from players.phrases import PHRASES
from players.selectors import player_name
from variants.catalogue import GAMES
from variants.words import Phrase


def notices_of(player_id: int, after: int = 0) -> QuerySet[Notice]:
    return Notice.objects.filter(player_id=player_id, number__gt=after).select_related("about").order_by("number")


def marks_of(player_id: int) -> dict[str, int]:
    last, read = Player.objects.values_list("last_notice", "read_notice").get(pk=player_id)
    return {"last_id": last, "read_up_to": read, "unread": last - read}


def mark_read(player_id: int, up_to: int) -> None:
    """The mark never moves back, since devices report in any order, and never past the last notice."""
    Player.objects.filter(pk=player_id).update(read_notice=Greatest(F("read_notice"), Least(F("last_notice"), up_to)))


def shown(notice: Notice, language: str) -> dict[str, Any]:
    return {
        "id": notice.number,
        "type": notice.type,
        "match": str(notice.match_id),
        "game": notice.game,
        "text": text_of(notice).say(language),
        "about": None if notice.about is None else player_name(notice.about),
        "created_at": notice.created_at,
    }


def title_of(notice: Notice) -> Phrase:
    return GAMES[notice.game].title


def text_of(notice: Notice) -> Phrase:
    text = _BY_DETAIL.get((notice.type, notice.detail)) or _BY_TYPE[notice.type]
    name = notice.about.username if notice.about else ""
    return text(game=title_of(notice), name=name or DELETED_PLAYER, detail=PHRASES.get(notice.detail, notice.detail))


DELETED_PLAYER = Phrase("Deleted player", "Удалённый игрок")
_BY_TYPE: dict[str, Phrase] = {
    Notice.Type.INVITED: Phrase("{name} invites you to play {game}.", "{name} приглашает вас сыграть: «{game}»."),
    Notice.Type.DECLINED: Phrase("{name} declines to play {game}.", "«{game}»: {name} отказывается от матча."),
    Notice.Type.CANCELLED: Phrase("{name} calls off the match of {game}.", "«{game}»: {name} отменяет матч."),
    Notice.Type.MATCH_STARTED: Phrase("Your match of {game} has begun.", "«{game}»: матч начался."),
    Notice.Type.YOUR_TURN: Phrase("It is your turn in {game}.", "«{game}»: ваш ход."),
    Notice.Type.REMINDER: Phrase("Your time to move in {game} is running out.", "«{game}»: время на ход истекает."),
    Notice.Type.DEAL_ENDED: Phrase("Deal {detail} of {game} is over.", "«{game}»: партия {detail} сыграна."),
    Notice.Type.MATCH_ENDED: Phrase("Your match of {game} is over.", "«{game}»: матч окончен."),
    Notice.Type.MESSAGE: Phrase("{name} says in {game}: “{detail}”", "«{game}»: {name} говорит: «{detail}»"),
}
_BY_DETAIL: dict[tuple[str, str], Phrase] = {
    (Notice.Type.CANCELLED, "expired"): Phrase(
        "The match of {game} is off: the table did not fill in time.",
        "«{game}»: матч отменён, игроки не собрались вовремя.",
    ),
    (Notice.Type.MATCH_ENDED, "win"): Phrase("You win your match of {game}!", "«{game}»: матч окончен, вы победили!"),
    (Notice.Type.MATCH_ENDED, "draw"): Phrase("Your match of {game} ends in a draw.", "«{game}»: матч окончен вничью."),
    (Notice.Type.MATCH_ENDED, "fool"): Phrase(
        "Your match of {game} is over, and you are the fool.", "«{game}»: матч окончен, вы остались в дураках."
    ),
}
