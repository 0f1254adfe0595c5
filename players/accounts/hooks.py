"""What becomes of the rows of an account itself."""

from players.accounts import personal
from players.models import Block, IdempotencyKey, Notice, Report, Token

personal.deleted(Token, "player", exported_as="devices")
personal.deleted(IdempotencyKey, "player", exported_as=None)
personal.deleted(Notice, "player", exported_as="inbox")
personal.kept(Notice, "about", exported_as=None)
personal.deleted(Block, "player", exported_as="blocks")
personal.deleted(Block, "blocked", exported_as=None)
personal.deleted(Report, "reporter", exported_as="reports")
personal.kept(Report, "reported", exported_as=None)
