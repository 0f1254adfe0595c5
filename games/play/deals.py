"""Storing a line of the score sheet."""

from __future__ import annotations

from typing import Any

from games.scores.results_sql import NEW_DEAL, NEW_DEAL_SCORE
from players.core import db
from variants import scoring


def deal_columns(
    line: scoring.DealScore, first_version: int, last_version: int
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """What is stored of it: for the `Deal`, and for each seat's `DealScore`."""
    outcome = line.outcome
    deal = {
        "number": line.number,
        "first_version": first_version,
        "last_version": last_version,
        "epaulettes": outcome.epaulettes,
        "notes": [note.dump() for note in line.notes],
    }
    points = outcome.points or [None] * len(line.scores)
    return deal, [
        {
            "seat": seat,
            "place": outcome.places[seat],
            "points": points[seat],
            "total": total,
            "fool": seat in outcome.fools,
        }
        for seat, total in enumerate(line.scores)
    ]


def keep_deal(match_id: int, line: scoring.DealScore, first_version: int, last_version: int) -> None:
    deal, scores = deal_columns(line, first_version, last_version)
    db.write(
        NEW_DEAL(match_id=match_id, **deal),
        *[NEW_DEAL_SCORE(match_id, line.number, **score) for score in scores],
    )
