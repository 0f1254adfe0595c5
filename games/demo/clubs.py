"""A sample club, with matches that its members really play, and a pad."""

from __future__ import annotations

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.clubs import members, terms
from games.demo.matches import play_sample
from games.demo.pads import sample_pad
from games.models import Club
from players.models import Player
from variants.catalogue import FEATURED

_MEMBERS = 5
_MATCHES = 7


def sample_club(players: list[Player]) -> Club:
    """The first player's club, which is founded if they have none."""
    founder, family = players[0], players[:_MEMBERS]
    if club := Club.objects.filter(memberships__player=founder).first():
        return club
    with transaction.atomic():
        club = terms.found(founder, {"name": "Sample kitchen table", "rules": {"game": FEATURED[1]}}).club
        for player in family[1:]:
            members.admit(club, player)
    for number in range(_MATCHES):
        days_ago = _MATCHES - 1 - number
        at = timezone.now() - timedelta(days=days_ago)
        play_sample(family, number, at, to_the_end=days_ago > 0, club_id=club.pk)
    sample_pad(FEATURED[2], family, club)
    return club
