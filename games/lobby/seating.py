"""Getting to a table and away from it: creating, joining, pairing, declining, resigning, and the rematch."""

from __future__ import annotations

import hmac
import json
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet

from games.lobby.lists import open_to
from games.lobby.plans import FULL_PLAYERS_ONLY, Clock, Opponent, Plan
from games.matches import clocks
from games.matches.loading import any_table
from games.matches.refusals import Conflict, own_seat
from games.matches.table import Table
from games.models import Match, PairingLock, Seat
from games.play.change import Change, changing
from players.core.problems import Problem, not_found
from players.models import Notice, Player
from players.selectors import blocked_with
from players.sql import lock_players
from variants.chance import SECRET_BYTES
from variants.words import Phrase

MAX_UNFINISHED = 200
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that is mistaken for another when read out or retyped.


def create_match(creator: Player, plan: Plan, rematch_of: Match | None = None) -> Table:
    plan.check(creator)
    invited = [opponent.player for opponent in plan.opponents if opponent.player is not None]
    with transaction.atomic(savepoint=False):
        players = lock_players(player.pk for player in [creator, *invited])
        _check_may_sit(players[creator.pk], (player.pk for player in invited))
        for player in invited:
            _check_may_be_invited(players[player.pk])
        match = Match.objects.create(
            game=plan.rules.game.name,
            rules=json.dumps(plan.rules.to_json(), separators=(",", ":")),
            players=plan.rules.players,
            position="" if plan.position is None else json.dumps(plan.position.to_json()),
            secret=secrets.token_bytes(SECRET_BYTES),
            public=plan.public,
            rated=plan.rated,
            play_forced=plan.play_forced,
            turn_seconds=plan.clock.turn_seconds,
            bank_seconds=plan.clock.bank_seconds,
            on_timeout=plan.clock.on_timeout,
            invite_code="".join(secrets.choice(_CODE_LETTERS) for _ in range(12)),
            kind=plan.kind(),
            rematch_of=rematch_of,
        )
        seats = [_seat(match, number, each) for number, each in enumerate([Opponent(creator), *plan.opponents])]
        seats[0].state, seats[0].salt = Seat.State.TAKEN, plan.salt
        Seat.objects.bulk_create(seats)
        with changing(match.pk, creator) as change:
            change.tell("created", change.table.seats[0])
            change.notify(Notice.Type.INVITED, change.table.seats[1:], about=creator)
            change.schedule(Match.Due.EXPIRY, clocks.expiry(match))
            _start_if_full(change)
    return change.table


def join(match_id: int, player: Player, code: str = "", salt: str = "") -> Table:
    """Accept an invitation or take an open seat. For one who is seated already, nothing happens."""
    with changing(match_id, player) as change:
        table = change.table
        has_code = hmac.compare_digest(canonical_code(code).encode(), table.match.invite_code.encode())
        if not has_code and not table.is_visible_to(player):
            raise not_found()
        seat = table.seat_of(player)
        if seat is None or seat.state != Seat.State.TAKEN:
            _sit_down(change, player, salt)
    return table


def quick_match(player: Player, plan: Plan) -> tuple[Table, bool]:
    """Join the oldest match like the plan, or else open one, which the second value tells."""
    plan.check(player)
    kind = plan.kind()
    with transaction.atomic(savepoint=False):
        PairingLock.objects.select_for_update().get_or_create(kind=kind)
        alike = open_to(player).filter(kind=kind).order_by("pk").select_for_update(no_key=True, of=("self",))
        found = alike.exclude(seats__player=player).first() or alike.filter(seats__player=player).first()
        if found is None:
            return create_match(player, plan), True
        return join(found.pk, player, salt=plan.salt), False


def decline(match_id: int, player: Player) -> Table:
    with changing(match_id, player) as change:
        seat = own_seat(change.table, player)
        if change.match.status != Match.Status.WAITING:
            raise Conflict("match_not_waiting", change.table, player)
        _stand_up(change, seat, player)
    return change.table


def resign(match_id: int, player: Player) -> Table:
    with changing(match_id, player) as change:
        seat = own_seat(change.table, player)
        if change.match.over:
            raise Conflict("match_not_active", change.table, player)
        if change.match.status == Match.Status.WAITING:
            _stand_up(change, seat, player)
        elif not seat.left_reason:
            change.leave(seat, Match.Reason.RESIGNED)
    return change.table


def leave_all(player: Player) -> None:
    """Resign every open match. It is safe to call again."""
    seats = Seat.objects.filter(player=player, ended_at=None, left_reason="")
    _for_each(seats, resign, player)


def decline_invitations(player: Player, inviter: Player) -> None:
    invited = Seat.objects.filter(player=player, ended_at=None, state=Seat.State.INVITED)
    _for_each(invited.filter(match__seats__number=0, match__seats__player=inviter), decline, player)


