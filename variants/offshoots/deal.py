"""What the deals of Road, Cross and Round have in common: a trump, a discard, and seats that go out one by one."""

from __future__ import annotations

from typing import Any

from variants.cards import Card, CardSet, Suit, pack, unpack
from variants.chance import Chance
from variants.deal import NOBODY, Deal
from variants.durak.moves import ATTACKS, BEATS
from variants.events import Moved
from variants.moves import Move
from variants.series import STALEMATE_BOUTS, STILL_IN, by_going_out
from variants.zones import DISCARD, EVERYONE, NO_ONE, PILE, STOCK, Place, hand_of, only, place


class FoolDeal(Deal):
    def __init__(self, hands: list[list[Card]], stock: list[Card], dealer: int, chance: Chance, trump: Suit) -> None:
        super().__init__(hands, stock, dealer, chance)
        self.trump = trump
        self.pile: list[Card] = []
        self.discard: list[Card] = []
        self.went_out = [STILL_IN] * len(hands)
        """The moment, from 1, at which each seat went out."""
        self.attacker = NOBODY
        self.defender = NOBODY
        self.bout = 0
        self.idle_bouts = 0
        """How many of the latest bouts in a row discarded nothing."""

    def beaters(self, card: Card) -> CardSet:
        return card.higher_in_suit if card.suit is self.trump else card.higher_in_suit | self.trump.cards

    def after(self, seat: int) -> int:
        """The next seat that is still in."""
        while True:
            seat = seat + 1 if seat + 1 < self.players else 0
            if self.went_out[seat] == STILL_IN:
                return seat

    def open_bout(self, leader: int) -> None:
        """The leader, or if it is out the next seat still in, attacks the seat after it."""
        self.bout += 1
        self.attacker = leader if self.went_out[leader] == STILL_IN else self.after(leader)
        self.defender = self.after(self.attacker)
        self.turn = self.attacker

    def end(self) -> None:
        self.outcome = by_going_out(self.went_out)
        self.turn = self.attacker = self.defender = NOBODY

    def places(self) -> list[Place]:
        stock = place(STOCK, self.stock, NO_ONE)
        if stock.spots and self.has_turn_up():
            stock.spots[0].seen_by = EVERYONE
        hands = [place(hand_of(seat), hand, only(seat)) for seat, hand in enumerate(self.hands)]
        return [stock, place(PILE, self.pile, EVERYONE), place(DISCARD, self.discard, NO_ONE), *hands]

    def has_turn_up(self) -> bool:
        return True

    def dump(self) -> dict[str, Any]:
        return {
            "hands": [pack(hand) for hand in self.hands],
            "stock": pack(self.stock),
            "pile": pack(self.pile),
            "discard": pack(self.discard),
            "trump": self.trump.letter,
            "dealer": self.dealer,
            "seats": [self.turn, self.attacker, self.defender],
            "went_out": self.went_out.copy(),
            "bouts": [self.bout, self.idle_bouts],
        }

    def restore(self, data: dict[str, Any]) -> None:
        """Take from a dump all that the constructor does not."""
        self.pile, self.discard = unpack(data["pile"]), unpack(data["discard"])
        self.turn, self.attacker, self.defender = data["seats"]
        self.went_out = list(data["went_out"])
        self.bout, self.idle_bouts = data["bouts"]
        if self.turn == NOBODY:
            self.end()

    def _copy_hands(self) -> list[list[Card]]:
        return [hand.copy() for hand in self.hands]

    def _copy_into(self, twin: FoolDeal) -> None:
        twin.pile, twin.discard, twin.went_out = self.pile.copy(), self.discard.copy(), self.went_out.copy()
        twin.turn, twin.attacker, twin.defender = self.turn, self.attacker, self.defender
        twin.bout, twin.idle_bouts, twin.outcome = self.bout, self.idle_bouts, self.outcome

    def _leads(self) -> list[Move]:
        return [ATTACKS.of(card, None) for card in self.hands[self.turn]]

    def _add_beats(self, moves: list[Move], target: Card) -> None:
        beaters = self.beaters(target)
        for card in self.hands[self.turn]:
            if card.bit & beaters:
                moves.append(BEATS.of(card, target))

    def _moves_on_pile(self, giving_up: Move) -> list[Move]:
        """Any lead to an empty pile, or else each beat of its top card and the one move that lays nothing."""
        moves: list[Move] = []
        if self.turn == NOBODY:
            return moves
        if not self.pile:
            return self._leads()
        self._add_beats(moves, self.pile[-1])
        moves.append(giving_up)
        return moves

    def _lay(self, move: Move, card: Card, onto: list[Card], zone: str) -> None:
        self.hands[self.turn].remove(card)
        onto.append(card)
        if self.log is not None:
            self.log.tell_move(self.turn, move, Moved(hand_of(self.turn), zone, [card], EVERYONE, EVERYONE))

    def _pick_up(self, event: str, cards: list[Card], zone: str) -> None:
        """The seat whose turn it is gets these cards, which the caller takes off their zone."""
        self.hands[self.turn].extend(cards)
        if self.log is not None:
            self.log.tell(event, self.turn, Moved(zone, hand_of(self.turn), cards, EVERYONE, only(self.turn)))

    def _put_away(self, cards: list[Card], zone: str) -> None:
        """Discard these cards, which the caller takes off their zone."""
        self.discard.extend(cards)
        if self.log is not None:
            self.log.tell("discard", None, Moved(zone, DISCARD, cards, EVERYONE, NO_ONE))

    def _judge_going_out(self) -> bool:
        """Seats with no cards go out together. Says whether the deal goes on."""
        moment = STILL_IN
        for seat in range(self.players):
            if self.went_out[seat] == STILL_IN and not self.hands[seat]:
                moment = moment or max(self.went_out) + 1
                self.went_out[seat] = moment
                if self.log is not None:
                    self.log.tell("out", seat)
        if moment != STILL_IN and self.went_out.count(STILL_IN) < 2:
            self.end()
            return False
        return True

    def _next_bout(self, leader: int, discarded: bool) -> None:
        self.idle_bouts = 0 if discarded else self.idle_bouts + 1
        if not self._judge_going_out():
            return
        if self.idle_bouts < STALEMATE_BOUTS:
            self.open_bout(leader % self.players)
            return
        if self.log is not None:
            self.log.tell("stalemate")
        self.end()
