"""One way to run, from its start, through its faults, to the verdict."""

import time
from collections import defaultdict
from statistics import mean

from tests.chaos import audit, evidence
from tests.chaos.crowd import Crowd
from tests.chaos.swiss import Swiss
from tests.support.servers import wait_until

FAULTS_PER_OUTAGE = 25
REPORT_EVERY = 30


class Run:
    """With no `count` it makes each brief fault once and one outage, or repeats those until the Swiss is over."""

    def __init__(self, way, seed, count, with_swiss):
        self.way, self.seed, self.count, self.with_swiss = way, seed, count, with_swiss
        self.began = self.reported_at = time.monotonic()
        self.history = []
        self.seconds = defaultdict(list)
        """By kind of fault: how long each took, until there was progress again."""

    def complaints(self):
        way = self.way
        way.start()
        tables = 4 if self.with_swiss else 12 if self.count else 8
        way.crowd = crowd = Crowd([web.url for web in way.webs], tables, self.seed)
        swiss = self.with_swiss and Swiss(crowd)
        crowd.start()
        if swiss:
            swiss.start()
        try:
            self._make(swiss.until_over(plan(way, None)) if swiss else plan(way, self.count))
            crowd.finish()
            wait_until(way.is_ready, "/readyz")
            found = list(self._audit(swiss))
        except Exception as error:
            found = [repr(error)]
        if found := [*crowd.ledger.complaints, *found]:
            print(*evidence.gather(way, self.history), sep="\n")
        self._sum_up()
        if swiss:
            print(f"  {swiss.summary}")
        return found

    def _make(self, faults):
        way = self.way
        way.crowd.wait_for_progress()
        for fault in faults:
            began = time.monotonic()
            self.history.append(f"{evidence.clock()} fault {len(self.history) + 1}: {fault.__name__}")
            fault()
            self.history[-1] += f", mended in {time.monotonic() - began:.1f} s"
            way.crowd.wait_for_progress()
            assert all(part.process.poll() is None for part in way.parts), "A part has ended by itself."
            self.seconds[fault.__name__].append(time.monotonic() - began)
            self.history[-1] += f", progress after {time.monotonic() - began:.1f} s, {evidence.load()}"
            if time.monotonic() > self.reported_at + REPORT_EVERY:
                self._report()

    def _audit(self, swiss):
        way, ledger = self.way, self.way.crowd.ledger
        with way.connect() as database:
            for check in (audit.matches, audit.pads, audit.tournaments):
                yield from check(ledger, database)
            if swiss:
                yield from swiss.audit(database)
        yield from audit.board(ledger, way.crowd.club.board())
        yield from audit.in_play(ledger)
        if (verified := way.parts[0].run("verify")).returncode:
            yield f"verify: {verified.stdout}{verified.stderr}"

    def _report(self):
        self.reported_at = time.monotonic()
        made = f"{len(self.history)} of {self.count}" if self.count else len(self.history)
        tally = ", ".join(f"{number} {what}" for what, number in self.way.crowd.ledger.tally().items())
        seconds = self.reported_at - self.began
        print(f"{self.way.name}: {made} faults in {seconds:.0f} s, {evidence.load()}; {tally}.")

    def _sum_up(self):
        ledger = self.way.crowd.ledger
        self._report()
        kinds = (f"{name} {len(each)} ({mean(each):.1f} s each)" for name, each in sorted(self.seconds.items()))
        print(
            f"  {', '.join(kinds)}.\n"
            f"  {ledger.dropped} answers dropped, {ledger.replayed} requests answered as repeats,"
            f" {len(ledger.paced)} turns that a worker played for a pace."
        )


def plan(way, count):
    if count is None:
        faults = [*way.faults, way.outages[0]]
    else:
        outages = count // FAULTS_PER_OUTAGE
        faults = (way.outages * outages)[:outages] + (way.faults * count)[: count - outages]
    way.chance.shuffle(faults)
    return faults
