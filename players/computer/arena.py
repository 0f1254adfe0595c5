"""The arena: two computer players or bots against each other on mirrored deals, with a score and its 95% interval."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

from tqdm import tqdm

from players.computer.arguments import as_name, positive
from players.computer.bots import BotError, is_bot, load
from players.computer.duel import PLAYERS, Duel, Score, mirrored
from variants.catalogue import GAMES
from variants.errors import Refusal

_TWISTED_GAME = "throw-in"
_ANY_PLAYER = f"{', '.join(PLAYERS)}, or a bot of your own as MODULE:FUNCTION, such as mybot:play"


def main(argv: list[str]) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.every_game and (arguments.game or arguments.twist):
        parser.error("--every-game goes with neither --game nor --twist")
    duel = Duel(
        arguments.player,
        arguments.opponent,
        arguments.game or _TWISTED_GAME,
        tuple(arguments.twist),
        dict(arguments.option),
        arguments.players,
        whole_matches=arguments.matches is not None,
        think_ms=arguments.think_ms,
        seed=arguments.seed,
    )
    duels = _every_game(duel) if arguments.every_game else [duel]
    try:
        for each in duels:
            each.rules()
        _find_bots(duel)
        _report(duels, (arguments.matches or arguments.deals) // 2, arguments.jobs)
    except (Refusal, BotError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _find_bots(duel: Duel) -> None:
    """The current folder is searched too, as `python -m` would."""
    for name in filter(is_bot, (duel.player, duel.opponent)):
        if "" not in sys.path:
            sys.path.insert(0, "")
        load(name)


def _every_game(duel: Duel) -> list[Duel]:
    games = [replace(duel, game=name) for name in GAMES]
    return games + [replace(duel, game=_TWISTED_GAME, twists=(twist,)) for twist in GAMES[_TWISTED_GAME].twists]


def _report(duels: list[Duel], shuffles: int, jobs: int) -> None:
    first = duels[0]
    unit, plural = ("match", "matches") if first.whole_matches else ("deal", "deals")
    print(f"{first.player} against {first.opponent}, {first.players} seats, {2 * shuffles} {plural} a game", flush=True)
    overall: list[float] = []
    with (
        _played(duels, shuffles, jobs) as results,
        tqdm(total=2 * shuffles * len(duels), unit=unit, disable=None) as bar,
    ):
        for duel in duels:
            scores = []
            for _ in range(shuffles):
                scores.append(next(results))
                bar.update(2)
            bar.write(f"{duel.title():<30}{Score.of(scores)}")
            sys.stdout.flush()
            overall += scores
    if len(duels) > 1:
        print(f"{'over all':<30}{Score.of(overall)}")


@contextmanager
def _played(duels: Iterable[Duel], shuffles: int, jobs: int) -> Iterator[Iterator[float]]:
    """The score of each shuffle of each duel, in order."""
    each = [duel for duel in duels for _ in range(shuffles)]
    numbers = [index % shuffles for index in range(len(each))]
    if jobs == 1:
        yield map(mirrored, each, numbers)
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield pool.map(mirrored, each, numbers, chunksize=1 + shuffles // 500)
    finally:
        pool.shutdown(cancel_futures=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="durakpost arena", description=__doc__)
    parser.add_argument("player", type=_player, help=f"the one whose score is printed: {_ANY_PLAYER}")
    parser.add_argument("opponent", type=_player, help="any of the same")
    parser.add_argument("--game", help=f"default: {_TWISTED_GAME}")
    parser.add_argument("--twist", action="append", default=[], help="may be repeated")
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="NAME=VALUE",
        help="a house rule; may be repeated",
    )
    parser.add_argument("--every-game", action="store_true", help=f"each game, then each twist on {_TWISTED_GAME}")
    parser.add_argument("--players", type=positive, default=2, metavar="N", help="seats at the table (default: 2)")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--deals", type=_even, default=100, metavar="N", help="single deals to play (default: 100)")
    length.add_argument("--matches", type=_even, metavar="N", help="whole matches to play instead")
    parser.add_argument("--think-ms", type=positive, default=250, metavar="N", help="strong's CPU time (default: 250)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives other shuffles")
    parser.add_argument(
        "--jobs", type=positive, default=os.cpu_count() or 1, metavar="N", help="processes (default: one a core)"
    )
    return parser


def _option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write NAME=VALUE, such as deck=24, not {text!r}")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def _player(text: str) -> str:
    if is_bot(text):
        module, _, function = [part.strip() for part in text.partition(":")]
        module = module.removesuffix(".py")
        if all(part.isidentifier() for part in f"{module}.{function}".split(".")):
            return f"{module}:{function}"
    elif as_name(text) in PLAYERS:
        return as_name(text)
    raise argparse.ArgumentTypeError(f"{text!r} is none of {_ANY_PLAYER}")


def _even(text: str) -> int:
    number = positive(text)
    if number % 2 or number < 4:
        raise argparse.ArgumentTypeError("must be even and at least 4, since each shuffle is played from both sides")
    return number


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
