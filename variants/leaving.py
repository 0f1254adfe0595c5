"""What becomes of the places when seats resign or run out of time. Leaving unsettles nothing.

A seat whose place is fixed keeps it however it leaves. Any other leaver is a *loser*: it is placed last and is a fool
(`Result.with_leavers`). Losers are always listed in the order in which they left.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from variants.deal import Outcome, ranked
from variants.durak.bout import DurakDeal
from variants.match import Match
from variants.offshoots.deal import FoolDeal
from variants.scoring import Result
from variants.series import STILL_IN, SeriesRules, by_going_out

_Key: TypeAlias = tuple[int, int]
"""What a fool game's match is ranked by: the deals lost, and the sum of places."""


def fixed_seats(match: Match, losers: Sequence[int] = ()) -> list[int]:
    """The seats, losers aside, whose place no further play can change.

    Only going out fixes a place: out of the match's last deal or, with elimination, out of the match. That also fixes
    the place of the last side that is still playing, once it can overtake nobody and nobody can overtake it.
    """
    staying = [seat for seat in range(match.rules.players) if seat not in losers]
    if match.result is not None:
        return staying
    went_out = _going_out(match)
    playing = [seat for seat in staying if went_out[seat] == STILL_IN]
    if len({match.rules.sides[seat] for seat in playing}) > 1:
        candidates = [seat for seat in staying if seat not in playing]
    else:
        candidates = staying
    if not isinstance(match.rules, SeriesRules):
        return candidates
    return [seat for seat in candidates if all(_order_is_known(match, went_out, seat, other) for other in staying)]


def all_fixed(match: Match, losers: Sequence[int]) -> bool:
    """Whether the match has nothing left to decide, and should be ended with `end_early`."""
    return bool(losers) and len(fixed_seats(match, losers)) + len(losers) == match.rules.players


def end_early(match: Match) -> None:
    """End the match where it stands. Going out of its last deal counts, and the seats still in share a place in it."""
    if match.result is not None:
        return
    tally, went_out = match.tally.copy(), _going_out(match)
    if isinstance(match.rules, SeriesRules) and _places_go_by_going_out(match):
        match.rules.enter(Outcome(by_going_out(went_out).places), match.number, tally)
    match.result = match.rules.standing(tally)


def result_of(match: Match, losers: Sequence[int]) -> Result | None:
    """The match's result once it is over, with its losers placed last."""
    return None if match.result is None else match.result.with_leavers(list(losers))


def _going_out(match: Match) -> list[int]:
    """The moment at which each seat went out for good, or `STILL_IN`."""
    deal = match.deal
    if not isinstance(deal, DurakDeal | FoolDeal):
        return match.tally.bust_in
    return deal.went_out if match.number == match.rules.options["deals"] else [STILL_IN] * deal.players


def _places_go_by_going_out(match: Match) -> bool:
    """Not so where a team wins as one, or where a twist ranks the seats by a count."""
    deal = match.deal
    if not isinstance(deal, DurakDeal):
        return True
    return not deal.rules.teams and deal.rules.hooks.outcome not in deal.rules.hooks.all


def _order_is_known(match: Match, went_out: list[int], seat: int, other: int) -> bool:
    """Whether `other` ends ahead of `seat` in every course of the match, or in none."""
    if match.rules.sides[seat] == match.rules.sides[other]:
        return True
    (best, worst), (others_best, others_worst) = _prospects(match, went_out, seat), _prospects(match, went_out, other)
    return others_worst < best or others_best >= worst


def _prospects(match: Match, went_out: list[int], seat: int) -> tuple[_Key, _Key]:
    """The best and the worst that a seat can end the match with."""
    score, place_sum = match.tally.scores[seat], match.tally.place_sums[seat]
    deals = match.rules.options["deals"] - match.number + 1
    worst = (score + deals, place_sum + deals * match.rules.players)
    if not _places_go_by_going_out(match):
        return (score, place_sum + deals), worst
    best = (score, place_sum + deals * ranked([(moment == STILL_IN, moment) for moment in went_out])[seat])
    return best, worst if went_out[seat] == STILL_IN else best
