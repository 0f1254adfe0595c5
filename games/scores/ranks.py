"""A rank without counting a board: each board keeps its players' values in a Fenwick tree.

Node `n` counts the players whose value is from `n` up to, but not including, `n` plus its lowest set bit. So the
players above any value are the sum of at most 31 nodes, however many players there are. One more win changes two nodes
on average, and the tree has no root for every match to wait on. A value of 0 is above nobody, and is in no node.
"""

from __future__ import annotations

from collections.abc import Iterator

_BEYOND_ANY_VALUE = 2**31


def nodes_holding(value: int) -> Iterator[int]:
    while value > 0:
        yield value
        value &= value - 1


def nodes_above(value: int) -> Iterator[int]:
    """Their spans cover every greater value exactly once."""
    node = value + 1
    while node < _BEYOND_ANY_VALUE:
        yield node
        node += node & -node
