"""The house rules of Czech fool."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from variants.cards import CARDS, RANK_NAMES, read_card, read_rank
from variants.errors import InvalidRules, Unreadable, quoted
from variants.nouns import RANKS
from variants.options import Choice, Flag, Number, Option
from variants.series import deck_option
from variants.spelling import folded
from variants.words import Phrase


class OrNone(Option):
    """Another option's choices, or null."""

    def __init__(self, option: Option, none_title: Phrase) -> None:
        super().__init__(option.name, option.title)
        self.option = option
        self.none_title = none_title

    def read(self, value: object) -> Any:
        return None if value is None else self.option.read(value)

    def schema(self, language: str) -> dict[str, Any]:
        schema = self.option.schema(language)
        schema.pop("description", None)
        return (
            schema
            | self.heading(language)
            | {
                "type": [schema["type"], "null"],
                "enum": [None, *schema["enum"]],
                "enumTitles": [self.none_title.say(language), *schema["enumTitles"]],
            }
        )


class Rank(Choice):
    def __init__(self, name: str, title: Phrase) -> None:
        super().__init__(name, title, {RANK_NAMES[rank]: noun.all for rank, noun in RANKS.items()})

    def read(self, value: object) -> str:
        return RANK_NAMES[read_rank(value)]


class Effect(Option):
    """What the next seat suffers. Only what it does suffer is kept, so `{}` is no effect."""

    def read(self, value: object) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise InvalidRules(_BAD_EFFECT)
        given = {folded(key): amount for key, amount in value.items()}
        if len(given) < len(value) or not given.keys() <= _EFFECT_PARTS.keys():
            raise InvalidRules(_BAD_EFFECT)
        parts = {name: part.read(given[name]) for name, part in _EFFECT_PARTS.items() if name in given}
        return {name: amount for name, amount in parts.items() if amount}

    def schema(self, language: str) -> dict[str, Any]:
        parts = {name: part.schema(language) for name, part in _EFFECT_PARTS.items()}
        return {"title": self.title.say(language), "type": "object", "properties": parts, "additionalProperties": False}


class Table(Option):
    """Entries keyed by rank or by card. A card's entry wins over its rank's, and `blank` stands for a missing one."""

    def __init__(self, entry: Option, title: Phrase, blank: object) -> None:
        super().__init__(entry.name, title)
        self.entry = entry
        self.blank = blank

    def read(self, value: object) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise InvalidRules(_NOT_A_TABLE(name=self.called))
        entries = {}
        for typed, entry in value.items():
            key = self._key(typed)
            if key in entries:
                raise InvalidRules(_KEY_TWICE(name=self.called, key=key))
            entries[key] = self.entry.read(entry)
        return entries

    def schema(self, language: str) -> dict[str, Any]:
        titles = [noun.all.say(language) for noun in RANKS.values()] + [str(card) for card in CARDS]
        return {
            "title": self.title.say(language),
            "description": _TABLE_HELP.say(language),
            "type": "object",
            "propertyNames": {"enum": _KEYS, "enumTitles": titles},
            "additionalProperties": self.entry.schema(language),
        }

    def merged(self, preset: Mapping[str, Any], house: Mapping[str, Any]) -> dict[str, Any]:
        """The preset's table under a house rule. A new entry that changes nothing is no house rule, and is left out."""
        table: dict[str, Any] = {}
        for key in _KEYS:
            otherwise = self.blank if key in RANK_NAMES.values() else table.get(key[:-1], self.blank)
            entry = house.get(key, preset.get(key, otherwise))
            if key in preset or entry != otherwise:
                table[key] = entry
        return table

    def by_card(self, table: Mapping[str, Any]) -> list[Any]:
        """The entry that applies to each of the 52 cards, by index."""
        return [table.get(card.name, table.get(RANK_NAMES[card.rank], self.blank)) for card in CARDS]

    def _key(self, typed: object) -> str:
        try:
            return RANK_NAMES[read_rank(typed)]
        except Unreadable:
            try:
                return read_card(typed).name
            except Unreadable:
                raise InvalidRules(_BAD_KEY(name=self.called, key=quoted(typed))) from None


