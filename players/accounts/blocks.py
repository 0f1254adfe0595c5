"""Blocking and reporting other players."""

from __future__ import annotations

from players.accounts import personal
from players.core.problems import Problem, invalid
from players.locks import locked
from players.models import Block, Player, Report
from variants.words import Phrase

MAX_BLOCKS = 1000
MAX_OPEN_REPORTS = 20


def block(player_id: int, other: Player) -> None:
    _require_another(player_id, other)
    with locked(player_id) as player:
        if player.blocks.exclude(blocked=other).count() >= MAX_BLOCKS:
            raise Problem(409, "too_many_blocks", _TOO_MANY_BLOCKS(most=MAX_BLOCKS))
        Block.objects.get_or_create(player=player, blocked=other)
    for hook in personal.on_block:
        hook(player, other)


def unblock(player_id: int, other: Player) -> None:
    Block.objects.filter(player_id=player_id, blocked=other).delete()


def report(player_id: int, other: Player, reason: str) -> Report:
    _require_another(player_id, other)
    with locked(player_id) as player:
        if player.reports.filter(handled=False).count() >= MAX_OPEN_REPORTS:
            raise Problem(409, "too_many_reports", _TOO_MANY_REPORTS(most=MAX_OPEN_REPORTS))
        return Report.objects.create(reporter=player, reported=other, reason=reason)


def _require_another(player_id: int, other: Player) -> None:
    if other.pk == player_id:
        raise invalid("username", _YOURSELF)


_YOURSELF = Phrase("That is your own name.", "Это ваше собственное имя.")
_TOO_MANY_BLOCKS = Phrase(
    "You can block {most} players at most.", "Заблокировать можно не больше {most} {most:игрока|игроков|игроков}."
)
_TOO_MANY_REPORTS = Phrase(
    "{most} of your reports are still waiting to be read.",
    "Слишком много ваших жалоб ещё не рассмотрено: {most}.",
)
