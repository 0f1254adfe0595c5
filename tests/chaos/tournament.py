"""A Swiss of 64 at tables of four, with people who leave, people who never move, and one who goes on vacation."""

import random
import time
from collections import Counter
from itertools import cycle

from tests.chaos.clients import PATIENCE_SECONDS, Visitor

PLAYERS, ROUNDS = 64, 4
TERMS = {
    "name": "Chaos",
    "format": "swiss",
    "table_size": 4,
    "rounds": ROUNDS,
    "rules": {"game": "simple", "options": {"deck": 24}},
    "clock": {"turn_seconds": 15, "bank_seconds": 0, "on_timeout": "forfeit"},
}
ROUNDS_AWAY = 3
CALM_SECONDS = 8
"""Between faults. Clocks stand still in an outage, so with no calm nobody would run out of time."""


class Swiss(Visitor):
    """The organiser. Each table is played by a thread of its own."""

    def __init__(self, crowd, chance):
        super().__init__(crowd, chance)
        self.organiser, *people = [self.call(None, "/players", {"guest": True}) for _ in range(PLAYERS + 1)]
        self.people = {person["player"]["id"]: person for person in people}
        ids = list(self.people)
        self.away, self.asleep = ids[0], ids[1:4]
        ways = [(1, "withdraws"), (2, "withdraws"), (2, "is removed"), (3, "deletes"), (4, "withdraws")]
        self.leaving = dict(zip(ids[4:], ways, strict=False))
        """By player: in which round, and how."""
        self.ledger.may_leave.update(map(int, [self.away, *self.asleep, *self.leaving]))
        self.id = self.call(self.organiser, "/tournaments", TERMS)["id"]
        self.path = f"/tournaments/{self.id}"
        for person in people:
            self.call(person, f"{self.path}/join", {})
        self.summary = "The tournament did not end."

    def visit(self):
        self.call(self.people[self.away], "/me/vacation", {"days": 3}, "PUT")
        self.call(self.organiser, f"{self.path}/start", {})
        for round in range(1, ROUNDS + 1):
            if round == ROUNDS_AWAY + 1:
                self.call(self.people[self.away], "/me/vacation", method="DELETE")
            tables = [Sitting(self, table) for table in self._tables_of(round)]
            for table in tables:
                table.start()
            for table in tables:
                table.join()
        ended = self._wait_for("its end", lambda: self._read_if(lambda read: read["status"] == "finished"))
        self.summary = f"The tournament ended after {ended['round']} rounds, with {len(ended['winners'])} at the top."

    def until_over(self, faults):
        """These faults, again and again."""
        for fault in cycle(faults):
            self.join(CALM_SECONDS)
            if not self.is_alive():
                return
            yield fault

    def is_absent(self, player, round):
        return player in self.asleep or (player == self.away and round <= ROUNDS_AWAY)

    def audit(self, database):
        """A line for each thing that is wrong. `verify` has the standings."""
        seats = database.execute(
            "SELECT p.round, s.player_id, s.left_reason FROM games_pairing p JOIN games_seat s USING (match_id)"
        ).fetchall()
        rounds = Counter((round, player) for round, player, _ in seats)
        forfeits = Counter(player for _, player, reason in seats if reason == "timeout")
        gone = dict(database.execute("SELECT player_id, left_reason FROM games_entrant").fetchall())
        for player in map(int, self.people):
            last, _ = self.leaving.get(str(player), (ROUNDS, None))
            is_out = str(player) in self.asleep and forfeits[player] >= 2
            if is_out:
                last = max(round for round, each, reason in seats if each == player and reason)
            sat = [rounds[round, player] for round in range(1, ROUNDS + 2)]
            if sat != [1] * last + [0] * (ROUNDS + 1 - last) or (is_out and forfeits[player] > 2):
                yield f"Player {player} had so many tables in each round: {sat}, and {forfeits[player]} forfeits."
            if bool(gone[player]) != (is_out or str(player) in self.leaving):
                yield f"Player {player} is wrongly {'out' if gone[player] else 'in'}."
        if forfeits[int(self.away)] < 2 or "timeouts" not in gone.values():
            yield "Too few ran out of time to try the rules for it."
        self.summary += f" {forfeits.total()} forfeits on time, and {sum(map(bool, gone.values()))} players out."

    def _tables_of(self, round):
        """Every round is announced only once it is dealt, but for the first."""

        def dealt():
            tables = self.call(None, f"{self.path}/tables?round={round}&limit=100")["results"]
            return (round > 1 or len(tables) == PLAYERS // 4) and tables

        self._wait_for(f"round {round}", lambda: self._read_if(lambda read: read["round"] >= round))
        return self._wait_for(f"the tables of round {round}", dealt)

    def _read_if(self, holds):
        read = self.call(None, self.path)
        return holds(read) and read

    def _wait_for(self, what, look):
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not (found := look()):
            assert time.monotonic() < give_up_at, f"The tournament is stuck before {what}."
            time.sleep(0.5)
        return found


class Sitting(Visitor):
    def __init__(self, swiss, table):
        super().__init__(swiss.crowd, random.Random(swiss.chance.random()))
        self.swiss, self.round, self.path = swiss, table["round"], f"/matches/{table['match']}"
        self.ledger.matches.add(int(table["match"]))

    def visit(self):
        swiss, match, changed_at = self.swiss, self.call(None, self.path), time.monotonic()
        players, gone = [seat["player"]["id"] for seat in match["seats"]], set()
        for player in players:
            round, way = swiss.leaving.get(player, (None, None))
            if round == self.round:
                self._leave(swiss.people[player], way)
                gone.add(player)
        while match["status"] == "active":
            version, seat = match["version"], match["turn"]
            person = swiss.people[players[seat]]
            if match["seats"][seat]["computer"] or players[seat] in gone or swiss.is_absent(players[seat], self.round):
                match = self.call(None, f"{self.path}?after={version}&wait=3")
            elif not match["legal_moves"]:
                match = self.call(person, self.path)
            else:
                # A leaver's resignation may come at any moment, and with it a new version.
                match = self.move(person, match, refusals=[409] if gone else ()) or self.call(person, self.path)
            if match["version"] != version:
                changed_at = time.monotonic()
            assert time.monotonic() - changed_at < PATIENCE_SECONDS, f"{self.path} is stuck at version {version}"

    def _leave(self, person, way):
        withdraw = f"{self.swiss.path}/withdraw"
        if way == "deletes":
            self.call(person, "/me", method="DELETE", refusals=[401])  # Its first answer may have been lost.
        elif way == "is removed":
            self.call(self.swiss.organiser, withdraw, {"username": person["player"]["username"]})
        else:
            self.call(person, withdraw, {})
