"""A player's pads are deleted with the account, but for a club's, which are its history."""

from games.models.pads import Pad, PadSeat
from players.accounts import personal
from players.models import Player

personal.kept(Pad, "creator", exported_as="pads")
personal.kept(PadSeat, "player", exported_as="pads")


@personal.on_leave
def delete_own_pads(player: Player) -> bool:
    player.pads.filter(club=None).delete()
    return True
