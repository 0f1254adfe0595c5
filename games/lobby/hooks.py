"""A player who is deleted leaves every table, and a block turns invitations down."""

from games.lobby import seating
from games.models import Seat
from players.accounts import personal
from players.models import Player

personal.kept(Seat, "player", exported_as="matches")


@personal.on_leave
def leave_tables(player: Player) -> bool:
    seating.leave_all(player)
    return not Seat.objects.filter(player=player, ended_at=None, left_reason="").exists()


@personal.on_block
def decline_invitations(player: Player, other: Player) -> None:
    seating.decline_invitations(player, other)
    seating.decline_invitations(other, player)
