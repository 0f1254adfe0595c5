"""Talk is told in notices, can be cited in a report, and is deleted with its author."""

from games.models import Message, ReadMark
from games.talk import notices
from players.accounts import personal

__all__ = ["notices"]

personal.deleted(Message, "player", exported_as="messages")
personal.deleted(ReadMark, "player", exported_as=None)
