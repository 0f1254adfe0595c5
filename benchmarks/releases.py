"""`strong` of one installation against `strong` of another, such as an earlier release, on the arena's paired deals.

Each installation is a folder made by `pip install --target`. It plays in a process of its own, which keeps its own
copy of the match, so this file uses only what every release has.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tqdm import tqdm

from players.computer.budget import Budget
from players.computer.duel import Score
from players.computer.levels import strong
from players.computer.seat import Seat
from variants.catalogue import make_rules
from variants.match import Match
from variants.moves import from_notation

Ask = Callable[[int, list[str]], str]
"""Takes the number of a shuffle and the moves so far, and gives the next move."""


def start(game: str, shuffle: int) -> Match:
    return Match.start(make_rules(game), hashlib.sha256(f"{game}:{shuffle}".encode()).digest())


def answer(game: str, think_ms: int) -> None:
    """Catching up with the deal is not counted as thinking."""
    for line in sys.stdin:
        shuffle, moves = json.loads(line)
        match = start(game, shuffle)
        events = match.log.drain()
        for move in moves:
            events += match.play(match.deal.turn, from_notation(move))
        seat = Seat(match.rules, match.deal.turn)
        seat.hear(events)
        print(strong(seat.knowledge(match, 1000 * shuffle + len(moves)), Budget(think_ms)), flush=True)


def ask(process: subprocess.Popen[str], shuffle: int, moves: list[str]) -> str:
    assert process.stdout is not None
    print(json.dumps([shuffle, moves]), file=process.stdin, flush=True)
    return process.stdout.readline().strip() or sys.exit("A player has stopped.")


def share_of_seat_0(game: str, shuffle: int, seats: list[Ask]) -> float:
    match = start(game, shuffle)
    moves: list[str] = []
    while not match.sheet:
        legal, turn = match.legal_moves(), match.deal.turn
        moves.append(seats[turn](shuffle, moves) if len(legal) > 1 else legal[0].notation)
        match.play(turn, from_notation(moves[-1]))
    own, other = [place or 0 for place in match.sheet[0].outcome.places]
    return 0.5 if own == other else float(own < other)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs=2, type=Path, help="the score is that of the first")
    parser.add_argument("--game", default="throw-in")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--think-ms", type=int, default=250)
    parser.add_argument("--answer", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.answer:
        return answer(arguments.game, arguments.think_ms)
    with ExitStack() as stack:
        sides: list[Ask] = []
        for folder in arguments.folders:
            if not (folder / "players").is_dir():
                parser.error(f"{folder} holds no installation")
            command, path = [sys.executable, __file__, *sys.argv[1:], "--answer"], {"PYTHONPATH": str(folder)}
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=os.environ | path
            )
            sides.append(partial(ask, stack.enter_context(process)))
        play = partial(share_of_seat_0, arguments.game)
        shuffles = tqdm(range(arguments.deals // 2), unit="shuffle", disable=None)
        print(Score.of([(play(shuffle, sides) + 1 - play(shuffle, sides[::-1])) / 2 for shuffle in shuffles]))
    return None


if __name__ == "__main__":
    main()
