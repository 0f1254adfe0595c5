"""What the move that ends a deal or a match reads and writes besides. About one move in twenty is such a move."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from games.models import Deal, DealScore, Ending, Meeting, RatingChange
from games.scores.skills import Skill
from players.core import db
from players.core.db.columns import Insert

NEW_DEAL = Insert(Deal)
NEW_DEAL_SCORE = Insert(DealScore, deal_id="(SELECT id FROM games_deal WHERE match_id = %s AND number = %s)")
NEW_RATING = Insert(RatingChange)
NEW_MEETING = Insert(Meeting)
_NEW_ENDING = Insert(Ending)


def add_ending(match_id: int) -> int:
    sql, params = _NEW_ENDING(match_id=match_id, company=None)
    return int(db.run(f"{sql} RETURNING id", params)[0][0])


def set_lineup(ending_id: int, lineup: int) -> None:
    db.write(("UPDATE games_ending SET company = %s WHERE id = %s", [lineup, ending_id]))


def set_title(player_ids: Sequence[int], fool: bool) -> None:
    if player_ids:
        sql = f"UPDATE players_player SET fool = %s WHERE fool <> %s AND id IN {db.marks(player_ids)}"
        db.write((sql, [fool, fool, *player_ids]))


def count_endings(player_id: int, lineup: int, before_ending: int, since: datetime, until: datetime) -> int:
    """How many of a player's matches in that time moved the ratings of that line-up."""
    [(count,)] = db.run(
        "SELECT count(*) FROM games_seat s JOIN games_ending e ON e.match_id = s.match_id"
        " WHERE s.player_id = %s AND e.company = %s AND e.id < %s AND s.ended_at > %s AND s.ended_at < %s",
        [player_id, lineup, before_ending, since, until],
    )
    return int(count)


def last_skills(player_ids: Sequence[int | None], game: str, before_ending: int) -> dict[int | None, Skill]:
    """A newcomer to the game has none."""
    last = "FROM games_ratingchange WHERE player_id = p.id AND game = %s AND ending_id < %s ORDER BY ending_id DESC"
    rows = db.run(
        f"SELECT id, (SELECT mu {last} LIMIT 1), (SELECT sigma {last} LIMIT 1)"
        f" FROM players_player p WHERE id IN {db.marks(player_ids)}",
        [game, before_ending, game, before_ending, *player_ids],
    )
    return {player_id: Skill(mu, sigma) for player_id, mu, sigma in rows if mu is not None}


def epaulettes_by_seat(match_id: int) -> dict[int, int]:
    return dict(
        db.run(
            "SELECT s.seat, count(*) FROM games_deal d JOIN games_dealscore s ON s.deal_id = d.id"
            " WHERE d.match_id = %s AND d.epaulettes AND s.fool GROUP BY s.seat",
            [match_id],
        )
    )