_KEYS: Final = [*RANK_NAMES.values(), *[card.name for card in CARDS]]
_EFFECT_PARTS: Final[dict[str, Option]] = {
    "draw": Number("draw", Phrase("Cards to draw", "Сколько карт берёт"), 0, 10),
    "skip": Flag("skip", Phrase("Misses a turn", "Пропускает ход")),
}
_DRAWS: Final = {
    "until-playable": Phrase("Until a card fits", "До подходящей"),
    "one": Phrase("One card", "Одну карту"),
}
_NONE: Final = Phrase("None", "Нет")
_POINTS: Final = Phrase("Points", "Очки")

EFFECTS: Final = Table(
    Effect("effects", Phrase("The next player", "Следующий игрок")), Phrase("Cards with an effect", "Действия карт"), {}
)
VALUES: Final = Table(
    Number("values", _POINTS, 0, 100), Phrase("Points for a card left in hand", "Очки за карту на руках"), 0
)
FINISH: Final = Table(
    Number("finish", _POINTS, -100, 100), Phrase("Points for going out on a card", "Очки за выход с карты"), 0
)
TABLES: Final = (EFFECTS, VALUES, FINISH)

OPTIONS: Final[list[Option]] = [
    Number("target", Phrase("Points that lose the match", "До скольких очков игра"), 50, 1000),
    OrNone(deck_option((32, 36, 48, 52)), Phrase("To suit the number of players", "По числу игроков")),
    Number("hand", Phrase("Cards dealt to each player", "Сколько карт сдают каждому"), 4, 7),
    Choice(
        "opening",
        Phrase("The first card of the pile", "Первая карта партии"),
        {
            "free": Phrase("Any card that the dealer picks", "Любая, на выбор сдающего"),
            "dealer-card": Phrase("The dealer’s last card", "Последняя карта сдающего"),
            "turn-up": Phrase("The top of the stock", "Верхняя карта колоды"),
        },
    ),
    Choice(
        "next_dealer",
        Phrase("Who deals next", "Кто сдаёт следующим"),
        {
            "winner": Phrase("The player who went out", "Тот, кто вышел"),
            "left": Phrase("The player to the dealer’s left", "Сосед сдающего слева"),
        },
    ),
    Rank("wild", Phrase("Wild cards, which order a suit", "Карты, которыми заказывают масть")),
    Choice("draw", Phrase("With nothing to play, draw", "Сколько тянуть, если нечем ходить"), _DRAWS),
    EFFECTS,
    Choice(
        "rank_match",
        Phrase("Playing rank on rank", "Ход по достоинству"),
        {"any": Phrase("Any rank", "Любой картой"), "sixes": Phrase("Only a six on a six", "Только шестёркой")},
    ),
    OrNone(Rank("anything_on", Phrase("Cards on which anything fits", "Карты, на которые кладут любую")), _NONE),
    OrNone(Rank("cover", Phrase("Cards that their player must cover", "Карты, которые нужно сразу покрыть")), _NONE),
    Choice("cover_draw", Phrase("With nothing to cover with, draw", "Сколько тянуть, если нечем крыть"), _DRAWS),
    Flag("ace_orders", Phrase("English ace: cover it and order a suit", "Английский туз: покрыть и заказать масть")),
    Flag("stack_sevens", Phrase("A seven passes a seven’s penalty on", "Семёрка переводит штраф за семёрку")),
    Flag("king_on_queen", Phrase("A queen calls for its king", "На даму кладут её короля")),
    Flag("announce", Phrase("The last card must be announced", "Последнюю карту нужно объявлять")),
    Flag("keep_wild", Phrase("Draw rather than spend a wild card", "Заказную карту можно приберечь")),
    VALUES,
    Number(
        "lone_wild", Phrase("Least points for a lone wild card", "Минимум очков за одинокую заказную карту"), 0, 100
    ),
    FINISH,
    Flag(
        "wild_finish_doubles",
        Phrase(
            "Going out on a wild card doubles the others’ points", "Выход с заказной карты удваивает очки остальных"
        ),
    ),
    Flag("exact_resets", Phrase("Hitting the target exactly resets the score", "Точное попадание обнуляет счёт")),
    Choice(
        "jack_loses",
        Phrase("A jack left in hand loses the match", "Валет на руках проигрывает матч"),
        {
            "never": Phrase("Never", "Никогда"),
            "last-deal": Phrase("In the last deal", "В последней партии"),
            "any-deal": Phrase("In any deal", "В любой партии"),
        },
    ),
    Flag("elimination", Phrase("Bust players leave and the rest play on", "Игра на выбывание")),
]

