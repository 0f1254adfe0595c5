"""The one narrow query behind a 304."""

from __future__ import annotations

from operator import itemgetter

from games.stamps import Sitter, Stamp
from players.db import run
from players.db.columns import aware

_STAMP = (
    "SELECT s.number, t.id, t.player_id, m.public, m.version, m.clock_from, (SELECT max(ended_at) FROM games_outage),"
    " p.id, p.username, p.away_until, s.play_forced, s.throw_in, s.queue"
    " FROM players_token t, games_match m JOIN games_seat s ON s.match_id = m.id"
    " JOIN players_player p ON p.id = s.player_id WHERE t.digest = %s AND m.id = %s"
)


def load_stamp(match_id: int, token_digest: str) -> tuple[Stamp, int, int] | None:
    """A match's stamp with the ids of the token's player and of the token, if that player may see the match."""
    rows = sorted(run(_STAMP, [token_digest, match_id]), key=itemgetter(0))
    if not rows:
        return None
    token_id, player_id, public, version, clock_from, last_outage = rows[0][1:7]
    sitters = [Sitter(row[7], row[8], aware(row[9]), *row[10:]) for row in rows]
    if not public and player_id not in [sitter.player_id for sitter in sitters]:
        return None
    return Stamp(match_id, version, aware(clock_from), aware(last_outage), sitters), player_id, token_id
