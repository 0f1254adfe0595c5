"""Seating players near their like, and away from those they have met."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations, islice, permutations

_NEIGHBOURS = 12
"""How many strangers further down the standings a player is first offered. The matching's cost grows with them."""
_MOST_SWAPS_WEIGHED = 40_000
_MOST_SWAPS = 400


class Meetings:
    """How often each two players have sat at one table."""

    def __init__(self, tables: Iterable[Sequence[int]]) -> None:
        self._times: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for table in tables:
            for player, other in permutations(table, 2):
                self._times[player][other] += 1

    def of(self, player: int, others: Iterable[int]) -> int:
        times = self._times[player]
        return sum([times.get(other, 0) for other in others])

    def repeats(self, tables: Iterable[Sequence[int]]) -> int:
        return sum(self.of(player, [other]) for table in tables for player, other in combinations(table, 2))


def in_pairs(points: dict[int, Fraction], met: Meetings) -> list[list[int]]:
    """Of an even number of players, given best first. There is a rematch only if every pairing has one."""
    order = list(points)
    neighbours = [order[index : index + 2] for index in range(0, len(order), 2)]
    if not met.repeats(neighbours):
        return neighbours
    near = [
        (player, other)
        for index, player in enumerate(order, 1)
        for other in islice((other for other in order[index:] if not met.of(player, [other])), _NEIGHBOURS)
    ]
    pairs = _cheapest(near, points, met)
    return pairs if len(pairs) == len(neighbours) else _cheapest(combinations(order, 2), points, met)


def _cheapest(allowed: Iterable[tuple[int, int]], points: dict[int, Fraction], met: Meetings) -> list[list[int]]:
    """As many pairs as can be made: with the fewest rematches, and then with the smallest gaps in points."""
    import networkx  # Slow to import, and most processes never pair anyone.

    halves = {player: int(2 * earned) for player, earned in points.items()}
    rematch = len(halves) * max(halves.values()) ** 2 + 1
    graph = networkx.Graph()
    for one, other in allowed:
        graph.add_edge(one, other, weight=rematch * met.of(one, [other]) + (halves[one] - halves[other]) ** 2)
    return _best_first(networkx.min_weight_matching(graph), list(points))


def in_groups(order: Sequence[int], sizes: Sequence[int], met: Meetings) -> list[list[int]]:
    """Tables are filled from the top, each seat with the best placed player who is least known there."""
    waiting, tables = list(order), []
    for size in sizes:
        table: list[int] = []
        while len(table) < size:
            table.append(min(waiting, key=lambda player: met.of(player, table)))
            waiting.remove(table[-1])
        tables.append(table)
    return _best_first(_untangled(tables, order, met), order)


def _untangled(tables: list[list[int]], order: Sequence[int], met: Meetings) -> list[list[int]]:
    """Swap players while somebody meets somebody again. No quick method is sure to be best, so the search is bounded.

    A swap that gains nothing is made too, since it may open the way to one that does, but is kept only if it did.
    """
    dice, best = random.Random(0), [list(table) for table in tables]
    position = {player: index for index, player in enumerate(order)}
    table_of = {player: table for table in tables for player in table}
    for _ in range(min(_MOST_SWAPS, _MOST_SWAPS_WEIGHED // len(order))):
        known = {player: met.of(player, table_of[player]) for player in order}
        if len(tables) < 2 or not any(known.values()):
            break
        player = dice.choice([player for player in order if known[player]])
        own = table_of[player]
        gains = {
            other: known[player]
            + known[other]
            + 2 * met.of(player, [other])
            - met.of(player, table_of[other])
            - met.of(other, own)
            for other in order
            if table_of[other] is not own
        }
        if (gain := max(gains.values())) < 0:
            continue
        choices = [other for other in gains if gains[other] == gain]
        nearest = sorted(choices, key=lambda other: abs(position[other] - position[player]))
        other = nearest[0] if gain else dice.choice(nearest[:_NEIGHBOURS])
        theirs = table_of[other]
        own[own.index(player)], theirs[theirs.index(other)] = other, player
        table_of[player], table_of[other] = theirs, own
        if gain:
            best = [list(table) for table in tables]
    return best


def _best_first(tables: Iterable[Iterable[int]], order: Sequence[int]) -> list[list[int]]:
    return sorted((sorted(table, key=order.index) for table in tables), key=lambda table: order.index(table[0]))
