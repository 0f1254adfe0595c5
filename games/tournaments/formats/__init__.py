"""Pairing and standings, as pure functions of a `Field`. Nothing here knows Django, a clock or a match."""

from games.tournaments.formats.field import Format
from games.tournaments.formats.knockout import Knockout
from games.tournaments.formats.league import League
from games.tournaments.formats.swiss import Swiss

FORMATS: dict[str, Format] = {each.name: each for each in (League(), Swiss(), Knockout())}
