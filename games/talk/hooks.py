"""Talk is told in notices, and deleted with its author."""

from games.matches.notices import MatchNotice
from games.models import Message
from games.talk.phrases import PHRASES
from players.accounts import personal
from players.models import Notice
from variants.words import Phrase

personal.deleted(Message, "player", exported_as="messages")


class MessageNotice(MatchNotice):
    name = Notice.Type.MESSAGE
    words = Phrase("{name} says in {game}: “{detail}”", "«{game}»: {name} говорит: «{detail}»")

    def text(self, notice: Notice) -> Phrase:
        return super().text(notice)(detail=PHRASES.get(notice.detail, notice.detail))
