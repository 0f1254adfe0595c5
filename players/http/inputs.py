"""Serializers and fields that read input as people type it, and refuse what they do not know."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils import translation
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail
from rest_framework.settings import api_settings

from players.core.problems import Invalid
from players.http.complaints import complaint
from variants.errors import excerpt, quoted
from variants.spelling import did_you_mean, folded
from variants.words import Phrase

MAX_ERRORS = 20
_OURS = "phrase"


def error_detail(phrase: Phrase) -> ErrorDetail:
    """For the message of a `ValidationError`: the phrase in the language of the request being read."""
    return ErrorDetail(phrase.say(translation.get_language()), _OURS)


class Input(serializers.Serializer[Any]):
    """An unknown field is an error that names it, so a typo never becomes a default. A null one is absent."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            unknown = [name for name in data if name not in self.fields][:MAX_ERRORS]
            if unknown:
                raise serializers.ValidationError(
                    {excerpt(name): [error_detail(unknown_field(name, self.fields))] for name in unknown}
                )
            data = {name: value for name, value in data.items() if value is not None or self.fields[name].allow_null}
        return super().to_internal_value(data)


def unknown_field(name: str, known: Any) -> Phrase:
    return _UNKNOWN_FIELD(name=quoted(name), suggestion=did_you_mean(name, known))


class Word(serializers.ChoiceField):
    """One of a few words, in any case and with stray spaces."""

    def to_internal_value(self, data: Any) -> str:
        for choice in self.choices:
            if isinstance(data, str) and folded(data) == folded(choice):
                return str(choice)
        raise serializers.ValidationError(error_detail(_NOT_A_CHOICE(value=quoted(data), choices=list(self.choices))))


class Text(serializers.CharField):
    """A string, and not a number that DRF would turn into one."""

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


def validated(serializer: type[Input], data: Any, language: str) -> dict[str, Any]:
    with translation.override(language):
        reader = serializer(data=data)
        if reader.is_valid():
            return dict(reader.validated_data)
        errors: dict[str, list[Phrase | str]] = {}
        for path, message in _flattened(reader, reader.errors, []):
            if len(errors) < MAX_ERRORS:
                errors.setdefault(path, []).append(message)
    raise Invalid(errors)


def _flattened(field: Any, errors: Any, path: list[str]) -> Iterator[tuple[str, Phrase | str]]:
    if isinstance(errors, Mapping):
        for name, inner in errors.items():
            if name == api_settings.NON_FIELD_ERRORS_KEY:
                yield from _flattened(field, inner, path)
            else:
                part = field.fields.get(name) if isinstance(field, Input) else field.child
                yield from _flattened(part, inner, [*path, str(name)])
    elif isinstance(errors, list):
        for inner in errors:
            yield from _flattened(field, inner, path)
    else:
        yield ".".join(path) or "body", str(errors) if errors.code == _OURS else complaint(field, errors.code)


_UNKNOWN_FIELD = Phrase("There is no field {name} here.{suggestion}", "Здесь нет поля {name}.{suggestion}")
_NOT_A_CHOICE = Phrase("{value} is not one of: {choices}.", "{value} не подходит. Можно: {choices}.")
