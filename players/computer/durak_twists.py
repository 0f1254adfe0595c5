"""Rules of thumb for the twists that bring moves of their own, or that change what a good move is."""

from __future__ import annotations

from typing import Final

from players.computer.durak import DurakTactics
from players.computer.tactics import NEVER, count
from variants.cards import Card, CardSet
from variants.deal import Deal
from variants.durak.bout import DurakDeal
from variants.durak.rules import DurakRules
from variants.durak.steps import Phase
from variants.durak.twists.revolving import right_cards
from variants.moves import Move, MoveType

_AVERAGE_CARD: Final = 0.55
"""What an unknown card is worth keeping."""
_BLIND_LEAD: Final = -0.3
_FACE_DOWN: Final = 0.2
_CHECK_ABOVE: Final = 0.4
_PER_POINT: Final = 3.0


class TwistedTactics(DurakTactics):
    def __init__(self, rules: DurakRules, seat: int) -> None:
        super().__init__(rules, seat)
        self._beats_count = "spectacled" in rules.twists
        self._pairs_count = "chase" in rules.twists
        self._takes_one = "chinese" in rules.twists
        self._hands_swap = rules.twists == ["circular"] and rules.players == 2
        """Then each seat knows the other's hand, having held it."""

    def start(self, deal: Deal) -> None:
        """Whoever holds a true cover plays it, so a guess must not leave one in the hand behind a bluff."""
        super().start(deal)
        assert isinstance(deal, DurakDeal)
        if deal.phase is Phase.QUESTION and not deal.rules.by_slot:
            cards, hand, true = deal.table.cards, deal.hands[deal.defender], _true_covers(deal)
            for index, card in enumerate(hand):
                if card.bit & true and not cards[-1].bit & true:
                    hand[index], cards[-1] = cards[-1], card

    def look(self, deal: Deal) -> None:
        super().look(deal)
        assert isinstance(deal, DurakDeal)
        if deal.rules.by_slot or (self._hands_swap and deal.bout > 1):
            self.theirs, self.odds = self.held, 0.0
            self.unseen &= ~self.held

    def play(self, deal: Deal, move: Move) -> None:
        if move.slot is not None and move.type is not MoveType.BLUFF:
            self.exposed |= deal.hands[deal.turn][move.slot].bit
        super().play(deal, move)

    def score(self, deal: Deal, move: Move) -> float:
        assert isinstance(deal, DurakDeal)
        if move.slot is not None:
            return self._by_slot(deal, move, deal.hands[deal.turn][move.slot])
        if move.cards is not None:
            return self._swap(deal, move.cards[0], move.cards[1])
        if move.type is MoveType.BLIND:
            return _BLIND_LEAD
        if move.type is MoveType.CHECK:
            return 2 * (self._chance_of_bluff(deal) - _CHECK_ABOVE)
        return super().score(deal, move)

    def score_card(self, deal: DurakDeal, move: Move, card: Card) -> float:
        """A face-down cover is never worse than the open move: a true one than a beat, a false one than a take."""
        target = move.target
        if move.type is not MoveType.BLUFF or target is None:
            return super().score_card(deal, move, card)
        beaters = deal.beaters(target)
        if card.bit & beaters:
            return max(self.beat(deal, card, target), self.take(deal) - self.keep(card) / 4) + 2 * _FACE_DOWN
        return self.take(deal) + _FACE_DOWN - self.keep(card) / 10

    def lead(self, deal: DurakDeal, card: Card) -> float:
        score = super().lead(deal, card)
        if self._beats_count:
            score += self.lack(deal.beaters(card))
        if self._pairs_count and count(self.mine & card.same_rank) > 1:
            score += _PER_POINT * self.lack(deal.beaters(card))
        return score

    def throw_in(self, deal: DurakDeal, card: Card) -> float:
        score = super().throw_in(deal, card)
        if self._beats_count:
            score += self.lack(deal.beaters(card)) * (deal.table.attacks + 1) - 1
        if self._pairs_count and len(deal.table.cards) == 1:
            score += 1.0
        return score

    def pile_on(self, deal: DurakDeal, card: Card) -> float:
        if self._pairs_count and len(deal.table.cards) <= 2:
            return _PER_POINT if len(deal.table.cards) == 1 else -_PER_POINT if _is_pair(deal) else 0.1
        return super().pile_on(deal, card)

    def take(self, deal: DurakDeal) -> float:
        if self._takes_one:
            return self.style.take / 2 + self.style.take_keep * self.keep(deal.table.cards[0])
        score = super().take(deal)
        if self._beats_count or (self._pairs_count and (len(deal.table.cards) == 1 or _is_pair(deal))):
            score -= _PER_POINT
        return score

    def _chance_of_bluff(self, deal: DurakDeal) -> float:
        if deal.rules.by_slot:
            return 0.0 if deal.table.cards[-1].bit & _true_covers(deal) else 1.0
        return self.lack(_true_covers(deal))

    def _swap(self, deal: DurakDeal, one: Card, other: Card) -> float:
        """A swap costs no turn, so any that improves the hand comes before the defence."""
        gain = 2 * _AVERAGE_CARD - self.keep(one) - self.keep(other)
        for attack in deal.table.unbeaten_cards():
            covers = self.mine & deal.beaters(attack)
            if not covers:
                gain += 0.5
            elif not covers & ~one.bit & ~other.bit:
                gain -= 1.0
        return gain if gain > 0 else gain + self.take(deal)

    def _by_slot(self, deal: DurakDeal, move: Move, card: Card) -> float:
        """A seat knows the cards that it picked up. Any other is a gamble, whatever the guess has put there."""
        right, bluff = right_cards(deal, move), move.type is MoveType.BLUFF
        if card.bit & self.exposed:
            return self.score_card(deal, move, card) if card.bit & right or bluff else NEVER
        unknown = self.unseen | self.mine & ~self.exposed
        chance = count(unknown & right) / count(unknown)
        if deal.phase is Phase.DEFEND:
            return self.take(deal) + chance + (_FACE_DOWN if bluff else 0.0) - 0.05
        return 2 * (chance - 0.7) if deal.table.cards else -_AVERAGE_CARD


def _true_covers(deal: DurakDeal) -> CardSet:
    return deal.beaters(deal.table.last_covered())


def _is_pair(deal: DurakDeal) -> bool:
    cards = deal.table.cards
    return len(cards) == 2 and cards[0].rank == cards[1].rank
