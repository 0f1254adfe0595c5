"""Where the modules and public names of earlier releases are now. Importing this keeps every old path working.

Nothing in the project uses an old path, and mypy would refuse one.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

IS_TO_MOVE = "games.matches.notices.is_to_move"
"""A setting of 1.0.0, which nothing reads."""

MOVED = {
    "config.settings:IS_TO_MOVE": "players.moved:IS_TO_MOVE",
    "config.web.journal": "config.web.access_log",
    "config.web.journal:record": "config.web.access_log:add",
    "games.admin:MatchAdmin": "games.admin.matches:MatchAdmin",
    "games.admin:SetAside": "games.admin.matches:SetAside",
    "games.api.account": "games.api.vacations",
    "games.api.account:Me": "players.api.me:Me",
    "games.api.blocks": "players.api.blocks",
    "games.api.export": "players.api.export",
    "games.api.record_inputs": "games.api.score_queries",
    "games.api.record_inputs:Moment": "games.api.times:DateOrTime",
    "games.api.record_shapes": "games.api.score_shapes",
    "games.api.records": "games.api.scores",
    "games.api.seals": "games.api.opaque_ids",
    "games.api.seals:sealed": "games.api.opaque_ids:hidden",
    "games.api.seals:unsealed": "games.api.opaque_ids:revealed",
    "games.boards": "games.scores.boards",
    "games.clocks": "games.matches.clocks",
    "games.demo:NameTaken": "games.demo.matches:NameTaken",
    "games.demo:SPAN": "games.demo.matches:SPAN",
    "games.demo:play_sample": "games.demo.matches:play_sample",
    "games.demo:sample_players": "games.demo.matches:sample_players",
    "games.demo:schedule": "games.demo.matches:schedule",
    "games.models.records": "games.models.scores",
    "games.pages.words.records": "games.pages.words.scores",
    "games.ranks": "games.scores.ranks",
    "games.ratings": "games.scores.skills",
    "games.refusals": "games.matches.refusals",
    "games.selectors": "games.matches",
    "games.selectors.events": "games.matches.events",
    "games.selectors.history": "games.scores.history",
    "games.selectors.history:versus": "games.scores.meetings:versus",
    "games.selectors.lists": "games.lobby.lists",
    "games.selectors.matches": "games.matches.view",
    "games.selectors.messages": "games.talk.hearing",
    "games.selectors.profiles": "games.scores.profiles",
    "games.selectors.ratings": "games.scores.ratings",
    "games.selectors.ratings:company_of": "games.scores.ratings:lineup_of",
    "games.selectors.scoreboards": "games.scores.scoreboards",
    "games.selectors.tables": "games.matches.loading",
    "games.selectors.turns": "games.matches.notices",
    "games.services": "games.play",
    "games.services.change": "games.play.change",
    "games.services.computers": "games.play.computers",
    "games.services.deals": "games.play.deals",
    "games.services.deletion": "players.accounts.deletion",
    "games.services.due": "games.play.due",
    "games.services.heartbeats": "games.play.heartbeats",
    "games.services.leases": "games.play.leases",
    "games.services.lobby": "games.lobby.seating",
    "games.services.lobby:MAX_UNFINISHED": "games.lobby.admission:MAX_UNFINISHED",
    "games.services.lobby:decline": "games.lobby.leaving:decline",
    "games.services.lobby:decline_invitations": "games.lobby.leaving:decline_invitations",
    "games.services.lobby:leave_all": "games.lobby.leaving:leave_all",
    "games.services.lobby:rematch": "games.lobby.rematches:rematch",
    "games.services.lobby:resign": "games.lobby.leaving:resign",
    "games.services.messages": "games.talk.saying",
    "games.services.plans": "games.lobby.plans",
    "games.services.play": "games.play.moves",
    "games.services.results": "games.scores.results",
    "games.services.standings": "games.scores.standings",
    "games.spreadsheets": "games.scores.spreadsheets",
    "games.sql": "games.matches",
    "games.sql.results": "games.scores.results_sql",
    "games.sql.results:set_company": "games.scores.results_sql:set_lineup",
    "games.sql.stamps": "games.matches.etags",
    "games.sql.stamps:load_stamps": "games.matches.etags:load_inputs",
    "games.sql.standings": "games.scores.standings_sql",
    "games.sql.tables": "games.matches.sql",
    "games.stamps": "games.matches.etags",
    "games.stamps:Sitter": "games.matches.etags:SeatInputs",
    "games.stamps:Stamp": "games.matches.etags:ETagInputs",
    "games.stamps:Stamp.sitters": "seats",
    "games.table": "games.matches.table",
    "games.table:Table.said_names": "names_in",
    "players.accounts:clear": "players.accounts.accounts:clear",
    "players.accounts:close": "players.accounts.accounts:close",
    "players.accounts:sign_up": "players.accounts.accounts:sign_up",
    "players.accounts:sign_up_guest": "players.accounts.accounts:sign_up_guest",
    "players.accounts:update": "players.accounts.accounts:update",
    "players.api.me:OwnAccount": "players.api.me:Me",
    "players.blocks": "players.accounts.blocks",
    "players.commit": "players.core.commit",
    "players.counters": "players.core.counters",
    "players.db": "players.core.db",
    "players.db.columns": "players.core.db.columns",
    "players.db.pipeline": "players.core.db.pipeline",
    "players.emails": "players.accounts.emails",
    "players.hashing": "players.core.hashing",
    "players.http.endpoint:Endpoint.again": "replayed_body",
    "players.http.inputs:said": "players.http.inputs:error_detail",
    "players.inbox:Draft": "players.inbox.posting:Draft",
    "players.inbox:notice": "players.inbox.posting:notice",
    "players.inbox:post": "players.inbox.posting:post",
    "players.links": "players.accounts.links",
    "players.metrics": "players.core.metrics",
    "players.notices": "players.inbox.notices",
    "players.passwords": "players.accounts.passwords",
    "players.phrases": "games.talk.phrases",
    "players.problems": "players.core.problems",
    "players.queueing": "players.core.queueing",
    "players.queueing:Outbox": "players.core.queueing:Publisher",
    "players.queueing:hint": "players.core.queueing:enqueue",
    "players.queueing:outbox": "players.core.queueing:publisher",
    "players.rates": "players.core.rates",
    "players.reach": "players.accounts.notifications",
    "players.sending.channels": "players.accounts.channels",
    "players.sending.channels:check": "players.sending.checks:check",
    "players.tokens": "players.accounts.tokens",
    "players.vacations": "players.accounts.vacations",
    "players.waiting": "players.core.waiting",
    "players.waiting.broadcast": "players.core.waiting.broadcast",
    "players.waiting.room": "players.core.waiting.room",
}
"""A module, a `module:name`, or a `module:Class.attribute` with the attribute's new name."""

