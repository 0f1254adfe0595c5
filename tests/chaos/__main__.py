import argparse
import random
import signal
import sys

from tests.chaos.run import Run
from tests.chaos.ways import Deployed, Embedded
from tests.support.servers import NotInstalled

WAYS = {"deployed": Deployed, "embedded": Embedded}
FAULTS = 500


def main():
    parser = argparse.ArgumentParser(prog="make chaos ARGS=...", description="Break the service while people play.")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--short", action="store_true", help="each brief fault once, one long outage, 8 tables")
    length.add_argument("--faults", type=int, metavar="N", help=f"so many for each way (default: {FAULTS})")
    parser.add_argument("--tournament", action="store_true", help="faults until a Swiss of 64 players has ended")
    parser.add_argument("--way", choices=WAYS, help="only this way of running")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="for the order of the faults")
    arguments = parser.parse_args()
    if arguments.faults is not None and (arguments.faults < 1 or arguments.tournament):
        parser.error("--faults takes a number from 1 up, and does not go with --tournament")
    count = None if arguments.short or arguments.tournament else arguments.faults or FAULTS
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.stdout.reconfigure(line_buffering=True)
    print(f"Seed {arguments.seed}.")
    failed = False
    for kind in [WAYS[arguments.way]] if arguments.way else WAYS.values():
        with kind(random.Random(arguments.seed)) as way:
            complaints = Run(way, arguments.seed, count, arguments.tournament).complaints()
        print(*(f"  FAILED: {line}" for line in complaints[:20]) if complaints else ["  Nothing was lost."], sep="\n")
        failed = failed or bool(complaints)
    return int(failed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except NotInstalled as missing:
        sys.exit(f"{missing} For the embedded way alone: make chaos ARGS='--way embedded'")
