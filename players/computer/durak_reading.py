"""What the play of a Durak deal suggests about hidden cards. Anyone may hold a card back, so these are only doubts."""

from __future__ import annotations

from typing import Final

from variants.cards import ALL_CARDS, KING, NO_CARDS, QUEEN, Card, CardSet, as_set, read_card, read_suit
from variants.durak.rules import DurakRules
from variants.events import DEAL_STARTED
from variants.memory import Heard, Memory, Trace
from variants.zones import STOCK, TABLE, hand_of

_NAMING_THE_TRUMP: Final = ("turn_up", "last_card", "new_trump")
_LAYING: Final = ("attack", "transfer", "beat")
_MOVES_PER_EIGHTH: Final = 4


class DurakReader:
    def __init__(self, rules: DurakRules, seat: int) -> None:
        self._rules = rules
        self._seat = seat
        self.exposed: CardSet = NO_CARDS
        """The cards that it has seen on the table or turned up."""
        self._trumps: CardSet = NO_CARDS
        self._ranks: CardSet = NO_CARDS
        self._unbeaten: list[Card] = []
        self._taking = False
        self._sorted_stock = False
        self._plain_moves = 0
        """How many of the opponents' moves could have shown that they hold cards back, and did not."""
        self._caught: set[int] = set()
        """The seats that have turned out to hold a card which a beginner would have played."""

    def beginners_in_eight(self) -> int:
        """Whoever keeps playing as a beginner would is ever more likely to be one."""
        sides = self._rules.sides
        if any(sides[seat] != sides[self._seat] for seat in self._caught):
            return 1
        return min(4 + self._plain_moves // _MOVES_PER_EIGHTH, 7)

    def hear(self, event: Heard, memory: Memory) -> None:
        kind, seat = event["type"], event["seat"]
        cards = [read_card(name) for moved in event["moved"] for name in moved["cards"] or []]
        if seat is not None and seat != self._seat and not self._rules.by_slot:
            self._judge(seat, event, cards, memory)
        if kind == "draw" and self._sorted_stock and cards:
            memory.doubt(STOCK, ALL_CARDS & ~_below(cards[-1].rank + 1))
        self._follow_trump(event, cards)
        self._follow_table(event, cards)
        if kind in _NAMING_THE_TRUMP or kind == "show" or any(moved["to"] == TABLE for moved in event["moved"]):
            self.exposed |= as_set(cards)

    def _judge(self, seat: int, event: Heard, cards: list[Card], memory: Memory) -> None:
        hand = memory.hidden_in(hand_of(seat))
        if event["type"] in _LAYING and _was_doubted(cards[0], hand):
            self._caught.add(seat)
        if doubted := self._held_back(event, cards):
            memory.doubt(hand_of(seat), doubted)
            self._plain_moves += 1
            if any(not trace.may_be & ~doubted for trace in hand):
                self._caught.add(seat)
        if seat in self._caught:
            # Any but a beginner saves trumps, so not playing one says nothing.
            for trace in hand:
                trace.unlikely &= ~self._trumps

    def _held_back(self, event: Heard, cards: list[Card]) -> CardSet:
        """The cards with which the seat would hardly have made this move."""
        kind, plain = event["type"], ALL_CARDS & ~self._trumps
        if kind == "take" and len(self._unbeaten) == 1:
            attack = self._unbeaten[0]
            cheap = attack.higher_in_suit & plain | self._trumps & _below(QUEEN)
            return cheap & attack.higher_in_suit if attack.bit & self._trumps else cheap
        if kind == "beat" and not cards[0].bit & self._ranks:
            cover, attack = cards[0], read_card(event["target"])
            cheaper = cover.suit.cards & _below(cover.rank)
            return cheaper & attack.higher_in_suit if cover.suit is attack.suit else cheaper | attack.higher_in_suit
        if kind == "pass" and (self._taking or not self._unbeaten):
            return self._ranks & plain & _below(KING)
        if kind == "attack" and not self._ranks and not self._rules.hooks.leads:
            return plain if cards[0].bit & self._trumps else plain & _below(cards[0].rank - 1)
        return NO_CARDS

    def _follow_trump(self, event: Heard, cards: list[Card]) -> None:
        kind = event["type"]
        if kind == DEAL_STARTED:
            fixed = self._rules.hooks.first_trump.first_trump(None)
            self._trumps = NO_CARDS if fixed is None else fixed.cards
            self.exposed, self._sorted_stock = NO_CARDS, False
            self._plain_moves, self._caught = 0, set()
        elif kind == "trump_named":
            self._trumps = read_suit(event["suit"]).cards
        elif kind in _NAMING_THE_TRUMP:
            self._trumps = cards[0].suit.cards
        elif kind in ("stock_sorted", "shuffled_in"):
            self._sorted_stock = kind == "stock_sorted"

    def _follow_table(self, event: Heard, cards: list[Card]) -> None:
        kind = event["type"]
        if kind in ("attack", "transfer", "blind"):
            self._unbeaten += cards
        elif kind in ("beat", "bluff"):
            self._unbeaten = [card for card in self._unbeaten if card.name != event["target"]]
        elif kind == "take":
            self._taking = True
        elif kind in (DEAL_STARTED, "pick_up", "discard", "shuffled_in"):
            self._ranks, self._unbeaten, self._taking = NO_CARDS, [], False
        if kind in ("attack", "transfer", "blind", "beat"):
            self._ranks |= cards[0].same_rank


def _was_doubted(card: Card, hand: list[Trace]) -> bool:
    fitting = [trace for trace in hand if trace.may_be & card.bit]
    return bool(fitting) and all(trace.unlikely & card.bit for trace in fitting)


def _below(rank: int) -> CardSet:
    return (1 << 4 * max(rank - 2, 0)) - 1
