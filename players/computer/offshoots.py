"""Road, Cross and Round by rules of thumb: shed the weakest cards, and lay those that the next seat cannot beat."""

from __future__ import annotations

from typing import Final

from players.computer.solver import mark, mark_hands, mixed
from players.computer.styles import OffshootStyle
from players.computer.tactics import NEVER, Tactics, count
from players.computer.weights import NAIVE_OFFSHOOT, Weights
from variants.cards import ACE, NO_CARDS, Card, CardSet, as_set
from variants.deal import Deal
from variants.game import Rules
from variants.moves import Move, MoveType
from variants.offshoots.cross import CrossDeal
from variants.offshoots.deal import FoolDeal
from variants.offshoots.round_deal import Phase, RoundDeal
from variants.series import STILL_IN


def _styles(weights: Weights) -> list[OffshootStyle]:
    return [OffshootStyle(weights, size) for size in range(2)]


_NAIVE: Final = _styles(NAIVE_OFFSHOOT)


class OffshootTactics(Tactics):
    """It reads the other hands from the guess. They are no secret, but in Road among more than two."""

    def __init__(self, rules: Rules, seat: int) -> None:
        super().__init__(rules, seat)
        self.sound = self.naive = _NAIVE
        self.mine: CardSet = NO_CARDS
        self._style = _NAIVE[0]
        self._rival: list[Card] = []
        """The hand that answers the mover's card, or that it answers."""
        self._theirs: CardSet = NO_CARDS

    def weigh(self, sound: Weights, naive: Weights | None = None) -> None:
        self.sound, self.naive = _styles(sound), _NAIVE if naive is None else _styles(naive)

    def look(self, deal: Deal) -> None:
        assert isinstance(deal, FoolDeal)
        seat = deal.turn
        styles = self.naive if self.is_naive(seat) else self.sound
        self._style = styles[0 if deal.went_out.count(STILL_IN) == 2 else 1]
        answering = seat == deal.defender and not isinstance(deal, CrossDeal)
        self._rival = deal.hands[deal.attacker if answering else deal.after(seat)]
        self.mine, self._theirs = as_set(deal.hands[seat]), as_set(self._rival)

    def score(self, deal: Deal, move: Move) -> float:
        assert isinstance(deal, FoolDeal)
        card, target, style = move.card, move.target, self._style
        if card is None:
            if target is not None:
                return self._keep(deal, target) + style.capture_mates * count(self.mine & target.same_rank)
            return self._take(deal) if move.type is MoveType.TAKE else self._rest(deal)
        score = style.suit * count(self.mine & card.suit.cards & ~deal.trump.cards) / 4 - self._keep(deal, card)
        if isinstance(deal, RoundDeal):
            if target is not None:
                return score if target is self._next_to_beat(deal) else NEVER
            score += style.mates * count((self.mine | as_set(deal.table)) & card.same_rank & ~card.bit)
        if isinstance(deal, CrossDeal):
            return score + self._pressure(deal, card) if deal.to_lay > 1 else score
        return score + self._pressure(deal, card) * (style.beat_pressure if deal.turn == deal.defender else 1.0)

    def _keep(self, deal: FoolDeal, card: Card) -> float:
        """What it is worth to have this card in hand."""
        style, height = self._style, 1 - float(ACE - card.rank) / 8
        worth = style.trump + style.trump_rank * height if card.suit is deal.trump else style.rank * height
        return worth if card.higher_in_suit & self._theirs else worth + style.top

    def _pressure(self, deal: FoolDeal, card: Card) -> float:
        """What this card does to the seat that must answer it."""
        style, covers = self._style, deal.beaters(card) & self._theirs
        if not covers:
            score = style.stuck + style.stuck_keep * self._keep(deal, card) + style.stuck_pile * len(deal.pile) / 4
            return score if self.mine & card.higher_in_suit else score + style.returns
        cheapest, cost = card, -NEVER
        for cover in self._rival:
            if cover.bit & covers:
                its_cost = self._keep(deal, cover)
                if its_cost < cost:
                    cheapest, cost = cover, its_cost
        return style.cover * cost + (style.cover_answered if self.mine & cheapest.higher_in_suit else 0.0)

    def _take(self, deal: FoolDeal) -> float:
        style = self._style
        score = (
            style.take
            + style.take_pressed * 2 / max(len(self._rival), 1)
            + style.take_few * 2 / max(count(self.mine), 1.0)
        )
        for card in _taken(deal):
            score += style.take_card + style.take_keep * self._keep(deal, card)
        return score

    def _rest(self, deal: FoolDeal) -> float:
        """The score of ending an attack."""
        style, laid = self._style, len(deal.table if isinstance(deal, RoundDeal) else deal.pile)
        return style.rest + style.rest_card * laid / 4 + style.rest_pressed * 2 / max(len(self._rival), 1)

    def _next_to_beat(self, deal: RoundDeal) -> Card | None:
        for card in deal.table:
            if deal.beaters(card) & self.mine:
                return card
        return None

    def idle_bouts(self, deal: Deal) -> int:
        assert isinstance(deal, FoolDeal)
        return deal.idle_bouts

    def key(self, deal: Deal) -> int:
        assert isinstance(deal, FoolDeal)
        key, step = mark_hands(deal), 0
        for card in deal.pile:
            key += mark(card, 2 if card is deal.pile[-1] else 3)
        if isinstance(deal, RoundDeal):
            for card in deal.table:
                key += mark(card, 4)
            step = (1 if deal.phase is Phase.LEAD else 0) + (2 if deal.beaten else 0)
        elif isinstance(deal, CrossDeal):
            step = deal.to_lay
        return mixed(mixed(mixed(key, deal.idle_bouts), step), 8 * deal.attacker + deal.turn)


def _taken(deal: FoolDeal) -> list[Card]:
    if isinstance(deal, RoundDeal):
        return deal.table
    return deal.pile[:1] if isinstance(deal, CrossDeal) else deal.pile
