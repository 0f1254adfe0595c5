"""A player who is deleted or suspended leaves every table, and a block parts two who wait at one."""

from games.lobby import leaving
from games.models import Invitation, Seat
from players.accounts import personal
from players.models import Player

personal.kept(Seat, "player", exported_as="matches")
personal.deleted(Invitation, "sender", exported_as=None)
personal.deleted(Invitation, "receiver", exported_as=None)


@personal.on_leave
def leave_tables(player: Player) -> bool:
    leaving.leave_all(player)
    return not Seat.objects.filter(player=player, ended_at=None, left_reason="").exists()


@personal.on_block
def part_at_tables(player: Player, other: Player) -> None:
    leaving.decline_invitations(player, other)
    leaving.decline_invitations(other, player)
    leaving.part(player, other)
