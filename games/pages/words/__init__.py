"""The pages' own words, by key, from every module of this package. Scripts fill in their values."""

import importlib
import pkgutil

from variants.words import LANGUAGES, Phrase

MODULES = [importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
WORDS: dict[str, Phrase] = {key: phrase for module in MODULES for key, phrase in module.WORDS.items()}
TEMPLATES = {language: {key: getattr(phrase, language) for key, phrase in WORDS.items()} for language in LANGUAGES}
