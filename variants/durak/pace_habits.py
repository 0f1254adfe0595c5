"""The routine moves of Durak, and how a twist says that some of them are no routine in its game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Final

from variants.cards import NO_CARDS, CardSet
from variants.words import Phrase


class Habit(Enum):
    LEAD = "lead"
    THROW_IN = "throw in"
    BEAT_THROW_IN = "beat a thrown-in card"
    BEAT_LEAD = "beat a lead"
    THROW_IN_LATE = "throw in once the stock is gone"


EVERY_HABIT: Final = tuple(Habit)
ATTACKING: Final = (Habit.LEAD, Habit.THROW_IN, Habit.THROW_IN_LATE)


@dataclass(frozen=True)
class Caveat:
    note: Phrase
    """A sentence for the text of each pace."""
    drops: Sequence[Habit] = ()
    keeps: CardSet = NO_CARDS
    """Cards that a pace spends no more than it does a trump."""