_MEANINGS: Final = {
    "target": Phrase(
        "Points add up from deal to deal, and whoever reaches this total is bust.",
        "Очки копятся от партии к партии; кто набрал столько или больше, у того перебор.",
    ),
    "opening": Phrase("It counts as the dealer’s play, effects included.", "Она действует как ход сдающего."),
    "wild": Phrase(
        "They fit on anything, and their player names the suit that must follow.",
        "Их кладут на любую карту и называют масть, которой нужно продолжать.",
    ),
    "draw": Phrase("A drawn card that fits must be played.", "Если вытянутая карта подходит, ею обязательно ходят."),
    "rank_match": Phrase(
        "Which cards fit on their own rank in another suit.", "Какие карты кладут на такую же другой масти."
    ),
    "cover": Phrase(
        "Whoever plays one must play another card on it at once, and so cannot go out on it.",
        "Кто положил такую карту, сразу кладёт сверху ещё одну, так что выйти с неё нельзя.",
    ),
    "lone_wild": Phrase(
        "A hand of just one wild card scores this, unless the card is worth more.",
        "Столько получает тот, кто остался с одной заказной картой, если сама она не стоит больше.",
    ),
    "exact_resets": Phrase(
        "A total of exactly the target is no bust, but goes back to 0.",
        "Кто набрал ровно столько, до скольких игра, начинает с нуля.",
    ),
    "jack_loses": Phrase(
        "Whoever is left holding a jack is the fool, whatever the totals.",
        "Кто остался с валетом, тот дурак при любом счёте.",
    ),
    "elimination": Phrase(
        "The match goes on until one player is left.", "Перебравший выбывает, и играют, пока не останется один."
    ),
}
for _option in OPTIONS:
    _option.meaning = _MEANINGS.get(_option.name)

_TABLE_HELP: Final = Phrase(
    "By rank or by card; a card’s entry wins. An entry that you leave out stays as the game has it.",
    "По достоинству или для отдельной карты; запись о карте важнее. Всё, что не указано, остаётся как в игре.",
)
_NOT_A_TABLE: Final = Phrase(
    "The option {name} must be an object keyed by rank or card, such as K or KS.",
    "Настройка {name} — это объект, где ключи — достоинства или карты, например К или К♠.",
)
_BAD_KEY: Final = Phrase(
    "In the option {name}, {key} is neither a rank, such as K, nor a card, such as KS.",
    "В настройке {name} ключ {key} — не достоинство (например, К) и не карта (например, К♠).",
)
_KEY_TWICE: Final = Phrase("The option {name} names {key} twice.", "В настройке {name} ключ {key} указан дважды.")
_BAD_EFFECT: Final = Phrase(
    'An effect is an object that may have “draw” and “skip”, such as {{"draw": 2, "skip": true}}.',
    "Действие карты — это объект с полями «draw» (сколько карт взять) и «skip» (пропускать ли ход).",
)
