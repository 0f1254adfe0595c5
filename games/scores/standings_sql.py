"""Raising standings and headcounts. Both take `ON CONFLICT` with a sum, which the ORM cannot say."""

from __future__ import annotations

from collections.abc import Sequence

from games.models.scores import COUNTS
from games.scores.boards import Board
from players.core import db

_BOARD = ", ".join(Board._fields)
_LINE = f"player_id, {_BOARD}"
_ROWS_A_STATEMENT = 2000
"""More than any match needs, and within what SQLite takes as parameters."""
_HEADCOUNT_ARRAYS = "unnest(%s::date[], %s::text[], %s::text[], %s::text[], %s::text[], %s::int[], %s::int[])"
"""As arrays, any number of rows is one prepared statement."""


def raise_standings(lines: Sequence[db.Row]) -> list[db.Row]:
    """A line is a player's id, a board, and the `COUNTS` to add.

    Each comes back as the player's id, the board without its `until`, the rating, and the new counts.
    """
    if not lines:
        return []
    sql, params = _upsert("games_standing", _LINE, COUNTS, _values(lines), _sums("games_standing", COUNTS))
    return db.run(f"{sql} RETURNING player_id, period, pool, game, rating, {', '.join(COUNTS)}", params)


def set_ratings(ratings: Sequence[tuple[int, Board, int]]) -> None:
    """Each is a player's id, a board on which the player stands, and the rating."""
    if ratings:
        lines = [(player_id, *board, *[0] * len(COUNTS), rating) for player_id, board, rating in ratings]
        db.write(_upsert("games_standing", _LINE, [*COUNTS, "rating"], _values(lines), "rating = excluded.rating"))


def raise_headcounts(rows: Sequence[db.Row]) -> None:
    """A row is a board, a measure, a node, and the players to add. They are locked in the order given."""
    key, sums = f"{_BOARD}, measure, node", _sums("games_headcount", ["players"])
    for first in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[first : first + _ROWS_A_STATEMENT]
        if db.on_postgresql():
            given: db.Statement = f"SELECT * FROM {_HEADCOUNT_ARRAYS}", [list(each) for each in zip(*some, strict=True)]
        else:
            given = _values(some)
        db.write(_upsert("games_headcount", key, ["players"], given, sums))


def _sums(table: str, counts: Sequence[str]) -> str:
    return ", ".join(f"{count} = {table}.{count} + excluded.{count}" for count in counts)


def _values(rows: Sequence[db.Row]) -> db.Statement:
    return f"VALUES {', '.join([db.marks(rows[0])] * len(rows))}", [value for row in rows for value in row]


def _upsert(table: str, key: str, columns: Sequence[str], rows: db.Statement, update: str) -> db.Statement:
    sql, params = rows
    return f"INSERT INTO {table} ({key}, {', '.join(columns)}) {sql} ON CONFLICT ({key}) DO UPDATE SET {update}", params
