"""How long pairing a round of 256 players takes, at its slowest over whole tournaments. It needs no server."""

from __future__ import annotations

import random
import time
from dataclasses import replace

from benchmarks.rig.options import Options
from benchmarks.rig.report import require, row
from games.tournaments.formats import FORMATS
from games.tournaments.formats.field import Field
from games.tournaments.formats.mixing import Meetings
from games.tournaments.terms import MOST_ROUNDS
from variants.deal import ranked

PLAYERS = 256
TOURNAMENTS = (("swiss", 2), ("swiss", 4), ("swiss", 6), ("knockout", 2))


def run(options: Options) -> None:
    """In processor time. A `swiss` has the most rounds that it may, since the last are the hardest to pair."""
    for name, table_size in TOURNAMENTS:
        format, dice = FORMATS[name], random.Random(1)
        field, seconds, repeats = Field(PLAYERS, table_size, min(MOST_ROUNDS, 10 * options.rounds)), [], 0
        while True:
            began = time.process_time()
            sittings = format.next_sittings(field)
            seconds.append(time.process_time() - began)
            if not sittings:
                break
            repeats += Meetings(each.players for each in field.sittings).repeats(each.players for each in sittings)
            # The better seed tends to be placed higher, so the strong keep meeting near the top.
            played = [
                replace(each, places=each.places or tuple(ranked([dice.gauss(seed, 64) for seed in each.players])))
                for each in sittings
            ]
            field = replace(field, sittings=[*field.sittings, *played])
        require(field.round > 1, f"The `{name}` made no rounds.")
        measure = f"slowest of {field.round} rounds, {PLAYERS} players, `{name}` at tables of {table_size}"
        row(measure, f"{max(seconds):.2f} s, with {repeats} repeated meetings in all")