def rematch(match_id: int, player: Player) -> tuple[Table, bool]:
    """The one rematch of a finished match, and whether this call made it. Asking accepts it, or renews it."""
    with transaction.atomic(savepoint=False):
        old = any_table(match_id, lock=True)
        seat = own_seat(old, player)
        if old.match.status != Match.Status.FINISHED:
            raise Conflict("match_not_finished", old, player)
        new = Match.objects.filter(rematch_of=old.match).exclude(status=Match.Status.CANCELLED).first()
        if new is None:
            return create_match(player, _plan_again(old, seat), rematch_of=old.match), True
        with changing(new.pk, player) as change:
            own = change.table.seat_of(player)
            if change.match.status == Match.Status.WAITING and (own is None or own.state != Seat.State.TAKEN):
                _sit_down(change, player, "")
            elif own is None:
                raise Conflict("rematch_gone", old, player)
        return change.table, False


def canonical_code(typed: str) -> str:
    return "".join(typed.split()).lower()


def _for_each(seats: QuerySet[Seat], leave: Callable[[int, Player], Table], player: Player) -> None:
    """Each match has a transaction of its own. One that has just started or ended is left as it is."""
    for match_id in list(seats.values_list("match_id", flat=True)):
        with suppress(Problem):
            leave(match_id, player)


def _plan_again(old: Table, asker: Seat) -> Plan:
    """The same table, turned so that the asker has seat 0, which keeps neighbours and partners."""
    match, opponents = old.match, []
    for seat in old.seats[asker.number + 1 :] + old.seats[: asker.number]:
        if seat.player is None:
            opponents.append(Opponent(computer=seat.computer))
        else:
            opponents.append(Opponent(None if seat.player.deleted_at else seat.player))
    clock = Clock(match.turn_seconds, match.bank_seconds, match.on_timeout)
    return Plan(old.rules, opponents, clock, match.public, match.rated, match.play_forced)


def _seat(match: Match, number: int, occupant: Opponent) -> Seat:
    state = Seat.State.TAKEN if occupant.computer else Seat.State.INVITED if occupant.player else Seat.State.OPEN
    return Seat(
        match=match,
        number=number,
        state=state,
        player=occupant.player,
        computer=occupant.computer,
        play_forced=match.play_forced,
        bank_left=match.bank_seconds,
    )


def _sit_down(change: Change, player: Player, salt: str) -> None:
    table = change.table
    seat = table.seat_of(player) or next((seat for seat in table.seats if seat.state == Seat.State.OPEN), None)
    if change.match.over:
        raise Conflict("match_not_waiting", table, player)
    if seat is None:
        raise Conflict("match_full", table, player)
    player = lock_players([player.pk, *(other.player_id for other in table.seats)])[player.pk]
    _check_may_sit(player, [other.player_id for other in table.seats if other.state == Seat.State.TAKEN])
    if change.match.rated and player.is_guest:
        raise Problem(403, "full_player_needed", FULL_PLAYERS_ONLY)
    seat.state, seat.player, seat.salt = Seat.State.TAKEN, player, salt
    change.tell("joined", seat)
    _start_if_full(change)


def _stand_up(change: Change, seat: Seat, player: Player) -> None:
    if seat.number == 0:
        change.cancel(by=player)
        return
    seat.state, seat.player, seat.salt = Seat.State.OPEN, None, ""
    seat.play_forced, seat.throw_in = change.match.play_forced, "ask"
    change.tell("declined", seat)
    change.notify(Notice.Type.DECLINED, change.table.seats[:1], about=player)


def _start_if_full(change: Change) -> None:
    if all(seat.state == Seat.State.TAKEN for seat in change.table.seats):
        change.start()


def _check_may_sit(player: Player, others: Iterable[int | None]) -> None:
    """The player's row is locked, so neither a deletion nor another of their matches can slip in between."""
    if player.deleted_at is not None:
        raise not_found()
    if blocked_with(player.pk).intersection(others):
        raise Problem(403, "blocked", _BLOCKED)
    if Seat.objects.filter(player=player, ended_at=None, state=Seat.State.TAKEN).count() >= MAX_UNFINISHED:
        raise Problem(409, "too_many_matches", _TOO_MANY(most=MAX_UNFINISHED))


def _check_may_be_invited(player: Player) -> None:
    """Invitations count here but not towards a player's own limit, so that nobody can be kept from playing by them."""
    if player.deleted_at is not None:
        raise not_found()
    if Seat.objects.filter(player=player, ended_at=None).count() >= MAX_UNFINISHED:
        raise Problem(409, "too_many_matches", _THEY_ARE_BUSY(name=player.username))


_BLOCKED = Phrase(
    "You cannot play with somebody at this table: one of you has blocked the other.",
    "С кем-то за этим столом вы играть не можете: один из вас заблокировал другого.",
)
_TOO_MANY = Phrase(
    "You have {most} unfinished matches, which is the most. Finish one first.",
    "У вас уже {most} незавершённых матчей, больше нельзя. Сначала закончите один.",
)
_THEY_ARE_BUSY = Phrase(
    "{name} has too many unfinished matches to be invited.", "У игрока {name} слишком много незавершённых матчей."
)
