"""The rules of every game, from the catalogue."""

from __future__ import annotations

from collections.abc import Iterable

from django.http import HttpRequest

from games.pages.frame import Context, page
from games.pages.words import WORDS
from players.core.problems import not_found
from variants import catalogue
from variants.errors import InvalidRules
from variants.game import Game


@page("rules.html")
def index(request: HttpRequest, language: str) -> Context:
    return {"games": all_games(language), "twists": _twists(catalogue.TWISTS, language)}


@page("game.html")
def game(request: HttpRequest, language: str, name: str) -> Context:
    """A table links here with a `twist` for each of its own, and those come first."""
    try:
        found = catalogue.find_game(name)
    except InvalidRules as error:
        raise not_found(error.phrase) from None
    chosen = request.GET.getlist("twist")
    return {
        "game": _headline(found, language),
        "players": WORDS["players_from_to"](least=found.min_players, most=found.max_players).say(language),
        "paragraphs": [paragraph.say(language) for paragraph in found.text[1:]],
        "options": [option.title.say(language) for option in found.options],
        "chosen_twists": _twists([each for each in found.twists if each in chosen], language),
        "twists": _twists([each for each in found.twists if each not in chosen], language),
    }


def all_games(language: str) -> list[Context]:
    return [_headline(each, language) for each in catalogue.GAMES.values()]


def _headline(game: Game, language: str) -> Context:
    return {
        "name": game.name,
        "title": game.title.say(language),
        "summary": game.text[0].say(language),
        "family_title": catalogue.FAMILY_TITLES[game.family].say(language),
    }


def _twists(names: Iterable[str], language: str) -> list[Context]:
    twists = [catalogue.TWISTS[name] for name in names]
    return [{"title": twist.title.say(language), "rule": twist.text.say(language)} for twist in twists]
