"""Fit the weights of the computer players' rules of thumb by self-play. The same seed gives the same weights."""

from __future__ import annotations

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from players.computer import weights
from players.computer.arguments import as_name, positive
from players.computer.fitting import DEALS_PER_STEP, fit, steps_of
from players.computer.recipes import RECIPES, Recipe
from players.computer.weights import Weights


def main(argv: list[str]) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    for name in arguments.tables:
        if name not in RECIPES:
            parser.error(f"there is no table {name!r}; there are {', '.join(RECIPES)}")
    wanted = {
        name: replace(recipe, deals=arguments.deals or recipe.deals)
        for name, recipe in RECIPES.items()
        if name in arguments.tables or not arguments.tables
    }
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        _fit_all(wanted, arguments.seed, arguments.out)
    except OSError as error:
        print(f"{parser.prog}: cannot write to {arguments.out}: {error.strerror}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _fit_all(recipes: dict[str, Recipe], seed: int, folder: Path) -> None:
    """Each table is written as soon as it is fitted, so an interruption loses only the one in hand."""
    done: dict[str, Weights] = {}
    total = DEALS_PER_STEP * sum(map(steps_of, recipes.values()))
    with tqdm(total=total, unit="deal", unit_scale=True, disable=None) as bar:
        for name, recipe in recipes.items():
            bar.set_description(name)
            start = recipe.start
            if isinstance(start, str):
                start = done.get(start) or weights.fitted(start)
            done[name] = fit(start | recipe.changes, recipe, f"{name}:{seed}", bar.update)
            weights.write(name, done[name], folder)
            bar.write(f"{folder / name}.json: {recipe.deals:,} deals")
            sys.stdout.flush()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="durakpost fit", description=__doc__)
    parser.add_argument(
        "tables", nargs="*", type=as_name, metavar="TABLE", help=f"default: all of {', '.join(RECIPES)}"
    )
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="FOLDER",
        help="where to write them; a checkout plays by those in players/computer/fitted",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0, which gives the released weights")
    parser.add_argument("--deals", type=positive, metavar="N", help="deals for each table (default: its recipe's)")
    return parser


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