_WITH_OLD_NAMES = {old.partition(":")[0] for old in MOVED}
_OLD_PACKAGES = {module.rpartition(".")[0] for module in _WITH_OLD_NAMES} & MOVED.keys()


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _Alias(), is_package=name in _OLD_PACKAGES)
        if name in _WITH_OLD_NAMES and (spec := PathFinder.find_spec(name, path)):
            loader: Any = spec.loader
            loader.exec_module = partial(_run_with_old_names, loader.exec_module)
            return spec
        return None


class _Alias(Loader):
    def exec_module(self, module: ModuleType) -> None:
        """An old module is the new one itself. An old package stays apart, since its modules went different ways."""
        old, new = module.__name__, import_module(MOVED[module.__name__])
        if old in _OLD_PACKAGES:
            vars(module)["__getattr__"] = lambda name: _of_package(old, new, name)
        else:
            sys.modules[old] = new
            _add_old_names(old, new)


def _run_with_old_names(run: Callable[[ModuleType], None], module: ModuleType) -> None:
    run(module)
    _add_old_names(module.__name__, module)


def _of_package(old: str, new: ModuleType, name: str) -> Any:
    return import_module(f"{old}.{name}") if f"{old}.{name}" in MOVED else getattr(new, name)


def _add_old_names(old_module: str, module: ModuleType) -> None:
    """They are looked up when they are asked for, so that they add no import of their own."""
    names = vars(module).setdefault("__old_names__", {})

    def look_up(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return resolve_name(names[name])

    vars(module)["__getattr__"] = look_up
    for old, new in MOVED.items():
        if old.startswith(f"{old_module}:"):
            name, _, attribute = old.partition(":")[2].partition(".")
            if attribute:
                setattr(getattr(module, name), attribute, property(attrgetter(new)))
            else:
                names[name] = new


sys.meta_path.insert(0, _Finder())
