"""Corrections to what rollouts say. They were fitted in `normal`'s two-player self-play of `throw-in`, `101`, `czech`
and `mau-mau`, on other shuffles than the benchmark's. Neither changes a sure win or loss.
"""

from __future__ import annotations

import math
from typing import Final

from variants.czech.game import CzechRules
from variants.deal import Deal
from variants.durak.bout import DurakDeal
from variants.game import Rules

_POWER_IN_WILD_GAMES: Final = 0.5
_POWER_IN_CALM_GAMES: Final = 0.9
_SHORT_STOCK: Final = 12
_ODDS_ON_A_LONG_STOCK: Final = 0.9
_ODDS_ON_A_SHORT_STOCK: Final = 0.72


def of_a_lead(chance: float, rules: Rules) -> float:
    """The tactics overrate a lead in points, most of all where bonuses or long draws let one deal swing the match."""
    wild = isinstance(rules, CzechRules) and (any(rules.powers.finish) or rules.powers.most_drawn > 1)
    power = _POWER_IN_WILD_GAMES if wild else _POWER_IN_CALM_GAMES
    return _share(math.pow(chance, power), math.pow(1 - chance, power))


def of_guesses(chance: float, deal: Deal) -> float:
    """Guesses flatter a seat in Durak: its opponent keeps good cards, so the hidden hand is better than the stock."""
    if not isinstance(deal, DurakDeal) or deal.players > 2 or len(deal.stock) < 2:
        return chance
    odds = _ODDS_ON_A_LONG_STOCK if len(deal.stock) > _SHORT_STOCK else _ODDS_ON_A_SHORT_STOCK
    return _share(odds * chance, 1 - chance)


def _share(wins: float, losses: float) -> float:
    return wins / (wins + losses)
