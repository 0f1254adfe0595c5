"""What has yet to go out to a player goes with the account."""

from players.accounts import personal
from players.models import Delivery

personal.deleted(Delivery, "player", exported_as=None)
