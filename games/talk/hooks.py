"""Talk is told in notices, can be cited in a report, and is deleted with its author."""

from games.matches.loading import any_table
from games.models import Message, ReadMark
from games.talk import notices
from games.talk.hearing import words_of
from players.accounts import personal
from players.models import Player

__all__ = ["notices"]

personal.deleted(Message, "player", exported_as="messages")
personal.deleted(ReadMark, "player", exported_as=None)


@personal.cite_message
def cite_message(reporter: Player, reported: Player, message_id: int) -> str | None:
    """Across a block too: people block first and report afterwards."""
    message = Message.objects.filter(pk=message_id, player=reported).first()
    if message is None or not any_table(message.match_id).is_visible_to(reporter):
        return None
    words = words_of(message)
    return words if isinstance(words, str) else words.say("en")
