import gc
import os
import random
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

from players.computer import arena
from players.computer.bots import BotSeat
from tests.players.computer.tables import EVERY_TABLE, title
from tests.players.computer.test_levels import with_hidden_cards_shuffled
from variants.match import Match

ROOT = Path(__file__).parents[3]
TURNS = []


def watch(turn):
    TURNS.append(turn)
    return turn.moves[0]


def turn_at(match, events):
    seat = BotSeat(match.rules, match.turn, f"{__name__}:watch")
    seat.hear(events)
    seat.move(match, 1)
    return TURNS.pop()


def reachable(start):
    found, waiting = {}, [start]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield (tmp_path / "mybot.py").write_text
    sys.modules.pop("mybot", None)


def test_the_manuals_example_runs_as_it_is_printed(tmp_path):
    page = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    arguments = shlex.split(re.search(r"^durakpost (arena .*)", page, re.MULTILINE)[1])
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", *arguments], cwd=tmp_path, env=os.environ, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert re.fullmatch(r"mybot:play against strong, .*\n101 +[\d.]+ ± [\d.]+%\n", done.stdout)


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=title)
def test_a_bot_is_given_the_same_whatever_the_hidden_cards_are(rules):
    chance = random.Random(2)
    match = Match.start(rules, chance.randbytes(32))
    events = match.log.drain()
    for _ in range(3):
        events += match.play(match.turn, chance.choice(match.legal_moves()))
    one, other = turn_at(match, events), turn_at(with_hidden_cards_shuffled(match, chance), events)
    assert (one.moves, one.view, one.guess().dump()) == (other.moves, other.view, other.guess().dump())
    assert one.events == [event.to_json(match.turn) for event in events]


def test_nothing_that_a_bot_is_given_leads_to_the_match():
    match = Match.start(EVERY_TABLE[1], b"s" * 32)
    events, deal = match.log.drain(), match.deal
    found = reachable(turn_at(match, events))
    assert id(match.rules) in found
    assert not [each for each in (match, match.secret, deal, deal.stock, *deal.hands, *events) if id(each) in found]


def test_a_bot_may_answer_in_notation_play_a_bot_and_be_named_by_its_file(write_bot, capsys):
    write_bot(
        "def first(turn): return turn.moves[0]\n"
        "def same(turn):\n"
        "    assert [event['type'] for event in turn.events].count('deal_started') == 1\n"
        "    return turn.moves[0].notation.lower()\n"
    )
    assert arena.main(["mybot:first", "mybot.py:same", "--game=101", "--matches=4", "--jobs=1"]) == 0
    assert " 50.0 ± " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("source", "jobs", "cause"),
    [
        (None, 1, "No module named 'mybot'"),
        ("def other(turn): pass", 1, "no attribute 'play'"),
        ("play = 7", 1, "not a function"),
        ("def play(turn:", 1, "SyntaxError"),
        ("def play(turn): pass", 1, "returned None, but the legal moves are: "),
        ("def play(turn): return 'draw'", 1, "returned 'draw'"),
        ("def play(turn): return 'fold'", 1, "returned 'fold'"),
        ("def play(turn): turn.moves.append('x'); return 'x'", 1, "returned 'x'"),
        ("def play(turn): raise SystemExit(0)", 1, "SystemExit"),
        ("def play(turn): return 1 / 0", 2, 'mybot.py", line 1, in play'),
    ],
)
def test_a_faulty_bot_stops_the_arena_with_the_cause(write_bot, capsys, source, jobs, cause):
    if source:
        write_bot(source)
    assert arena.main(["mybot:play", "Easy", "--deals", "4", "--jobs", str(jobs)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("name", ["mybot", "mybot:", "bots/mybot.py:play"])
def test_a_name_that_is_neither_a_level_nor_a_function_is_told_the_form(capsys, name):
    with pytest.raises(SystemExit):
        arena.main([name, "easy"])
    assert "MODULE:FUNCTION" in capsys.readouterr().err
