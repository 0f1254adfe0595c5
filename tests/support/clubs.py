"""Clubs, and matches in them whose results a test names beforehand."""

from unittest import mock

from games.models import Match
from tests.support.results import ended


def found(organiser, *members, name="Kitchen", **terms):
    """The club as its organiser first saw it, with its `path`."""
    club = organiser.post("/clubs", {"name": name, **terms}, expect=201)
    for member in members:
        join(member, club)
    return club | {"path": f"/clubs/{club['id']}"}


def join(player, club, expect=200):
    return player.post("/clubs/join", {"code": club["invite_code"]}, expect=expect)


def ended_in(club, *seated, **more):
    """As `ended`, in a club."""
    create = Match.objects.create
    with mock.patch.object(Match.objects, "create", lambda **columns: create(club_id=club["id"], **columns)):
        return ended(*seated, rated=False, public=False, **more)
