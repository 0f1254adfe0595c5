"""A Czech game's rules in words, made from its options so that the two cannot disagree."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from variants.cards import RANK_NAMES, deck, read_card, read_rank
from variants.czech.deal import MAX_MOVES
from variants.czech.scoring import MAX_DEALS
from variants.nouns import RANKS
from variants.words import Phrase, joined


def describe(options: Mapping[str, Any]) -> list[Phrase]:
    """A paragraph each on dealing, a turn, special cards, the end of a deal and the end of the match."""
    paragraphs = [_dealing(options), _turn(options), _special_cards(options), _points(options), _match(options)]
    return [joined(sentences, " ") for sentences in paragraphs if sentences]


def _dealing(options: Mapping[str, Any]) -> list[Phrase]:
    cards = _DECK_BY_PLAYERS if options["deck"] is None else _DECK(size=options["deck"])
    return [cards, _HAND(hand=options["hand"]), _OPENING[options["opening"]], _NEXT_DEALER[options["next_dealer"]]]


def _turn(options: Mapping[str, Any]) -> list[Phrase]:
    wild = _WILD(cards=RANKS[read_rank(options["wild"])].all)
    return [_FOLLOW[options["rank_match"]], wild, _DRAW(how=_HOW_MANY[options["draw"]]), _RESHUFFLE]


def _special_cards(options: Mapping[str, Any]) -> list[Phrase]:
    sentences = [_effect(key, effect) for key, effect in options["effects"].items() if effect]
    if options["anything_on"] is not None:
        sentences.append(_ANYTHING_ON(card=_one(options["anything_on"])))
    if options["cover"] is not None:
        sentences.append(_COVER(card=_one(options["cover"]), how=_HOW_MANY[options["cover_draw"]]))
    return sentences + [sentence for flag, sentence in FLAG_RULES.items() if options[flag]]


def _effect(key: str, effect: Mapping[str, Any]) -> Phrase:
    suffers = _SKIPS if "draw" not in effect else _DRAWS_AND_SKIPS if "skip" in effect else _DRAWS
    return _EFFECT(card=_one(key), suffers=suffers(count=effect.get("draw", 0)))


def _points(options: Mapping[str, Any]) -> list[Phrase]:
    values = {RANK_NAMES[card.rank]: 0 for card in deck(options["deck"] or 52)} | options["values"]
    unusual = {key: points for key, points in values.items() if key != str(points)}
    worth = [_WORTH(key=key if _is_rank(key) else read_card(key), points=points) for key, points in unusual.items()]
    sentences = [_GOING_OUT, _VALUES(values=worth)]
    if options["lone_wild"] > values.get(options["wild"], 0):
        sentences.append(_LONE_WILD(card=_one(options["wild"]), points=options["lone_wild"]))
    for key, points in options["finish"].items():
        instead = _INSTEAD if not _is_rank(key) and key[:-1] in options["finish"] else ""
        sentences.append((_BONUS if points < 0 else _SURCHARGE)(card=_one(key), points=abs(points), instead=instead))
    if options["wild_finish_doubles"]:
        sentences.append(_DOUBLES(card=_one(options["wild"])))
    return [*sentences, _BLOCKED(moves=MAX_MOVES)]


def _match(options: Mapping[str, Any]) -> list[Phrase]:
    sentences = [(_ELIMINATION if options["elimination"] else _TARGET)(target=options["target"], deals=MAX_DEALS)]
    if options["exact_resets"]:
        sentences.append(_RESET(target=options["target"]))
    if options["jack_loses"] != "never":
        sentences.append(_JACK[options["jack_loses"]])
    return sentences


def _is_rank(key: str) -> bool:
    return key in RANK_NAMES.values()


def _one(key: str) -> object:
    """A table's key as the object of a verb."""
    return RANKS[read_rank(key)].one if _is_rank(key) else read_card(key)


