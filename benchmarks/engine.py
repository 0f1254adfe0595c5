"""Random steps a second, driven from Python, beside OpenSpiel's `crazy_eights` in the same run.

A step is one decision of a player: list the legal moves, pick one at random, apply it. Dealing is timed but not
counted, on both sides, and so are the cards that OpenSpiel draws as chance moves. Our deals are shuffled by the
search's quick chance and keep no log, as in a search. Time is CPU time.

It first installs a compiled wheel and the `bench` extra into a temporary folder.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import random

import variants.deal
from variants.catalogue import make_rules
from variants.guess import Dice
from variants.scoring import Tally

PEER = "crazy_eights"
ROUNDS = 5
SECONDS = 0.5

PlayDeal = Callable[[], int]
"""Plays one deal at random, and returns its steps."""


def ours(game: str) -> PlayDeal:
    rules, dice, tally = make_rules(game), Dice(0), Tally([0, 0], [0, 0], [0, 0])

    def play() -> int:
        deal, steps = rules.deal(0, dice, None, tally, None), 0
        while deal.outcome is None:
            moves = deal.legal_moves()
            deal.apply(moves[int(random() * len(moves))])
            steps += 1
        return steps

    return play


def open_spiel(**parameters: int) -> PlayDeal:
    game = import_module("pyspiel").load_game(PEER, parameters)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            steps += not state.is_chance_node()
            actions = state.legal_actions()
            state.apply_action(actions[int(random() * len(actions))])
        return steps

    return play


def steps_a_second(play: PlayDeal) -> float:
    began, steps = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        steps += sum(play() for _ in range(50))
    return steps / spent


def is_compiled() -> bool:
    return not variants.deal.__file__.endswith(".py")


def measure() -> None:
    sides = {PEER: open_spiel(players=2), "throw-in": ours("throw-in"), "101": ours("101")}
    rounds = [{name: steps_a_second(play) for name, play in sides.items()} for _ in range(ROUNDS)]
    print(f"  two players, the median of {ROUNDS} rounds, the engine {'compiled' if is_compiled() else 'from source'}")
    for name in sides:
        rate = statistics.median(each[name] for each in rounds)
        ratio = statistics.median(each[name] / each[PEER] for each in rounds)
        print(f"  {name:<14}{rate:>12,.0f} steps/s {ratio:6.2f}×")


def measure_a_wheel(*command: str) -> int:
    """Run Python with these arguments on a compiled wheel of the checkout."""
    with tempfile.TemporaryDirectory(prefix="durakpost-engine-") as folder:
        print("  compiling a wheel, which takes about two minutes", flush=True)
        project = f"{Path(__file__).resolve().parents[1]}[bench]"
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, project]
        if failed := subprocess.call(install, env=os.environ | {"DURAKPOST_COMPILE": "1"}):
            return failed
        return subprocess.call([sys.executable, *command], env=os.environ | {"PYTHONPATH": folder})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--as-is", action="store_true", help="measure the engine that is installed, compiled or not")
    if not parser.parse_args().as_is:
        return measure_a_wheel(__file__, "--as-is")
    measure()
    return 0


if __name__ == "__main__":
    sys.exit(main())
