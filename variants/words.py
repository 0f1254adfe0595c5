"""Words for players, written in every language side by side so that none can lack a translation.

A phrase is a `str.format` template. `{n:card|cards}` picks the plural form for the number `n`: two forms in English,
three in Russian (`карта|карты|карт`). Values are never read as templates, so a user's text stays text.
"""

from __future__ import annotations

from collections.abc import Iterable
from string import Formatter
from typing import Final

LANGUAGES: Final = ("en", "ru")
DEFAULT_LANGUAGE: Final = "en"


class Phrase:
    """Something to say. Call it to fill in its values; `say` it once the language is known."""

    def __init__(self, en: str, ru: str, values: dict[str, object] | None = None) -> None:
        self.en = en
        self.ru = ru
        self.values = values or {}

    def __call__(self, **values: object) -> Phrase:
        return Phrase(self.en, self.ru, self.values | values if self.values else values)

    def say(self, language: str = DEFAULT_LANGUAGE) -> str:
        template, said = self.ru if language == "ru" else self.en, []
        for literal, name, forms, _ in _TEMPLATES.get(template) or _parsed(template):
            said.append(literal)
            if name is not None:
                value = self.values[name]
                said.append(_plural(value, forms, language) if forms else _spoken(value, language))
        return "".join(said)

    def settled(self) -> Phrase:
        """The same words, worked out once in each language, for a phrase that is kept and said often."""
        return Phrase(_IN_ENGLISH, _IN_RUSSIAN, {"en": self.say("en"), "ru": self.say("ru")})

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Phrase({self.en!r})"


class Quoted(str):
    """Text in English quotation marks, which a Russian phrase exchanges for its own."""

    __slots__ = ()


def named(name: str, title: Phrase) -> Phrase:
    """A game, twist or option in a refusal: by its name in English, and by its title in Russian."""
    return Phrase(_IN_ENGLISH, _IN_RUSSIAN, {"en": name, "ru": f"«{title.say('ru')}»"})


def listed(items: Iterable[object]) -> Phrase:
    """`a, b and c`."""
    return _series(items, _AND)


def either(items: Iterable[object]) -> Phrase:
    """`a, b or c`."""
    return _series(items, _OR)


def joined(items: Iterable[object], gap: str) -> Phrase:
    """The items one after another, as sentences make a paragraph."""
    values = {f"item{index}": item for index, item in enumerate(items)}
    template = gap.join([f"{{{name}}}" for name in values])
    return Phrase(template, template, values)


def _series(items: Iterable[object], before_last: Phrase) -> Phrase:
    *rest, last = list(items) or [""]
    return before_last(rest=rest, last=last) if rest else _ONLY(last=last)


_IN_ENGLISH: Final = "{en}"
_IN_RUSSIAN: Final = "{ru}"
_AND: Final = Phrase("{rest} and {last}", "{rest} и {last}")
_OR: Final = Phrase("{rest} or {last}", "{rest} или {last}")
_ONLY: Final = Phrase("{last}", "{last}")
_TEMPLATES: Final[dict[str, list[tuple[str, str | None, str | None, str | None]]]] = {}


def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    _TEMPLATES[template] = list(Formatter().parse(template))
    return _TEMPLATES[template]


def _spoken(value: object, language: str) -> str:
    if type(value) is str:
        return value
    if isinstance(value, Phrase):
        return value.say(language)
    if isinstance(value, Quoted) and language == "ru":
        return f"«{value[1:-1]}»"
    if isinstance(value, (list, tuple)):
        return ", ".join([_spoken(item, language) for item in value])
    return str(value)


def _plural(number: object, forms: str, language: str) -> str:
    assert isinstance(number, int), "a plural form needs a number"
    count, choices = abs(number), forms.split("|")
    if language != "ru":
        return choices[0 if count == 1 else 1]
    if 11 <= count % 100 <= 14:
        return choices[2]
    return choices[0 if count % 10 == 1 else 1 if 2 <= count % 10 <= 4 else 2]
