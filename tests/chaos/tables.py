"""Two people who play one match after another, with each other and with computers."""

from tests.chaos.sitting import SHORT_CLOCK, Sitting
from tests.chaos.visitor import Visitor

GAMES = [
    {"game": "throw-in"},
    {"game": "transfer"},
    {"game": "101", "options": {"target": 50}},
    {"game": "mau-mau", "options": {"target": 50}},
]
EXTRA_MATCHES = 20
"""At most, for a short run in which the cards have so far given no pace a move."""


class Table(Visitor):
    """Of four tables, one has ten seconds a turn and forfeits, and one has both paces. One in three is the club's."""

    def __init__(self, crowd, number):
        super().__init__(crowd)
        self.on_short_clock, self.rated = number % 4 == 0, number % 10 == 1
        self.always_with_computer = number % 2 == 0
        self.people = [self.sign_up(f"chaos{number}{letter}" if self.rated else None) for letter in "ab"]
        self.terms = {"rated": self.rated} | ({"clock": SHORT_CLOCK} if self.on_short_clock else {})
        if number % 4 == 1:
            for person, pace in zip(self.people, self.chance.sample(["brisk", "fast"], 2), strict=True):
                person["pace"] = pace
        if number % 3 == 0:
            self.terms["club"] = crowd.club.admit(self.people)

    def visit(self):
        while not self.crowd.going_home.is_set():
            self._open_match().run()
        for _ in range(EXTRA_MATCHES):
            if "pace" in self.people[0] and not self.ledger.paces:
                self._open_match().run()

    def _open_match(self):
        host, guest = self.people
        friend = {"kind": "player", "username": guest["player"]["username"]}
        computer = {"kind": "computer", "level": self.chance.choice(["easy", "normal", "strong"])}
        choices = [[computer], [friend, computer], *([] if self.always_with_computer else [[friend]])]
        opponents = [friend] if self.rated else self.chance.choice(choices)
        plan = {"rules": self.chance.choice(GAMES), "opponents": opponents, **self.terms, **_pace_of(host)}
        match = self.call(host, "/matches", plan)
        if friend in opponents:
            self.call(guest, f"/matches/{match['id']}/join", _pace_of(guest))
        return Sitting(self.crowd, match["id"], self.people, self.on_short_clock)


def _pace_of(person):
    return {"pace": person["pace"]} if "pace" in person else {}
