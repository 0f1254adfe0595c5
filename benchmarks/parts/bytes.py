"""What a finished two-player `throw-in` match leaves in PostgreSQL."""

from __future__ import annotations

from collections import Counter

import msgspec

from benchmarks.rig import load, originals, servers
from benchmarks.rig.options import Options
from benchmarks.rig.report import at_most, note, row
from benchmarks.rig.scripts import Script, check_stored, work_out
from players.core import db
from players.models import Player

_MATCHES_A_PLAYER = 20


def run(options: Options) -> None:
    count = max(2, options.samples // 2)
    with servers.database() as url:
        players = originals.sign_up(max(2, 2 * count // _MATCHES_A_PLAYER))
        before = _sizes()
        pairs = [(players[n % len(players)], players[(n + 1) % len(players)]) for n in range(count)]
        with servers.deployed(url) as service:
            created = load.ask_all(service.ports, ([_invite(n, *pair)] for n, pair in enumerate(pairs)), 201)
            seated = {int(reply.json()["id"]): (a.pk, b.pk) for reply, (a, b) in zip(created, pairs, strict=True)}
            joins = [load.post(f"/matches/{id}/join", guest, b"{}", f"join-{id}") for id, (_, guest) in seated.items()]
            load.ask_all(service.ports, zip(joins))
            scripts = [Script(id, pair, work_out(id)) for id, pair in seated.items()]
            load.ask_all(service.ports, [script.requests() for script in scripts])
        note(f"{count} matches, with {check_stored(scripts) / count:.1f} requests for moves in each.")
        grown = _sizes() - before
        db.run_unprepared("VACUUM FULL")
        packed = _sizes() - before
    for table, size in grown.most_common():
        row(table, f"{size / count:,.0f} B, or {packed[table] / count:,.0f} B packed")
    row("all tables, packed by VACUUM FULL", f"{packed.total() / count / 1000:.2f} KB")
    at_most("stored for a finished match, indexes included", grown.total() / count / 1000, " KB", must=30, aim=10)


def _invite(number: int, creator: Player, guest: Player) -> bytes:
    body = {"rules": {"game": "throw-in"}, "opponents": [{"kind": "player", "username": guest.username}]}
    return load.post("/matches", creator.pk, msgspec.json.encode(body), f"create-{number}")


def _sizes() -> Counter[str]:
    db.run_unprepared("VACUUM")
    return Counter(dict(db.run_unprepared("SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables")))
