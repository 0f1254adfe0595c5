"""Rules tests as positions that a card player can read."""

import pytest

from variants.cards import in_order, names, read_cards
from variants.catalogue import make_rules
from variants.errors import IllegalMove
from variants.match import Match
from variants.moves import from_notation
from variants.position import read_position


def arrange(game, hands, *, twists=(), options=None, stock="", pile="", **rest):
    """A match from a position whose cards are written as text: `hands=["7C 7D", "6C"], stock="AS", trump="S"`."""
    rules = make_rules(game, len(hands), twists, options)
    data = {"hands": [hand.split() for hand in hands], "stock": stock.split(), "pile": pile.split() or None, **rest}
    return Match.start(rules, bytes(32), position=read_position(data, rules.players, rules.deck, rules.position_keys))


def play(match, *moves):
    """Play moves such as `"beat 9C on 7C"`, each for the seat whose turn it is, and return their events."""
    match.log.drain()
    return [event for move in moves for event in match.play(match.turn, from_notation(move))]


def legal(match):
    return {move.notation for move in match.legal_moves()}


def hand(match, seat):
    return names(in_order(match.deal.held(seat)))


def cards(text):
    return names(in_order(read_cards(text)))


def refusal(match, move):
    """Why the move is refused, in English. The refusal must change nothing."""
    before = match.dump()
    with pytest.raises(IllegalMove) as refused:
        play(match, move)
    assert match.dump() == before
    return str(refused.value)
