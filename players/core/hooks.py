"""How a feature takes part in what a lower layer does, without that layer importing it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from django.apps import AppConfig

F = TypeVar("F", bound=Callable[..., Any])


class Hook(Generic[F]):
    """The functions that features have added, by using it as a decorator. Each can run twice, and in any order."""

    def __init__(self) -> None:
        self._added: list[F] = []

    def __call__(self, function: F) -> F:
        self._added.append(function)
        return function

    def __iter__(self) -> Iterator[F]:
        return iter(self._added)


class FeaturesConfig(AppConfig):
    """An app whose folders are features. Each one's `hooks.py` is imported as Django starts."""

    default = False

    def ready(self) -> None:
        for file in sorted(Path(self.path).glob("*/hooks.py")):
            import_module(f"{self.name}.{file.parent.name}.hooks")
