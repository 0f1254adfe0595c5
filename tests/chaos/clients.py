"""People who play on through every fault, sending each request again until it is answered."""

import random
import threading
import time
import uuid
from dataclasses import dataclass, field

import httpx

from variants.moves import read_move

SHORT_CLOCK = {"turn_seconds": 10, "bank_seconds": 0, "on_timeout": "forfeit"}
GAMES = [
    {"game": "throw-in"},
    {"game": "transfer"},
    {"game": "101", "options": {"target": 50}},
    {"game": "mau-mau", "options": {"target": 50}},
]
PATIENCE_SECONDS = 180


@dataclass
class Ledger:
    """What the service has acknowledged, kept by its clients."""

    matches: set = field(default_factory=set)
    moves: dict = field(default_factory=dict)
    """`(match, version that the move made)` to `(seat, move in notation)`."""
    may_leave: set = field(default_factory=set)
    """The ids of the players who resign or run out of time on purpose."""
    dropped: int = 0
    replayed: int = 0
    complaints: list = field(default_factory=list)


class Crowd:
    def __init__(self, urls, tables, seed):
        self.urls = urls
        self.ledger = Ledger()
        self.losing_answers = False
        self.going_home = False
        self.tables = [Table(self, number, random.Random(f"{seed} {number}")) for number in range(tables)]

    def start(self):
        for table in self.tables:
            table.start()

    def finish(self):
        """Play the matches in hand to their end."""
        self.going_home = True
        for table in self.tables:
            table.join()


class Visitor(threading.Thread):
    """A client on a thread of its own. Whatever makes its `visit` fail is a complaint."""

    def __init__(self, crowd, chance):
        super().__init__(daemon=True)
        self.crowd, self.ledger, self.chance = crowd, crowd.ledger, chance
        self.http = httpx.Client(timeout=20, trust_env=False, verify=False)

    def run(self):
        try:
            self.visit()
        except Exception as error:
            self.ledger.complaints.append(f"A client gave up: {error!r}")

    def move(self, person, match, refusals=()):
        version = match["version"]
        move = self.chance.choice([m for m in match["legal_moves"] if "card" in m] or match["legal_moves"])
        body = {"version": version, "moves": [move]}
        if moved := self.call(person, f"/matches/{match['id']}/moves", body, refusals=refusals):
            self.ledger.moves[int(match["id"]), version + 1] = (match["turn"], read_move(move).notation)
        return moved

    def call(self, person, path, body=None, method=None, refusals=()):
        """The answer, or None if it is empty or its status is one of `refusals`."""
        headers = {"Authorization": f"Bearer {person['token']}"} if person else {}
        if person and body is not None:
            headers["Idempotency-Key"] = uuid.uuid4().hex
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up_at:
            answer = self.send(method or ("GET" if body is None else "POST"), path, json=body, headers=headers)
            if answer is not None and answer.status_code not in (429, 503):
                assert answer.is_success or answer.status_code in refusals, (
                    f"{path}: {answer.status_code} {answer.text[:200]}"
                )
                self.ledger.replayed += "Idempotent-Replayed" in answer.headers
                return answer.json() if answer.is_success and answer.content else None
            time.sleep(self.chance.uniform(0.1, 0.6))
        raise TimeoutError(f"{path} was never answered")

    def send(self, method, path, **request):
        """None if no answer came. One is lost either after it was sent, or by hanging up while it is being made."""
        lose = self.crowd.losing_answers and self.chance.random() < 0.5
        self.ledger.dropped += lose
        if lose and self.chance.random() < 0.5:
            request["timeout"] = httpx.Timeout(20, read=0.001)
        try:
            answer = self.http.request(method, f"{self.chance.choice(self.crowd.urls)}/api/v1{path}", **request)
        except httpx.TransportError:
            return None
        return None if lose else answer


class Table(Visitor):
    """Two people who play one match after another. One table in four has ten seconds a turn, and forfeits."""

    def __init__(self, crowd, number, chance):
        super().__init__(crowd, chance)
        self.clock = {"clock": SHORT_CLOCK} if number % 4 == 0 else {}
        self.rated = number % 10 == 1
        names = [{"username": f"chaos{number}{letter}", "password": "a long enough password"} for letter in "ab"]
        self.people = [self.call(None, "/players", name if self.rated else {"guest": True}) for name in names]

    def visit(self):
        while not self.crowd.going_home:
            self.play(self.open_match())

    def open_match(self):
        host, guest = self.people
        friend = {"kind": "player", "username": guest["player"]["username"]}
        computer = {"kind": "computer", "level": self.chance.choice(["easy", "normal", "strong"])}
        opponents = [friend] if self.rated else self.chance.choice([[friend], [computer], [friend, computer]])
        plan = {"rules": self.chance.choice(GAMES), "opponents": opponents, "rated": self.rated, **self.clock}
        match = self.call(host, "/matches", plan)
        self.ledger.matches.add(int(match["id"]))
        return self.call(guest, f"/matches/{match['id']}/join", {}) if friend in opponents else match

    def play(self, match):
        path, changed_at = f"/matches/{match['id']}", time.monotonic()
        while match["status"] == "active":
            version, seat = match["version"], match["turn"]
            if match["seats"][seat]["computer"]:
                match = self.call(self.people[0], f"{path}?after={version}&wait=3")
            elif not match["legal_moves"]:
                match = self.call(self.people[seat], path)
            else:
                time.sleep(0 if self.crowd.going_home else self.chance.uniform(0.3, 1.5))
                # Nobody else can move in this match now, so any refusal means that something went wrong.
                match = self.move(self.people[seat], match)
            if match["version"] != version:
                changed_at = time.monotonic()
            assert time.monotonic() - changed_at < PATIENCE_SECONDS, f"{path} is stuck at version {version}"
