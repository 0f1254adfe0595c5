"""Raising standings and headcounts. Both take `ON CONFLICT` with a sum, which the ORM cannot say."""

from __future__ import annotations

from collections.abc import Sequence

from games.boards import Board
from games.models.records import COUNTS
from players import db

_BOARD = ", ".join(Board._fields)
_LINE = f"player_id, {_BOARD}"
_HEADCOUNTS_AT_ONCE = 12
"""Each number of rows is another statement to keep prepared."""


def raise_standings(lines: Sequence[db.Row]) -> list[db.Row]:
    """A line is a player's id, a board, and the `COUNTS` to add.

    Each comes back as the player's id, the board without its `until`, the rating, and the new counts.
    """
    if not lines:
        return []
    sql, params = _upsert("games_standing", _LINE, COUNTS, lines, _sums("games_standing", COUNTS))
    return db.run(f"{sql} RETURNING player_id, period, pool, game, rating, {', '.join(COUNTS)}", params)


def set_ratings(ratings: Sequence[tuple[int, Board, int]]) -> None:
    """Each is a player's id, a board on which the player stands, and the rating."""
    if ratings:
        lines = [(player_id, *board, *[0] * len(COUNTS), rating) for player_id, board, rating in ratings]
        db.write(_upsert("games_standing", _LINE, [*COUNTS, "rating"], lines, "rating = excluded.rating"))


def raise_headcounts(rows: Sequence[db.Row]) -> None:
    """A row is a board, a measure, a node, and the players to add. They are locked in the order given."""
    key, sums = f"{_BOARD}, measure, node", _sums("games_headcount", ["players"])
    for first in range(0, len(rows), _HEADCOUNTS_AT_ONCE):
        db.write(_upsert("games_headcount", key, ["players"], rows[first : first + _HEADCOUNTS_AT_ONCE], sums))


def _sums(table: str, counts: Sequence[str]) -> str:
    return ", ".join(f"{count} = {table}.{count} + excluded.{count}" for count in counts)


def _upsert(table: str, key: str, columns: Sequence[str], rows: Sequence[db.Row], update: str) -> db.Statement:
    values = ", ".join([db.marks(rows[0])] * len(rows))
    return (
        f"INSERT INTO {table} ({key}, {', '.join(columns)}) VALUES {values} ON CONFLICT ({key}) DO UPDATE SET {update}",
        [value for row in rows for value in row],
    )
