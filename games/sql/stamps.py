"""The one narrow query behind any number of 304s."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from games.stamps import Sitter, Stamp
from players.db import run
from players.db.columns import aware

_STAMPS = (
    "SELECT n, s.number, t.id, t.player_id, m.public, m.version, m.clock_from,"
    " (SELECT max(ended_at) FROM games_outage), p.id, p.username, p.away_until, s.play_forced, s.throw_in, s.queue"
    " FROM asked JOIN players_token t ON t.digest = asked.digest JOIN games_match m ON m.id = asked.match_id"
    " JOIN games_seat s ON s.match_id = m.id JOIN players_player p ON p.id = s.player_id"
)


def load_stamps(asked: Sequence[tuple[int, str]]) -> dict[int, tuple[Stamp, int, int]]:
    """For each match's id and token's digest, by its index: the stamp, and the ids of the token's player and the token.

    One is left out unless that player may see the match.
    """
    values = ", ".join([f"({n}, CAST(%s AS bigint), %s)" for n in range(len(asked))])
    sql = f"WITH asked (n, match_id, digest) AS (VALUES {values}) {_STAMPS}"
    found = {}
    for n, group in groupby(sorted(run(sql, [value for pair in asked for value in pair])), itemgetter(0)):
        rows = list(group)
        token_id, player_id, public, version, clock_from, last_outage = rows[0][2:8]
        sitters = [Sitter(row[8], row[9], aware(row[10]), *row[11:]) for row in rows]
        if public or player_id in [sitter.player_id for sitter in sitters]:
            found[n] = Stamp(asked[n][0], version, aware(clock_from), aware(last_outage), sitters), player_id, token_id
    return found
