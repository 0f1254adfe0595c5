"""The trump, the roles and the badges at each step of a finished deal. Events move cards, and tell none of these."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, Final

from variants.events import DEAL_ENDED, DEAL_STARTED, Event
from variants.match import Match
from variants.records import Record
from variants.view import deal_view
from variants.voice import Names

_FIELDS: Final = ("bout", "trump", "attacker", "defender", "badges")


def scenes_of(
    record: Record, number: int, events: Sequence[Event], names: Names, language: str
) -> dict[int, dict[str, Any]]:
    """By the index in `events` from which it holds, each new scene of the deal, as a spectator saw it.

    `events` are the deal's stored ones, among which the service's own move no cards. The scenes are worked out by
    playing the record again, so there are none if today's rules tell the deal otherwise.
    """
    scenes: dict[int, dict[str, Any]] = {}
    stored, shown = iter(enumerate(events)), None
    for type, match in _steps(record, number):
        at = next((at for at, event in stored if event.type == type or event.moved), None)
        if at is None or events[at].type != type:
            return {}
        if type == DEAL_ENDED:
            return scenes
        if match is not None:
            view = deal_view(match, None, names, language)
            scene = {field: view[field] for field in _FIELDS}
            if scene != shown:
                scenes[at] = shown = scene
    return {}


def _steps(record: Record, number: int) -> Iterator[tuple[str, Match | None]]:
    """The type of each event of the deal, with the match where the event begins the deal or completes a move."""
    inside = False
    for match, events in _played(record):
        in_play = match.number == number and match.result is None
        for event in events:
            begins = event.type == DEAL_STARTED and event.facts["number"] == number
            inside = inside or begins
            if inside:
                yield event.type, match if in_play and (begins or event is events[-1]) else None


def _played(record: Record) -> Iterator[tuple[Match, list[Event]]]:
    match = Match.start(record.rules, record.secret, record.salts, record.position)
    yield match, match.log.drain()
    for seat, move in record.moves:
        if seat != match.turn or move not in match.legal_moves():
            return
        yield match, match.play(seat, move)
