"""Which tactics, and which table of weights, suit a set of rules."""

from __future__ import annotations

from typing import Final

from players.computer.czech import CzechTactics
from players.computer.durak import DurakTactics
from players.computer.durak_twists import TwistedTactics
from players.computer.offshoots import OffshootTactics
from players.computer.tactics import Tactics
from players.computer.weights import fitted
from variants.czech.game import CzechRules
from variants.durak.rules import DurakRules
from variants.game import Rules
from variants.offshoots.game import FoolRules

_AT_ANY_TABLE: Final = ("circular", "spectacled", "chinese", "trumpless")
"""The twists that change good play most, in that order. Each has a table of its name."""
_BETWEEN_TWO: Final = {
    "chukchi": "chukchi",
    "piled": "piled",
    "two-trump": "two-trump",
    "trump": "late-trump",
    "secret": "late-trump",
}
_OFFSHOOTS: Final = ("road", "cross", "round")


def tactics_for(rules: Rules, seat: int) -> Tactics:
    tactics: Tactics
    if isinstance(rules, DurakRules):
        tactics = TwistedTactics(rules, seat) if rules.twists else DurakTactics(rules, seat)
    elif isinstance(rules, CzechRules):
        tactics = CzechTactics(rules, seat)
    else:
        tactics = OffshootTactics(rules, seat) if isinstance(rules, FoolRules) else Tactics(rules, seat)
    if table := table_for(rules):
        tactics.weigh(fitted(table))
    return tactics


def table_for(rules: Rules) -> str | None:
    if isinstance(rules, DurakRules):
        return _durak_table(rules)
    if isinstance(rules, CzechRules):
        return "czech" if rules.options["rank_match"] == "any" else "pentagon"
    return rules.game.name if rules.game.name in _OFFSHOOTS else None


def _durak_table(rules: DurakRules) -> str:
    if rules.by_slot:
        return "revolving"
    for twist in _AT_ANY_TABLE:
        if twist in rules.twists:
            return twist
    if rules.players > 2:
        return "crowd"
    if rules.base.full_lead:
        return "treshka"
    return next((table for twist, table in _BETWEEN_TWO.items() if twist in rules.twists), "durak")
