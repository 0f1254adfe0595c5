"""Planning ahead: the moves that could become legal for a seat before its queue ends, judged from its own view."""

from __future__ import annotations

from typing import Any

from variants.czech.deal import CzechDeal
from variants.czech.plan import czech_plan
from variants.durak.bout import DurakDeal
from variants.durak.plan import durak_plan
from variants.match import Match
from variants.offshoots.deal import FoolDeal
from variants.offshoots.plan import fool_plan
from variants.orders import MAX_QUEUE, moment
from variants.plan_labels import Plan


def plan(match: Match, seat: int) -> Plan:
    """Each move with its label. All of them together are a valid queue, so a huge hand loses the last cards listed."""
    deal = match.deal
    if match.turn is None:
        return {}
    if isinstance(deal, DurakDeal):
        moves = durak_plan(deal, seat)
    elif isinstance(deal, CzechDeal):
        moves = czech_plan(deal, seat)
    else:
        assert isinstance(deal, FoolDeal)
        moves = fool_plan(deal, seat, match.rules.deck)
    with_cards = [move for move in moves if move.card or move.cards or move.target]
    for move in with_cards[MAX_QUEUE - (len(moves) - len(with_cards)) :]:
        del moves[move]
    return moves


def plan_view(match: Match, seat: int, language: str) -> dict[str, Any]:
    """The plan as clients get it, with the `deal` and `bout` that a queue of its moves is set for."""
    deal, bout = moment(match)
    moves = [move.to_json() | {"label": label.say(language)} for move, label in plan(match, seat).items()]
    return {"deal": deal, "bout": bout, "moves": moves}
