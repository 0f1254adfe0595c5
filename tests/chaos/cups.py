"""Small tournaments in the club, one after another, of each format in turn."""

from itertools import cycle

from tests.chaos.sitting import Sitting
from tests.chaos.visitor import Visitor

RULES = {"game": "simple", "options": {"deck": 24}}
FORMATS = [
    {"format": "swiss", "max_players": 6, "table_size": 3, "rounds": 2},
    {"format": "knockout", "max_players": 4},
    {"format": "league", "max_players": 3},
]


class CupSitting(Sitting):
    think_seconds = (0, 0.2)


class Cups(Visitor):
    def __init__(self, crowd):
        super().__init__(crowd)
        self.people = [self.sign_up() for _ in range(6)]
        self.organiser, self.club = self.people[0], crowd.club.admit(self.people)
        for person, pace in zip(self.people, ["brisk", "fast"], strict=False):
            person["pace"] = pace
            self.call(person, "/me", {"pace": pace}, "PATCH")

    def visit(self):
        for terms in cycle(FORMATS):
            self._hold(terms, self.chance.sample(self.people, terms["max_players"]))
            if self.crowd.going_home.is_set():
                return

    def _hold(self, terms, people):
        cup = self.call(self.organiser, "/tournaments", {"name": "Cup", "rules": RULES, "club": self.club, **terms})
        self.ledger.tournaments[int(cup["id"])] = (terms, [int(person["player"]["id"]) for person in people])
        path, dealt = f"/tournaments/{cup['id']}", set()
        for person in people:
            self.call(person, f"{path}/join", {})
        self.call(self.organiser, f"{path}/start", {})

        def new_matches():
            return {table["match"] for table in self.rows(self.organiser, f"{path}/tables")} - {None, *dealt}

        def is_over():
            return self.call(self.organiser, path)["status"] == "finished"

        while (news := self.wait_for(f"{path} to go on", lambda: new_matches() or is_over())) is not True:
            dealt |= news
            self.crowd.see_through([CupSitting(self.crowd, match, people) for match in news])
