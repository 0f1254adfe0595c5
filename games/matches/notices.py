"""The notices about a match, in words."""

from __future__ import annotations

from typing import ClassVar

from django.db.models import F

from games.models import Seat
from players.inbox.notices import DELETED_PLAYER, notices_of
from players.inbox.types import NoticeType
from players.models import Notice
from variants.catalogue import GAMES
from variants.words import Phrase


class MatchNotice(NoticeType):
    subject = "match"
    page = "/matches/{id}"
    words: ClassVar[Phrase]
    by_detail: ClassVar[dict[str, Phrase]] = {}

    def title(self, notice: Notice) -> Phrase:
        return GAMES[notice.game].title

    def text(self, notice: Notice) -> Phrase:
        name = notice.about.username if notice.about else ""
        words = self.by_detail.get(notice.detail, self.words)
        return words(game=self.title(notice), name=name or DELETED_PLAYER, detail=notice.detail)


class TurnNotice(MatchNotice):
    def is_still_news(self, notice: Notice) -> bool:
        """Until the turn that it tells of has been played."""
        later = notices_of(notice.player_id, after=notice.number).filter(match_id=notice.match_id)
        return is_to_move(notice.player_id, notice.subject) and not later.filter(type=Notice.Type.YOUR_TURN).exists()


def is_to_move(player_id: int, match_id: int) -> bool:
    return Seat.objects.filter(match_id=match_id, player_id=player_id, number=F("match__turn"), computer="").exists()


class Invited(MatchNotice):
    name = Notice.Type.INVITED
    words = Phrase("{name} invites you to play {game}.", "{name} приглашает вас сыграть: «{game}».")


class Declined(MatchNotice):
    name = Notice.Type.DECLINED
    words = Phrase("{name} declines to play {game}.", "«{game}»: {name} отказывается от матча.")


class Cancelled(MatchNotice):
    name = Notice.Type.CANCELLED
    words = Phrase("{name} calls off the match of {game}.", "«{game}»: {name} отменяет матч.")
    by_detail = {
        "expired": Phrase(
            "The match of {game} is off: the table did not fill in time.",
            "«{game}»: матч отменён, игроки не собрались вовремя.",
        )
    }


class MatchStarted(MatchNotice):
    name = Notice.Type.MATCH_STARTED
    words = Phrase("Your match of {game} has begun.", "«{game}»: матч начался.")


class YourTurn(TurnNotice):
    name = Notice.Type.YOUR_TURN
    words = Phrase("It is your turn in {game}.", "«{game}»: ваш ход.")


class Reminder(TurnNotice):
    name = Notice.Type.REMINDER
    words = Phrase("Your time to move in {game} is running out.", "«{game}»: время на ход истекает.")


class DealEnded(MatchNotice):
    name = Notice.Type.DEAL_ENDED
    words = Phrase("Deal {detail} of {game} is over.", "«{game}»: партия {detail} сыграна.")


class MatchEnded(MatchNotice):
    name = Notice.Type.MATCH_ENDED
    words = Phrase("Your match of {game} is over.", "«{game}»: матч окончен.")
    by_detail = {
        "win": Phrase("You win your match of {game}!", "«{game}»: матч окончен, вы победили!"),
        "draw": Phrase("Your match of {game} ends in a draw.", "«{game}»: матч окончен вничью."),
        "fool": Phrase(
            "Your match of {game} is over, and you are the fool.", "«{game}»: матч окончен, вы остались в дураках."
        ),
    }
