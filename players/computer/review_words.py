"""A turning point in words: what the player did, and what was better."""

from __future__ import annotations

from typing import Final

from variants.cards import ACE, JACK, KING, QUEEN
from variants.czech.deal import CzechDeal
from variants.deal import Deal
from variants.durak.bout import DurakDeal
from variants.durak.voice import card_or_slot
from variants.moves import Move, MoveType
from variants.offshoots.round_deal import RoundDeal
from variants.words import Phrase, listed

_Forms = tuple[Phrase, Phrase]
"""A move as it was played, and as advice."""


def turning_point(deal: Deal, move: Move, chance: float, best: Move, best_chance: float) -> Phrase:
    """`deal` is as it stood before the move."""
    played, better = _forms(deal, move)[0], _forms(deal, best)[1]
    return _TURNING_POINT(played=played, better=better, chance=round(100 * chance), best=round(100 * best_chance))


def _forms(deal: Deal, move: Move) -> _Forms:
    played, advice = _ADDING if move.type is MoveType.ATTACK and _adds(deal) else _BY_TYPE[move.type]
    values = {
        "card": card_or_slot(move),
        "cover": _cover(deal, move),
        "target": move.target,
        "cards": listed(move.cards or []),
        "order": "" if move.suit is None else _ORDER(suit=move.suit.title),
        "call": _call(deal, move),
    }
    return played(**values), advice(**values)


def _adds(deal: Deal) -> bool:
    if isinstance(deal, DurakDeal):
        return bool(deal.table.cards)
    return isinstance(deal, RoundDeal) and bool(deal.table)


def _cover(deal: Deal, move: Move) -> object:
    card = move.card
    if move.type is MoveType.BEAT and card is not None and card.rank in _TRUMPS and deal.is_trump(card, deal.turn):
        return _TRUMPS[card.rank]
    return _WITH(card=card_or_slot(move))


def _call(deal: Deal, move: Move) -> Phrase | str:
    if move.announce:
        return _CALLING
    silent = isinstance(deal, CzechDeal) and deal.powers.announce and len(deal.hands[deal.turn]) == 2
    return _SILENT if silent else ""


def _both(played: str, played_ru: str, advice: str, advice_ru: str) -> _Forms:
    return Phrase(played, played_ru), Phrase(advice, advice_ru)


_TURNING_POINT: Final = Phrase(
    "You {played}. {better} was better: {best}% against {chance}%.",
    "Вы {played}. Лучше было {better}: {best}% против {chance}%.",
)
_WITH: Final = Phrase("{card}", "картой {card}")
_TRUMPS: Final = {
    JACK: Phrase("the jack of trumps", "козырным валетом"),
    QUEEN: Phrase("the queen of trumps", "козырной дамой"),
    KING: Phrase("the king of trumps", "козырным королём"),
    ACE: Phrase("the ace of trumps", "козырным тузом"),
}
_ORDER: Final = Phrase(" for {suit}", " с заказом «{suit}»")
_CALLING: Final = Phrase(" with “Last card!”", " со словом «Последняя!»")
_SILENT: Final = Phrase(" in silence", " молча")
_ADDING: Final = _both("added {card}", "подкинули {card}", "Adding {card}", "подкинуть {card}")
_BY_TYPE: Final = {
    MoveType.ATTACK: _both("led {card}", "пошли с {card}", "Leading {card}", "пойти с {card}"),
    MoveType.BEAT: _both(
        "beat {target} with {cover}",
        "побили {target} {cover}",
        "Beating {target} with {cover}",
        "побить {target} {cover}",
    ),
    MoveType.TAKE: _both("took", "взяли", "Taking", "взять"),
    MoveType.PASS: _both("passed", "спасовали", "Passing", "спасовать"),
    MoveType.TRANSFER: _both(
        "transferred with {card}", "перевели картой {card}", "Transferring with {card}", "перевести картой {card}"
    ),
    MoveType.SHOW: _both(
        "showed {card} to transfer",
        "перевели, показав {card}",
        "Showing {card} to transfer",
        "перевести, показав {card}",
    ),
    MoveType.BLIND: _both("led blind", "пошли вслепую", "Leading blind", "пойти вслепую"),
    MoveType.SWAP: _both("swapped {cards}", "обменяли {cards}", "Swapping {cards}", "обменять {cards}"),
    MoveType.BLUFF: _both(
        "covered {target} with {card} face down",
        "покрыли {target} картой {card} втёмную",
        "Covering {target} with {card} face down",
        "покрыть {target} картой {card} втёмную",
    ),
    MoveType.BELIEVE: _both("believed", "поверили", "Believing", "поверить"),
    MoveType.CHECK: _both("checked", "не поверили", "Checking", "не верить"),
    MoveType.CAPTURE: _both("captured {target}", "забрали {target}", "Capturing {target}", "забрать {target}"),
    MoveType.PLAY: _both(
        "played {card}{order}{call}",
        "положили {card}{order}{call}",
        "Playing {card}{order}{call}",
        "положить {card}{order}{call}",
    ),
    MoveType.DRAW: _both("drew", "взяли из колоды", "Drawing", "взять из колоды"),
}
