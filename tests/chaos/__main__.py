import argparse
import random
import signal
import sys
import time
from collections import Counter

from tqdm import tqdm

from tests.chaos.audit import audit
from tests.chaos.clients import Crowd
from tests.chaos.tournament import Swiss
from tests.chaos.ways import Deployed, Embedded
from tests.support.servers import NotInstalled, wait_until

WAYS = {"deployed": (Deployed, 100), "embedded": (Embedded, 50)}
FAULTS_PER_OUTAGE = 16


def main():
    parser = argparse.ArgumentParser(prog="make chaos ARGS=...", description="Break the service while people play.")
    parser.add_argument("--short", action="store_true", help="each brief fault once, one long outage, 12 tables")
    parser.add_argument("--tournament", action="store_true", help="faults until a Swiss of 64 players has ended")
    parser.add_argument("--way", choices=WAYS, help="only this way of running")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="for the order of the faults")
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(f"Seed {arguments.seed}.")
    failed = False
    for kind, faults in [WAYS[arguments.way]] if arguments.way else WAYS.values():
        with kind(random.Random(arguments.seed)) as way:
            complaints = run(way, arguments.seed, None if arguments.short else faults, arguments.tournament)
        print(*(f"  FAILED: {line}" for line in complaints[:20]) if complaints else ["  Nothing was lost."], sep="\n")
        failed = failed or bool(complaints)
    return int(failed)


def run(way, seed, count, with_tournament):
    began = time.monotonic()
    way.start()
    way.crowd = crowd = Crowd([web.url for web in way.webs], 4 if with_tournament else 50 if count else 12, seed)
    crowd.start()
    planned, faults, ledger = plan(way, count), [], crowd.ledger
    if swiss := with_tournament and Swiss(crowd, random.Random(seed)):
        swiss.start()
        planned = swiss.until_over(plan(way, None))
    try:
        for fault in tqdm(planned, desc=way.name, unit="fault", leave=False, disable=None):
            way.wait_for_moves(f"before {fault.__name__}")
            assert not ledger.complaints, f"Stopped before {fault.__name__}."
            assert all(part.process.poll() is None for part in way.parts), "A part has ended by itself."
            faults.append(fault)
            fault()
        crowd.finish()
        wait_until(way.is_ready, "/readyz")
    except AssertionError as error:
        print(*way.troubles(), sep="\n")
        return [str(error), *ledger.complaints]

    with way.connect() as database:
        complaints = [*ledger.complaints, *audit(ledger, database), *(swiss.audit(database) if swiss else ())]
    if (verified := way.parts[0].run("verify")).returncode:
        complaints.append(f"verify: {verified.stdout}{verified.stderr}")
    if complaints:
        print(*way.troubles(), sep="\n")
    kinds = ", ".join(f"{name} {times}" for name, times in Counter(fault.__name__ for fault in faults).most_common())
    print(
        f"{way.name}: {len(faults)} faults in {time.monotonic() - began:.0f} s ({kinds}).\n"
        f"  {len(ledger.matches)} matches, {len(ledger.moves)} acknowledged moves,"
        f" {ledger.dropped} answers dropped, {ledger.replayed} requests answered as repeats."
    )
    if swiss:
        print(f"  {swiss.summary}")
    return complaints


def plan(way, count):
    if count is None:
        faults = [*way.faults, way.outages[0]]
    else:
        outages = count // FAULTS_PER_OUTAGE
        faults = (way.outages * outages)[:outages] + (way.faults * count)[: count - outages]
    way.chance.shuffle(faults)
    return faults


if __name__ == "__main__":
    try:
        sys.exit(main())
    except NotInstalled as missing:
        sys.exit(f"{missing} For the embedded way alone: make chaos ARGS='--way embedded'")
