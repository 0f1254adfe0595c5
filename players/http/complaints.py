"""What DRF's own checks find, in our words: its messages are for programmers, and only some have a Russian form."""

from __future__ import annotations

from typing import Any

from rest_framework import serializers as s

from variants.words import Phrase


def complaint(field: s.Field[Any, Any, Any, Any], code: str | None) -> Phrase:
    """Why a field refused its value, from the code of DRF's error."""
    if code in ("min_value", "max_value"):
        return _BY_CODE[code](n=getattr(field, code))
    if code in ("min_length", "max_length"):
        return (_ITEMS if isinstance(field, s.ListField) else _BY_CODE)[code](n=getattr(field, code))
    if code in _BY_CODE:
        return _BY_CODE[code]
    return next((phrase for kind, phrase in _BY_KIND if isinstance(field, kind)), _NOT_VALID)


REQUIRED = Phrase("This is required.", "Это поле обязательно.")
_BY_CODE = {
    "required": REQUIRED,
    "null": Phrase("This cannot be null.", "Здесь не может быть null."),
    "blank": Phrase("This cannot be empty.", "Это поле не может быть пустым."),
    "min_value": Phrase("This must be {n} or more.", "Нужно число не меньше {n}."),
    "max_value": Phrase("This must be {n} or less.", "Нужно число не больше {n}."),
    "min_length": Phrase(
        "This needs at least {n} {n:character|characters}.", "Слишком коротко: наименьшая длина — {n}."
    ),
    "max_length": Phrase("This takes at most {n} {n:character|characters}.", "Слишком длинно: наибольшая длина — {n}."),
}
_ITEMS = {
    "min_length": Phrase("This list needs at least {n}.", "Элементов в списке должно быть не меньше {n}."),
    "max_length": Phrase("This list takes at most {n}.", "Элементов в списке должно быть не больше {n}."),
}
_NOT_VALID = Phrase("This value is not valid.", "Это значение не подходит.")
_BY_KIND: list[tuple[Any, Phrase]] = [
    (s.BooleanField, Phrase("This must be true or false.", "Здесь нужно true или false.")),
    (s.IntegerField, Phrase("This must be a whole number.", "Здесь нужно целое число.")),
    (s.FloatField, Phrase("This must be a number.", "Здесь нужно число.")),
    (s.EmailField, Phrase("This is not an e-mail address.", "Это не адрес электронной почты.")),
    (s.RegexField, Phrase("This has a character that cannot stand here.", "Здесь есть недопустимый символ.")),
    (s.CharField, Phrase("This must be text.", "Здесь нужен текст.")),
    (s.ListField, Phrase("This must be a list.", "Здесь нужен список.")),
    (s.DictField | s.Serializer, Phrase("This must be a JSON object.", "Здесь нужен объект JSON.")),
    (
        s.DateTimeField,
        Phrase(
            "This must be a date or a time, such as 2027-01-02 or 2027-01-02T10:00:00Z.",
            "Здесь нужна дата или время, например 2027-01-02 или 2027-01-02T10:00:00Z.",
        ),
    ),
]
