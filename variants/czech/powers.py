"""What each card does under one set of options, worked out once so that a deal only looks it up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from variants.cards import ACE, ALL_CARDS, CARDS, NO_CARDS, QUEEN, Card, CardSet, of_rank, read_rank
from variants.czech.options import EFFECTS, FINISH, VALUES

_WHOLE_DECK: Final = 52


class Powers:
    """A role that no card has is an empty set. Lists are by a card's index."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.wild: Final[CardSet] = _cards_of(options["wild"])
        self.open: Final[CardSet] = _cards_of(options["anything_on"])
        """Anything fits on these."""
        self.english_aces: Final[CardSet] = of_rank(ACE) if options["ace_orders"] else NO_CARDS
        self.to_cover: Final[CardSet] = _cards_of(options["cover"]) | self.english_aces
        self.stacking: Final[CardSet] = of_rank(7) if options["stack_sevens"] else NO_CARDS
        self.calling: Final[CardSet] = of_rank(QUEEN) if options["king_on_queen"] else NO_CARDS
        self.by_rank: Final[CardSet] = ALL_CARDS if options["rank_match"] == "any" else of_rank(6)
        """These fit on a card of their own rank."""
        self.fits_on: Final[list[CardSet]] = [self._fitting(card) for card in CARDS]

        self.most_drawn: Final[int] = 1 if options["draw"] == "one" else _WHOLE_DECK
        self.most_drawn_to_cover: Final[int] = 1 if options["cover_draw"] == "one" else _WHOLE_DECK
        self.announce: Final[bool] = options["announce"]
        self.keep_wild: Final[bool] = options["keep_wild"]

        effects = EFFECTS.by_card(options["effects"])
        self.penalty: Final[list[int]] = [effect.get("draw", 0) for effect in effects]
        self.skipping: Final[CardSet] = sum([card.bit for card in CARDS if effects[card.index].get("skip")])

        self.value: Final[list[int]] = VALUES.by_card(options["values"])
        self.finish: Final[list[int]] = FINISH.by_card(options["finish"])
        self.lone_wild: Final[int] = options["lone_wild"]
        self.doubling: Final[CardSet] = self.wild if options["wild_finish_doubles"] else NO_CARDS

    def points(self, hand: list[Card]) -> int:
        """What a hand costs when the deal ends."""
        points = 0
        for card in hand:
            points += self.value[card.index]
        if len(hand) == 1 and hand[0].bit & self.wild:
            return max(points, self.lone_wild)
        return points

    def _fitting(self, top: Card) -> CardSet:
        return ALL_CARDS if top.bit & self.open else self.wild | top.suit.cards | top.same_rank & self.by_rank


def _cards_of(rank: str | None) -> CardSet:
    return NO_CARDS if rank is None else of_rank(read_rank(rank))
