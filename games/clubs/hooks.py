"""What clubs hear of: an account that is deleted or suspended."""

from games.clubs import members
from games.models.clubs import Membership, Removal, RunningTotal
from players.accounts import personal
from players.models import Player

personal.deleted(Membership, "player", exported_as=None)
personal.deleted(Removal, "player", exported_as=None)
personal.kept(RunningTotal, "player", exported_as=None)


@personal.on_leave
def leave_clubs(player: Player) -> bool:
    members.leave_all(player)
    return True


@personal.on_suspension
def hand_over_clubs(player: Player) -> bool:
    members.hand_over_all(player)
    return True
