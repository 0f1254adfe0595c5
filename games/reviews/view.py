"""A review as its player reads it. It is stored as facts, and put into words here."""

from __future__ import annotations

import heapq
from itertools import groupby
from typing import Any

from games.matches.table import Table
from games.models.reviews import Moment, Review
from games.reviews.moments import play_at
from players.computer.review import Verdict
from players.computer.review_rollouts import is_for_the_match
from players.computer.review_words import turning_point
from variants.moves import from_notation

MOST_TURNING_POINTS = 3
_DIGITS = 3


def review_view(table: Table, review: Review, language: str) -> dict[str, Any]:
    """Until it is done it has no moments, only a count of those judged."""
    judged = review.moments.exclude(verdict="").order_by("seq")
    done = review.status == Review.Status.DONE
    moments = list(judged) if done else []
    return {
        "match": str(review.match_id),
        "status": review.status,
        "judged": len(moments) if done else judged.count(),
        "decisions": review.decisions,
        "chance_of": "match" if is_for_the_match(table.rules) else "deal",
        "moments": [_shown(table, moment, language) for moment in moments],
        "turning_points": [_shown(table, moment, language, told=True) for moment in _turning_points(moments)],
    }


def _turning_points(moments: list[Moment]) -> list[Moment]:
    """The worst, in the order of play. Missing the same move several times running is one turning point."""
    runs = groupby(moments, lambda moment: moment.verdict != Verdict.GOOD and (moment.deal, moment.best))
    blamed = [max(run, key=_gravity) for advice, run in runs if advice]
    return sorted(heapq.nlargest(MOST_TURNING_POINTS, blamed, _gravity), key=lambda moment: moment.seq)


def _gravity(moment: Moment) -> tuple[bool, float]:
    return moment.verdict == Verdict.MISTAKE, (moment.best_chance or 0.0) - (moment.chance or 0.0)


def _shown(table: Table, moment: Moment, language: str, told: bool = False) -> dict[str, Any]:
    deal, label = play_at(table, moment).deal, table.rules.voice.label
    move, chance = from_notation(moment.move), round(moment.chance or 0.0, _DIGITS)
    best, best_chance = from_notation(moment.best), round(moment.best_chance or 0.0, _DIGITS)
    shown = {
        "deal": moment.deal,
        "seq": moment.seq,
        "move": move.to_json() | {"label": label(deal, move).say(language)},
        "chance": chance,
        "best": best.to_json() | {"label": label(deal, best).say(language)},
        "best_chance": best_chance,
        "verdict": moment.verdict,
    }
    if told:
        shown["text"] = turning_point(deal, move, chance, best, best_chance).say(language)
    return shown