_DECK: Final = Phrase("The deck has {size} cards.", "В колоде {size} {size:карта|карты|карт}.")
_DECK_BY_PLAYERS: Final = Phrase(
    "The deck has 32 cards for up to four players, 36 for five or six, and 52 for more.",
    "В колоде 32 карты, если игроков не больше четырёх, 36 — если пять или шесть, и 52 — если больше.",
)
_HAND: Final = Phrase("Everyone gets {hand}, and the rest are the stock.", "Каждому сдают по {hand}.")
_OPENING: Final = {
    "free": Phrase("The dealer starts the pile with any card.", "Сдающий кладёт на кон любую карту."),
    "dealer-card": Phrase(
        "The dealer’s last card starts the pile, and acts as if the dealer had played it, but orders no suit.",
        "Последняя карта сдающего открывает кон и действует как его ход, только без заказа масти.",
    ),
    "turn-up": Phrase(
        "The stock’s top card starts the pile, and acts as if the dealer had played it, but orders no suit.",
        "Верхняя карта колоды открывает кон и действует как ход сдающего, только без заказа масти.",
    ),
}
_NEXT_DEALER: Final = {
    "winner": Phrase(
        "Whoever goes out deals next; if nobody does, the deal passes to the left.",
        "Следующую партию сдаёт тот, кто вышел, а если не вышел никто — сосед сдающего слева.",
    ),
    "left": Phrase("The deal passes to the left.", "Сдают по очереди, по часовой стрелке."),
}
_FOLLOW: Final = {
    "any": Phrase(
        "On your turn you must play a card of the top card’s suit or rank, if you have one.",
        "В свой ход нужно положить карту той же масти или того же достоинства, что и верхняя, если такая есть.",
    ),
    "sixes": Phrase(
        "On your turn you must play a card of the top card’s suit, or a six on a six, if you can.",
        "В свой ход нужно положить карту той же масти, что и верхняя, или шестёрку на шестёрку, если есть чем.",
    ),
}
_WILD: Final = Phrase(
    "{cards} are wild: they fit on anything and order a suit, and then only that suit or another wild card may follow.",
    "{cards} — заказные карты: их кладут на любую и называют масть, после чего годится только она или другая заказная.",
)
_HOW_MANY: Final = {
    "one": Phrase("draw one card", "берёт одну карту"),
    "until-playable": Phrase("draw until a card fits", "берёт карты, пока не попадётся подходящая"),
}
_DRAW: Final = Phrase(
    "With nothing to play, {how}. A drawn card that fits must be played; otherwise the turn passes.",
    "Кому нечем ходить, тот {how}. Если взятая карта подходит, ею обязательно ходят, иначе ход переходит дальше.",
)
_RESHUFFLE: Final = Phrase(
    "When the stock runs out, the pile under the top card is shuffled into a new one. With nothing to draw, you pass.",
    "Когда колода кончается, в неё замешивают весь кон, кроме верхней карты. Если и брать нечего, игрок пасует.",
)
_EFFECT: Final = Phrase("Play {card}, and the next player {suffers}.", "Если положить {card}, следующий {suffers}.")
_SKIPS: Final = Phrase("misses a turn", "пропускает ход")
_DRAWS: Final = Phrase("draws {count} {count:card|cards}", "берёт {count} {count:карту|карты|карт}")
_DRAWS_AND_SKIPS: Final = Phrase(
    "draws {count} {count:card|cards} and misses a turn", "берёт {count} {count:карту|карты|карт} и пропускает ход"
)
_ANYTHING_ON: Final = Phrase("Any card fits on {card}.", "На {card} можно положить любую карту.")
_COVER: Final = Phrase(
    "If you play {card}, you must cover it at once with another card that fits, so you cannot go out on it. "
    "With nothing to cover it, {how}.",
    "Кто положил {card}, тот сразу кладёт сверху ещё одну подходящую карту, так что выйти таким ходом нельзя. "
    "Если покрыть нечем, он {how}.",
)
FLAG_RULES: Final = {
    "ace_orders": Phrase(
        "If you play an ace, you must cover it at once in its own suit, or draw one card, so you cannot go out on it. "
        "Whoever plays a card of its suit on an ace orders one of the other three suits.",
        "Кто положил туза, тот сразу покрывает его в масть или берёт одну карту, так что выйти с туза нельзя. "
        "Всякий, кто кладёт на туза карту его масти, заказывает одну из трёх других мастей.",
    ),
    "stack_sevens": Phrase(
        "A seven’s penalty can be passed on with another seven, and grows; whoever does not, draws it all and "
        "misses the turn.",
        "Штраф за семёрку можно перевести другой семёркой, и он растёт; кто не перевёл, берёт всё и пропускает ход.",
    ),
    "king_on_queen": Phrase(
        "The player who moves after a queen must play the king of her suit, or draw one card.",
        "Кто ходит после дамы, тот кладёт короля её масти или берёт одну карту.",
    ),
    "announce": Phrase(
        "When a play leaves you with one card, announce it, or draw two.",
        "Если после хода у вас остаётся одна карта, объявите об этом, иначе возьмёте две.",
    ),
    "keep_wild": Phrase(
        "If only wild cards fit, you may keep them and draw, unless you must cover a card, answer a seven or play a "
        "king. If the card that you draw fits, you must play: that one or a wild one.",
        "Если подходят только заказные карты, их можно приберечь и тянуть из колоды, но не тогда, когда нужно покрыть "
        "карту, ответить на семёрку или положить короля. Вытянули подходящую — ходите: ею или заказной.",
    ),
}
_GOING_OUT: Final = Phrase(
    "The deal ends when someone plays their last card. It orders no suit, but its penalty is still drawn.",
    "Партия кончается, когда кто-то кладёт последнюю карту. Масть она не заказывает, но штраф за неё берут.",
)
_WORTH: Final = Phrase("{key} = {points}", "{key} = {points}")
_VALUES: Final = Phrase(
    "The others score for the cards that they hold: {values}, and any other card its number.",
    "Остальные получают очки за карты на руках: {values}, прочие — по номиналу.",
)
_LONE_WILD: Final = Phrase(
    "Holding nothing but {card} costs {points}.",
    "Кто держит только {card}, получает {points} {points:очко|очка|очков}.",
)
_INSTEAD: Final = Phrase(" instead", " вместо этого")
_BONUS: Final = Phrase(
    "Going out on {card} takes {points} points off your total{instead}.",
    "Кто вышел, положив {card}, списывает{instead} {points} {points:очко|очка|очков}.",
)
_SURCHARGE: Final = Phrase(
    "Going out on {card} costs {points} {points:point|points}{instead}.",
    "Кто вышел, положив {card}, получает{instead} {points} {points:очко|очка|очков}.",
)
_DOUBLES: Final = Phrase(
    "Going out on {card} doubles the others’ points.", "Кто вышел, положив {card}, удваивает очки остальных."
)
_BLOCKED: Final = Phrase(
    "If everyone passes in a row, or after {moves} moves, the deal is blocked and every hand is counted.",
    "Если все подряд спасовали или сделано {moves} ходов, партия заходит в тупик, и очки считают все.",
)
_TARGET: Final = Phrase(
    "The match ends when someone is bust with {target} points or more, or after {deals} deals. "
    "The lowest total wins, and the highest is the fool.",
    "Матч кончается, когда у кого-то перебор — {target} или больше, — либо после {deals} партий. "
    "Побеждает тот, у кого меньше всех очков, а у кого больше всех, тот дурак.",
)
_ELIMINATION: Final = Phrase(
    "Whoever reaches {target} points is out of the match, which goes on until one player is left, or for {deals} "
    "deals. The first to drop out is the fool.",
    "Кто набрал {target} или больше, выбывает. Играют, пока не останется один, но не дольше {deals} партий. "
    "Выбывший первым — дурак.",
)
_RESET: Final = Phrase(
    "But a total of exactly {target} goes back to 0.", "Но если набрать ровно {target}, счёт обнуляется."
)
_JACK: Final = {
    "last-deal": Phrase(
        "Those left holding a jack in the last deal are the fools whatever their totals, unless everyone holds one.",
        "Кто в последней партии остался с валетом, тот дурак при любом счёте, если только валеты не у всех.",
    ),
    "any-deal": Phrase(
        "The match also ends as soon as anyone is left holding a jack. Those who are, are the fools whatever their "
        "totals, unless everyone holds one.",
        "Матч кончается и тогда, когда кто-то остался с валетом. Он дурак при любом счёте, если валеты не у всех.",
    ),
}
