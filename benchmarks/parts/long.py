"""A move late in a long match, against one in its first deal."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from statistics import mean, median

from benchmarks.rig import copies, load, originals, servers
from benchmarks.rig.options import Options
from benchmarks.rig.originals import Original
from benchmarks.rig.report import figure, ms, row
from benchmarks.rig.scripts import Script, check_stored
from variants.catalogue import make_rules

DEALS = (1, 50)


def run(options: Options) -> None:
    dice = random.Random(0)
    with servers.database() as url:
        played = [[_at_deal(deal, dice) for _ in range(options.originals // 8)] for deal in DEALS]
        count = math.ceil(options.samples / min(mean(len(each.steps) for each in side) for side in played))
        count += len(played[0])
        players = [player.pk for player in originals.sign_up(4 * count)]
        first, early = copies.deal_out(played[0], count, players[::2], dice)
        second, late = copies.deal_out(played[1], count, players[1::2], dice, first_id=first[-1].id + 1)
        copies.store(first + second)
        copies.settle_down()
        pairs = list(zip(_requests(early, options.samples), _requests(late, options.samples), strict=True))
        with servers.deployed(url, webs=1) as service:
            timed = load.times(service.ports[0], [request for pair in pairs for request in pair])
        check_stored(early + late)
    medians = median(timed[::2]), median(timed[1::2])
    for deal, seconds in zip(DEALS, medians, strict=True):
        row(f"a move in deal {deal}, median of {len(pairs):,}", ms(seconds))
    figure(f"a move in deal {DEALS[1]}, against one in deal {DEALS[0]}", medians[1] / medians[0], "×")


def _at_deal(deal: int, dice: random.Random) -> Original:
    """A match that has been played up to this deal, with the steps of this deal alone."""
    while True:
        original = originals.start(make_rules("mau-mau", options={"target": 1000}), dice)
        steps = [step for step in original.steps if step.deal == deal]
        if steps and original.steps[-1].deal > deal:
            return original.after(original.steps.index(steps[0]))._replace(steps=steps)


def _requests(scripts: Sequence[Script], count: int) -> list[bytes]:
    """Deal after deal from start to end, so that both sides have the same mix of moves."""
    requests: list[bytes] = []
    for script in scripts:
        while not script.over and len(requests) < count:
            requests.append(script.next_request())
    return requests
