"""A club's part in an account's deletion."""

from games.models import Membership
from players.accounts import personal

personal.deleted(Membership, "player", exported_as=None)
