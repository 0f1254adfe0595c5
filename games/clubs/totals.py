"""Counting a club's match, in the transaction that finishes it. That is on the path of a move, so it is SQL."""

from __future__ import annotations

from games.matches.table import Table
from games.models import Seat
from games.models.clubs import TOTALS
from games.scores.boards import EVERY_GAME
from games.scores.standings import Credit
from players.core import db

_OWN = "club_id = %s AND player_id = %s AND game = %s"
_CARRY_OVER = (
    f"INSERT INTO games_runningtotal (club_id, player_id, game, ended_at, match_id, was_fool, {', '.join(TOTALS)})"
    f" SELECT %s, %s, %s, %s, %s, %s, {', '.join(f'coalesce(max({name}), 0)' for name in TOTALS)}"
    f" FROM (SELECT * FROM games_runningtotal WHERE {_OWN} AND (ended_at, match_id) < (%s, %s)"
    " ORDER BY ended_at DESC, match_id DESC LIMIT 1) previous"
)
# Two matches can commit in another order than they ended in, so this raises any later rows with the new one.
_RAISE = (
    f"UPDATE games_runningtotal SET {', '.join(f'{name} = {name} + %s' for name in TOTALS)}"
    f" WHERE {_OWN} AND (ended_at, match_id) >= (%s, %s)"
)


def count_match(table: Table, epaulettes: dict[int, int]) -> None:
    """Its players are locked. A match outside a club costs no statement."""
    match = table.match
    if match.club_id is None:
        return
    for seat in table.seats:
        if seat.player_id is None:
            continue
        counts = Credit(seat.outcome, epaulettes.get(seat.number, 0)).counts
        for game in (EVERY_GAME, match.game):
            row = [match.club_id, seat.player_id, game, seat.ended_at, match.pk]
            db.write(
                (_CARRY_OVER, [*row, seat.outcome == Seat.Outcome.FOOL, *row]),
                (_RAISE, [*(counts[name] for name in TOTALS), *row]),
            )
