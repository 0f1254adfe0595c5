"""A Swiss of 64 at tables of four, with people who leave, people who never move, and one who goes on vacation."""

from collections import Counter
from itertools import cycle

from tests.chaos.sitting import Sitting
from tests.chaos.visitor import Visitor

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
"""Between faults that last until its end. Clocks stand still in an outage, so timeouts come slowly with no calm."""


class Swiss(Visitor):
    """The organiser. Each table is played by a thread of its own."""

    def __init__(self, crowd):
        super().__init__(crowd)
        self.organiser, *people = [self.sign_up() for _ in range(PLAYERS + 1)]
        self.people = {person["player"]["id"]: person for person in people}
        ids = list(self.people)
        self.away, self.asleep = ids[0], ids[1:4]
        ways = [(1, "withdraws"), (2, "withdraws"), (2, "is removed"), (3, "deletes"), (4, "withdraws")]
        self.leaving = dict(zip(ids[4:], ways, strict=False))
        """By player: in which round, and how."""
        self.ledger.may_leave.update(map(int, [self.away, *self.asleep, *self.leaving]))
        self.id = self.call(self.organiser, "/tournaments", TERMS)["id"]
        self.ledger.tournaments[int(self.id)] = None
        self.path = f"/tournaments/{self.id}"
        for person in people:
            self.call(person, f"{self.path}/join", {})
        self.summary = "The Swiss did not end."

    def visit(self):
        self.call(self.people[self.away], "/me/vacation", {"days": 3}, "PUT")
        self.call(self.organiser, f"{self.path}/start", {})
        for round in range(1, ROUNDS + 1):
            if round == ROUNDS_AWAY + 1:
                self.call(self.people[self.away], "/me/vacation", method="DELETE")
            self._play_round(round)
        ended = self.wait_for("the end of the Swiss", lambda: self._read_if(lambda read: read["status"] == "finished"))
        self.summary = f"The Swiss ended after {ended['round']} rounds, with {len(ended['winners'])} at the top."

    def until_over(self, faults):
        """These faults, again and again."""
        for fault in cycle(faults):
            self.join(CALM_SECONDS)
            if not self.is_alive():
                return
            self.crowd.wait_for_progress()
            yield fault

    def is_absent(self, player, round):
        return player in self.asleep or (player == self.away and round <= ROUNDS_AWAY)

    def audit(self, database):
        """A line for each thing that is wrong. `verify` has the standings."""
        seats = database.execute(
            "SELECT p.round, s.player_id, s.left_reason FROM games_pairing p JOIN games_seat s USING (match_id)"
            f" WHERE p.tournament_id = {int(self.id)}"
        ).fetchall()
        rounds = Counter((round, player) for round, player, _ in seats)
        forfeits = Counter(player for _, player, reason in seats if reason == "timeout")
        entrants = f"SELECT player_id, left_reason FROM games_entrant WHERE tournament_id = {int(self.id)}"
        gone = dict(database.execute(entrants).fetchall())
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

    def _play_round(self, round):
        """A table's clock runs from its deal, so its players sit down before the whole round is announced."""
        sittings = {}

        def is_dealt():
            is_announced = self.call(None, self.path)["round"] >= round
            tables = self.call(None, f"{self.path}/tables?round={round}&limit=100")["results"]
            for table in tables:
                if table["match"] not in sittings:
                    sittings[table["match"]] = SwissSitting(self, table)
                    sittings[table["match"]].start()
            return is_announced if round > 1 else len(sittings) == PLAYERS // 4

        self.wait_for(f"the tables of round {round}", is_dealt)
        for sitting in sittings.values():
            sitting.join()

    def _read_if(self, holds):
        read = self.call(None, self.path)
        return holds(read) and read


class SwissSitting(Sitting):
    think_seconds = (0, 0.3)

    def __init__(self, swiss, table):
        super().__init__(swiss.crowd, table["match"], list(swiss.people.values()), on_short_clock=True)
        self.swiss, self.round, self.gone = swiss, table["round"], set()
        self.reader = None  # Any of its players may delete their account.

    def play(self, match):
        for player in (seat["player"]["id"] for seat in match["seats"]):
            round, way = self.swiss.leaving.get(player, (None, None))
            if round == self.round:
                self._leave(self.people[player], way)
                self.gone.add(player)
        return super().play(match)

    def is_absent(self, player):
        return player in self.gone or self.swiss.is_absent(player, self.round)

    def may_be_overtaken(self, player):
        """A leaver's resignation may come at any moment."""
        return bool(self.gone)

    def _leave(self, person, way):
        withdraw = f"{self.swiss.path}/withdraw"
        if way == "deletes":
            self.call(person, "/me", method="DELETE", refusals=[401])  # Its first answer may have been lost.
        elif way == "is removed":
            self.call(self.swiss.organiser, withdraw, {"username": person["player"]["username"]})
        else:
            self.call(person, withdraw, {})
