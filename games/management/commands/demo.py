"""`durakpost demo`."""

from __future__ import annotations

import time
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.demo import matches as demo
from games.demo import tournaments
from games.demo.clubs import sample_club
from games.demo.pads import sample_pads
from games.models import Heartbeat
from games.play.heartbeats import seen_lately

_MOST_MATCHES = 1000
_PAUSE = 0.15
"""Seconds between two matches for a running service to write in: one that waits for SQLite tries every 0.1 s."""


class Command(BaseCommand):
    help = "Add sample players, named sample-…, and public matches that they play over the past six weeks."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--matches", type=int, default=90, help="how many sample matches there should be in all (default: 90)"
        )

    def handle(self, *args: Any, matches: int, **options: Any) -> None:
        if not 1 <= matches <= _MOST_MATCHES:
            raise CommandError(f"--matches must be from 1 to {_MOST_MATCHES}, not {matches}.")
        call_command("migrate", verbosity=0, interactive=False)
        try:
            players = demo.sample_players()
        except demo.NameTaken as taken:
            raise CommandError(f"The name {taken} belongs to a real player, so nothing was added.") from None
        lacking = demo.schedule(players, matches)
        for number, at in tqdm(lacking, "Playing", unit="match", disable=not lacking):
            demo.play_sample(players, number, at, to_the_end=number < matches - max(1, matches // 15))
            if seen_lately(Heartbeat.Part.WEB):
                time.sleep(_PAUSE)
        sample_pads(players)
        club = sample_club(players)
        if matches >= tournaments.FEWEST_MATCHES:
            tournaments.sample_tournaments(players, _PAUSE if seen_lately(Heartbeat.Part.WEB) else 0)
        names = ", ".join(player.username for player in players)
        self.stdout.write(f"Added {len(lacking)} of {matches} sample matches. Their players: {names}.")
        self.stdout.write(f"To join the sample club, open /clubs/join/{club.invite_code} on the site.")
