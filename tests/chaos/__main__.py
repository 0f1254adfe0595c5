import argparse
import multiprocessing
import random
import signal
import sys

from tests.chaos.run import Run
from tests.chaos.ways import Deployed, Embedded
from tests.support.servers import NotInstalled

WAYS = {"deployed": Deployed, "embedded": Embedded}
FAULTS = 150


def main():
    parser = argparse.ArgumentParser(prog="make chaos ARGS=...", description="Break the service while people play.")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--short", action="store_true", help="each brief fault once, one long outage, and no Swiss")
    length.add_argument("--faults", type=int, metavar="N", help=f"so many, shared between the ways (default: {FAULTS})")
    length.add_argument("--tournament", action="store_true", help="faults until the Swiss of 64 players has ended")
    parser.add_argument("--way", choices=WAYS, help="only this way of running (default: both, side by side)")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="for the order of the faults")
    arguments = parser.parse_args()
    kinds = [WAYS[arguments.way]] if arguments.way else list(WAYS.values())
    total = FAULTS if arguments.faults is None else arguments.faults
    if total < len(kinds):
        parser.error("--faults takes at least one fault for each way of running")
    sys.stdout.reconfigure(line_buffering=True, write_through=False)
    print(f"Seed {arguments.seed}.")
    runs = []
    for number, kind in enumerate(kinds):
        count = None if arguments.short or arguments.tournament else (total + number) // len(kinds)
        terms = (kind, arguments.seed, count, not arguments.short)
        runs.append(multiprocessing.get_context("fork").Process(target=try_way, args=terms))
    return side_by_side(runs)


def side_by_side(runs):
    """The exit status. Ctrl-C and SIGTERM are passed on, and each run is left to remove its servers."""
    for run in runs:
        run.start()
    on_stop(lambda *_: [run.terminate() for run in runs])
    for run in runs:
        run.join()
    return int(any(run.exitcode for run in runs))


def try_way(kind, seed, count, with_swiss):
    def stop(*_):
        on_stop(lambda *_: None)
        sys.exit(f"{kind.name}: stopped.")

    on_stop(stop)
    try:
        with kind(random.Random(seed)) as way:
            complaints = Run(way, seed, count, with_swiss).complaints()
    except NotInstalled as missing:
        sys.exit(f"{missing} For the embedded way alone: make chaos ARGS='--way embedded'")
    verdicts = [f"FAILED: {line}" for line in complaints[:20]] or ["nothing was lost or doubled."]
    print("\n".join(f"{kind.name}: {verdict}" for verdict in verdicts))
    sys.exit(bool(complaints))


def on_stop(handler):
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)


if __name__ == "__main__":
    sys.exit(main())
