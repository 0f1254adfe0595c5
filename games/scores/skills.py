"""What one match does to its players' ratings, by openskill's Plackett-Luce model."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

FIRST_RATING = 1000
_POINTS = 20


class Skill(NamedTuple):
    """An estimate and its uncertainty. The defaults are a newcomer's."""

    mu: float = 25.0
    sigma: float = 25.0 / 3.0

    @property
    def rating(self) -> int:
        """A cautious figure, so that a lucky first match does not top a board."""
        return max(0, round(FIRST_RATING + _POINTS * (self.mu - 3 * self.sigma)))


def rate(before: Sequence[Skill], places: Sequence[int], sides: Sequence[int], leavers: Collection[int]) -> list[Skill]:
    """Each seat's skill after a match.

    Partners' places differ when one of them left. So each seat is rated as if its whole side had that seat's place,
    against the best place of each other side. A leaver never gains, even over one who left earlier.
    """
    # Imported here, so that a process which ends no rated match does not hold it.
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    teams = [[seat for seat, side in enumerate(sides) if side == each] for each in sorted(set(sides))]
    after = []
    for seat, own in enumerate(before):
        rated = model.rate(
            [[model.rating(*before[member]) for member in team] for team in teams],
            [places[seat] if seat in team else min(places[member] for member in team) for team in teams],
        )
        [new] = [ratings[team.index(seat)] for team, ratings in zip(teams, rated, strict=True) if seat in team]
        skill = Skill(new.mu, new.sigma)
        after.append(own if seat in leavers and skill.rating > own.rating else skill)
    return after
