"""Comparing what the clients were told with what the database holds."""


def audit(ledger, database):
    """A line for each thing that is wrong."""
    matches = dict(database.execute("SELECT id, status FROM games_match").fetchall())
    for match in sorted(matches.keys() ^ ledger.matches):
        yield f"Match {match} {'was made twice' if match in matches else 'is lost'}."
    yield from (f"Match {match} is still {status}." for match, status in matches.items() if status != "finished")

    seats = database.execute("SELECT match_id, number, player_id, left_reason FROM games_seat").fetchall()
    for match, seat, player, reason in seats:
        if reason and player not in ledger.may_leave:
            yield f"Seat {seat} of match {match} left by {reason}."

    people = {(match, seat) for match, seat, player, _ in seats if player is not None}
    stored = dict(_moves_sent(database, people))
    for match, version in sorted(stored.keys() | ledger.moves.keys()):
        told, held = ledger.moves.get((match, version)), stored.get((match, version))
        if told != held:
            yield f"Version {version} of match {match}: acknowledged {told}, stored {held}."


def _moves_sent(database, people):
    """A version's first move is the one that was sent, except where cards are first dealt. Orders add the rest."""
    dealt_in = dict(database.execute("SELECT match_id, first_version FROM games_deal WHERE number = 1").fetchall())
    leavings = database.execute("SELECT match_id, number, left_version FROM games_seat WHERE left_reason <> ''")
    left_in = {(match, seat): version for match, seat, version in leavings.fetchall()}
    for match, version, moves in database.execute("SELECT match_id, version, moves FROM games_movebatch").fetchall():
        seat, _, notation = moves.partition("\n")[0].partition(" ")
        if not moves or (match, int(seat)) not in people or version == dealt_in.get(match):
            continue
        if version < left_in.get((match, int(seat)), version + 1):  # After that a computer plays the seat.
            yield (match, version), (int(seat), notation)
