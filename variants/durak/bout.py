"""A Durak deal, bout by bout: who moves, what they may do, and what follows. Twists join in through `rules.hooks`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from variants.cards import ALL_CARDS, NO_CARDS, Card, CardSet, Suit
from variants.chance import Chance
from variants.deal import NOBODY, Scene
from variants.durak import aftermath, snapshot
from variants.durak.layout import Layout
from variants.durak.moves import ATTACKS, BEATS, SHOWS, TRANSFERS
from variants.durak.steps import DEFENDED, MOST_ATTACKS, TAKEN, Ending, Phase
from variants.durak.table import ATTACK_CARD
from variants.events import Log, Moved
from variants.moves import PASS, TAKE, Move, MoveType
from variants.series import STILL_IN
from variants.zones import EVERYONE, TABLE, Audience, Place, hand_of

if TYPE_CHECKING:
    from variants.durak.rules import DurakRules


class DurakDeal(Layout):
    def __init__(
        self, rules: DurakRules, hands: list[list[Card]], stock: list[Card], dealer: int, chance: Chance
    ) -> None:
        super().__init__(rules, hands, stock, dealer, chance)
        self.trump: Suit | None = None
        self.phase = Phase.LEAD
        self.bout = 0
        self.opener = self.attacker = self.defender = NOBODY
        self.defences = 0
        """How many have been successful."""
        self.idle_bouts = 0
        """How many in a row have seen no card discarded and none drawn in a refill."""
        self.shown: CardSet = NO_CARDS
        self.went_out = [STILL_IN] * len(hands)
        """The bout in which each seat did."""
        self.memo = [0] * rules.hooks.memo_size
        """The twists' own state, a stretch for each."""

    # Seats

    def left_of(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    def next_in(self, seat: int) -> int:
        seat = self.left_of(seat)
        while self.went_out[seat] != STILL_IN:
            seat = self.left_of(seat)
        return seat

    def next_opponent(self, seat: int) -> int:
        other = self.next_in(seat)
        while self.are_partners(seat, other):
            other = self.next_in(other)
        return other

    def are_partners(self, one: int, other: int) -> bool:
        return self.rules.sides[one] == self.rules.sides[other]

    def _may_throw_in(self, seat: int) -> bool:
        if not self.hands[seat] or self.are_partners(seat, self.defender):
            return False
        return self.rules.all_throw_in or seat == self.attacker or seat == self.next_in(self.defender)

    # What may be laid

    def trump_of(self, seat: int) -> Suit | None:
        return self.rules.hooks.trump_of.trump_of(self, seat)

    def limit(self) -> int:
        return MOST_ATTACKS if self.defences else self.rules.first_bout_limit

    def has_room(self) -> bool:
        return self.table.attacks < self.limit() and len(self.hands[self.defender]) > self.table.unbeaten

    def attack_cards(self) -> CardSet:
        if self.table.cards:
            return ALL_CARDS if self.rules.base.full_lead else self.table.ranks
        cards = ALL_CARDS
        for twist in self.rules.hooks.leads:
            cards &= twist.leads(self)
        return cards

    def beaters(self, attack: Card) -> CardSet:
        return self.rules.beaters(self.trump_of(self.defender))[attack.index]

    def may_transfer(self) -> bool:
        """Whether the rules allow a transfer in this bout."""
        return self.rules.base.transfer and (self.bout > 1 or self.rules.first_bout_transfer)

    def transfer_cards(self) -> CardSet:
        """The cards of the right rank, if the state of the table allows a transfer at all."""
        if self.may_transfer() and (self.rules.base.late_transfer or self.table.unbeaten == self.table.attacks):
            return self.table.unbeaten_rank()
        return NO_CARDS

    def spare_cards(self) -> int:
        """How many more cards than lie unbeaten the seat holds to which a transfer would go."""
        return len(self.hands[self.next_in(self.defender)]) - self.table.unbeaten

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = []
        phase = self.phase
        if phase is Phase.DEFEND:
            self._offer_beats(moves)
            self._offer_transfers(moves)
            moves.append(TAKE)
        elif phase is Phase.OVER:
            return moves
        elif phase is not Phase.QUESTION:
            self.rules.hooks.offer.offer(self, moves, ATTACKS, self.attack_cards(), None)
            if self.table.cards and not self.rules.base.full_lead:
                moves.append(PASS)
        for twist in self.rules.hooks.add_moves:
            twist.add_moves(self, moves)
        return moves

    def _offer_beats(self, moves: list[Move]) -> None:
        beaters, targets = self.rules.beaters(self.trump_of(self.defender)), NO_CARDS
        for index, card in enumerate(self.table.cards):
            if self.table.is_unbeaten(index) and not targets & card.bit:
                targets |= card.bit
                self.rules.hooks.offer.offer(self, moves, BEATS, beaters[card.index], card)

    def _offer_transfers(self, moves: list[Move]) -> None:
        cards = self.transfer_cards()
        if not cards:
            return
        spare, trump = self.spare_cards(), self.trump_of(self.defender)
        if spare > 0 and self.table.attacks < self.limit():
            self.rules.hooks.offer.offer(self, moves, TRANSFERS, cards, None)
        if spare >= 0 and self.rules.show_trump and trump is not None:
            self.rules.hooks.offer.offer(self, moves, SHOWS, cards & trump.cards & ~self.shown, None)

    # Moves

    def apply(self, move: Move) -> None:
        kind = move.type
        if kind is MoveType.ATTACK or kind is MoveType.BEAT or kind is MoveType.TRANSFER:
            self.rules.hooks.play_card.play_card(self, move, self.pull(move))
        elif kind is MoveType.PASS:
            if self.log is not None:
                self.log.tell("pass", self.turn)
            self._stop_laying()
        elif kind is MoveType.TAKE:
            if self.log is not None:
                self.log.tell("take", self.turn)
            self.rules.hooks.take.take(self)
        elif kind is MoveType.SHOW:
            self._show(move.card)
        else:
            for twist in self.rules.hooks.add_moves:
                if kind in twist.moves:
                    twist.play(self, move)

    def play_card(self, move: Move, card: Card) -> None:
        """Attack, beat or transfer with a card that is right for it and has left the hand."""
        if self.log is not None:
            self.tell_card(self.log, move.type.value, move, card, EVERYONE)
        target = move.target
        if target is not None:
            self.table.lay(card, self.turn, self.table.first_unbeaten(target))
            if self.rules.hooks.ends_defence.ends_defence(card):
                self.end_bout(DEFENDED, self.defender)
            else:
                self.go_on_defending()
        elif move.type is MoveType.TRANSFER:
            self.table.lay(card, self.turn, ATTACK_CARD)
            self._pass_the_attack_on()
        else:
            self.attack(card)

    def attack(self, card: Card) -> None:
        self.table.lay(card, self.turn, ATTACK_CARD)
        self._go_on_laying()

    def _show(self, card: Card | None) -> None:
        assert card is not None
        if self.log is not None:
            self.log.tell("show", self.turn, self.shown_in_hand(self.turn, card), to_seat=self.next_in(self.turn))
        self.shown |= card.bit
        self._pass_the_attack_on()

    def tell_card(self, log: Log, event: str, move: Move, card: Card, seen_by: Audience) -> None:
        facts: dict[str, Any] = {}
        if move.slot is not None:
            facts["slot"] = move.slot
        if move.target is not None:
            facts["target"] = move.target.name
        if event == "transfer":
            facts["to_seat"] = self.next_in(self.turn)
        log.tell(event, self.turn, Moved(hand_of(self.turn), TABLE, [card], seen_by, seen_by), **facts)

    # From step to step

    def start_bout(self, leader: int) -> None:
        self.bout += 1
        self.opener = self.attacker = self.turn = leader
        self.defender = self.next_opponent(leader)
        self.phase = Phase.LEAD

    def _go_on_laying(self) -> None:
        if not self.hands[self.turn] or not self.has_room() or self.table.attacks >= self.rules.base.longest_lead:
            self._stop_laying()

    def _stop_laying(self) -> None:
        if self.phase is not Phase.PILE_ON and self.table.unbeaten:
            self.go_on_defending()
        else:
            self._ask_throwers(self.left_of(self.turn), (self.attacker - self.turn - 1) % self.players)

    def go_on_defending(self) -> None:
        if self.table.unbeaten:
            self.phase, self.turn = Phase.DEFEND, self.defender
        else:
            self.phase = Phase.THROW_IN
            self._ask_throwers(self.attacker, self.players)

    def pile_on(self) -> None:
        self.phase = Phase.PILE_ON
        self._ask_throwers(self.attacker, self.players)

    def _ask_throwers(self, seat: int, seats_left: int) -> None:
        """Give the turn to the first thrower among so many seats from this one on. If there is none, the bout ends."""
        if self.rules.base.throw_ins and self.has_room():
            for _ in range(seats_left):
                if self._may_throw_in(seat):
                    self.turn = seat
                    return
                seat = self.left_of(seat)
        self.end_bout(TAKEN if self.phase is Phase.PILE_ON else DEFENDED, self.defender)

    def _pass_the_attack_on(self) -> None:
        old = self.defender
        self.defender = self.next_in(old)
        if self.are_partners(old, self.defender):
            self.attacker = self.next_opponent(self.defender)
            self.go_on_defending()
        else:
            self.attacker = self.turn = old
            self.phase = Phase.LEAD
            self._go_on_laying()

    def end_bout(self, ending: Ending, taker: int) -> None:
        aftermath.settle(self, ending, taker)

    def stock_has_shrunk(self) -> None:
        self.rules.hooks.change_trump.change_trump(self)
        for twist in self.rules.hooks.after_draw:
            twist.after_draw(self)

    # What every deal offers

    def copy(self) -> DurakDeal:
        hands = [hand.copy() for hand in self.hands]
        return snapshot.copy(self, DurakDeal(self.rules, hands, self.stock.copy(), self.dealer, self.chance))

    def dump(self) -> dict[str, Any]:
        return snapshot.dump(self)

    def places(self) -> list[Place]:
        places = super().places()
        for twist in self.rules.hooks.all:
            twist.mark_stock(self, places[0])
        return places

    def scene(self) -> Scene:
        if self.phase is Phase.OVER:
            return Scene(self.bout, self.trump_of(self.defender))
        return Scene(self.bout, self.trump_of(self.defender), self.attacker, self.defender)

    def is_trump(self, card: Card, seat: int) -> bool:
        return card.suit is self.trump_of(seat)

    def asked_to_throw_in(self) -> bool:
        return self.phase is Phase.THROW_IN or self.phase is Phase.PILE_ON

    def arrange_guess(self) -> None:
        for twist in self.rules.hooks.arrange_guess:
            twist.arrange_guess(self)
