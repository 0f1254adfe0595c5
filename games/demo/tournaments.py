"""Sample tournaments, whose matches are really played: one of each format, and one to join."""

from __future__ import annotations

import random
import time

from django.db import transaction

from games.demo.matches import LONGEST_CLOCK, play
from games.matches.loading import any_table
from games.models import Match
from games.tournaments import entering, running
from games.tournaments.terms import Terms
from players.models import Player
from variants.catalogue import GAMES

FEWEST_MATCHES = 30
"""A demo that is smaller has no tournaments, which would be most of it."""
_SAMPLES = (
    # The name, the format, seats at a table, players, and waves of matches to play.
    ("Sample knockout", "knockout", 2, 6, 9),
    ("Sample league", "league", 2, 5, 9),
    ("Sample Swiss", "swiss", 3, 9, 2),
    ("Sample open", "swiss", 2, 3, 0),
)


def sample_tournaments(players: list[Player], pause: float = 0) -> None:
    """Those that the first player does not have yet, with so many seconds between two matches."""
    organiser, game = players[0], max(GAMES.values(), key=lambda game: len(game.twists))
    for name, format, table_size, count, waves in _SAMPLES:
        if not organiser.tournaments.filter(name=name).exists():
            terms = Terms(name, format, {"game": game.name}, LONGEST_CLOCK, table_size, max_players=16)
            _hold(terms, players, count, waves, pause)


def _hold(terms: Terms, players: list[Player], count: int, waves: int, pause: float) -> None:
    dice, tournament = random.Random(terms.name), entering.create(players[0], terms)
    for player in dice.sample(players, count):
        entering.join(tournament.pk, player)
    if waves:
        entering.start(tournament.pk, players[0])
    for _ in range(waves):
        running.advance(tournament.pk, seconds=60)
        for match_id in list(tournament.matches.filter(status=Match.Status.ACTIVE).values_list("pk", flat=True)):
            with transaction.atomic():
                play(any_table(match_id), players, dice, None)
            time.sleep(pause)
    running.advance(tournament.pk, seconds=60)
