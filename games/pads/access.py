"""Who sees a pad, and who writes on it. A club's pad is for its present members only, even if one who left began it."""

from __future__ import annotations

from django.db.models import Prefetch, Q, QuerySet

from games.clubs.access import organises
from games.models import Membership
from games.models.pads import Pad, PadSeat
from games.pads.sheet import Sheet
from players.core.problems import not_found
from players.models import Player


def all_pads() -> QuerySet[Pad]:
    seats = Prefetch("seats", PadSeat.objects.select_related("player"))
    return Pad.objects.select_related("club").prefetch_related(seats)


def visible_pads(player: Player) -> QuerySet[Pad]:
    clubs = Membership.objects.filter(player=player).values("club")
    return all_pads().filter(Q(club=None, creator=player) | Q(club__in=clubs))


def own_pads(player: Player) -> QuerySet[Pad]:
    """Those that the player began or sits at, and still sees."""
    begun, sat_at = Pad.objects.filter(creator=player), PadSeat.objects.filter(player=player)
    return visible_pads(player).filter(pk__in=begun.values("pk").union(sat_at.order_by().values("pad")))


def visible_sheet(pad_id: int, player: Player, *, lock: bool = False) -> Sheet:
    pads = visible_pads(player).filter(pk=pad_id)
    pad = (pads.select_for_update(no_key=True, of=("self",)) if lock else pads).first()
    if pad is None:
        raise not_found()
    return Sheet(pad)


def may_write(sheet: Sheet, player: Player) -> bool:
    """Of those who see the pad."""
    return player.pk in (sheet.pad.creator_id, *[seat.player_id for seat in sheet.seats])


def may_delete(sheet: Sheet, player: Player) -> bool:
    return may_write(sheet, player) or organises(sheet.pad.club_id, player)
