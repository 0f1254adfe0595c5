"""Ranks, suits and moves in the forms that sentences need."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from variants.cards import ACE, JACK, KING, QUEEN
from variants.moves import MoveType
from variants.words import Phrase


@dataclass
class Noun:
    one: Phrase
    """As the object of a verb: play *a seven*."""
    all: Phrase
    """As the subject of a sentence: *Sevens* are wild."""


def _noun(one: str, all: str, one_ru: str, all_ru: str) -> Noun:
    return Noun(Phrase(one, one_ru), Phrase(all, all_ru))


RANKS: Final = {
    2: _noun("a two", "Twos", "двойку", "Двойки"),
    3: _noun("a three", "Threes", "тройку", "Тройки"),
    4: _noun("a four", "Fours", "четвёрку", "Четвёрки"),
    5: _noun("a five", "Fives", "пятёрку", "Пятёрки"),
    6: _noun("a six", "Sixes", "шестёрку", "Шестёрки"),
    7: _noun("a seven", "Sevens", "семёрку", "Семёрки"),
    8: _noun("an eight", "Eights", "восьмёрку", "Восьмёрки"),
    9: _noun("a nine", "Nines", "девятку", "Девятки"),
    10: _noun("a ten", "Tens", "десятку", "Десятки"),
    JACK: _noun("a jack", "Jacks", "валета", "Валеты"),
    QUEEN: _noun("a queen", "Queens", "даму", "Дамы"),
    KING: _noun("a king", "Kings", "короля", "Короли"),
    ACE: _noun("an ace", "Aces", "туза", "Тузы"),
}
_BY_MEANS_OF: Final = {JACK: "Валетом", QUEEN: "Дамой", KING: "Королём", ACE: "Тузом"}
WITH_RANK: Final = {
    rank: Phrase(noun.all.en, _BY_MEANS_OF.get(rank, noun.all.ru[:-1] + "ой")) for rank, noun in RANKS.items()
}
"""What English makes the subject, and Russian the means: *Queens* are wild, *Дамой* заказывают масть."""
COURT_CARDS: Final = {
    "J": Phrase("J", "валет"),
    "Q": Phrase("Q", "дама"),
    "K": Phrase("K", "король"),
    "A": Phrase("A", "туз"),
}
"""In a list of values, by the rank's name."""
ONE_OF_SUIT: Final = [
    Phrase("a club", "трефу"),
    Phrase("a diamond", "бубну"),
    Phrase("a heart", "черву"),
    Phrase("a spade", "пику"),
]
"""By the suit's index, as the object of a verb."""

_MOVES_IN_RUSSIAN: Final = {
    MoveType.ATTACK: "атака",
    MoveType.BEAT: "побить",
    MoveType.TAKE: "беру",
    MoveType.PASS: "пас",
    MoveType.TRANSFER: "перевод",
    MoveType.SHOW: "перевод показом козыря",
    MoveType.BLIND: "вслепую",
    MoveType.SWAP: "обмен",
    MoveType.BLUFF: "крыть втёмную",
    MoveType.BELIEVE: "верю",
    MoveType.CHECK: "не верю",
    MoveType.CAPTURE: "забрать",
    MoveType.PLAY: "положить",
    MoveType.DRAW: "тянуть",
}
MOVES: Final = {kind: Phrase(kind.value, _MOVES_IN_RUSSIAN[kind]) for kind in MoveType}
"""What a refusal calls each type of move."""
