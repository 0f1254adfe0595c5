"""Every module and public name of a release still imports, and the project itself uses none that has moved."""

import ast
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
from django.core import signing

from games.api.opaque_ids import hidden
from players.accounts import links
from players.models import Player
from players.moved import MOVED
from tests.contract.names import PACKAGES
from tests.support.servers import ROOT


@pytest.mark.parametrize("release", sorted((Path(__file__).parent / "public_names").iterdir()), ids=lambda f: f.stem)
def test_every_public_name_of_a_release_is_where_it_was(release):
    missing = []
    for module, *names in map(str.split, release.read_text().splitlines()):
        for name in names:
            if reduce(lambda at, part: getattr(at, part, ...), name.split("."), import_module(module)) is ...:
                missing.append(f"{module}:{name}")
        import_module(module)
    assert missing == []


def test_an_old_path_gives_the_very_thing_that_the_project_uses():
    old, new = import_module("players.queueing"), import_module("players.core.queueing")
    assert (old, old.hint) == (new, new.enqueue)
    assert import_module("games.services").play is import_module("games.play.moves")
    assert import_module("players.db").atomic is import_module("players.core.db").atomic
    assert not hasattr(old, "never_was")


def test_an_old_path_works_as_a_programs_first_import():
    program = "import sys; from players.hashing import short_hash; assert 'django' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_nothing_in_the_project_imports_an_old_path():
    used = set()
    for file in (file for folder in (*PACKAGES, "benchmarks", "tests") for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom):
                used |= {node.module, *(f"{node.module}{mark}{each.name}" for each in node.names for mark in ".:")}
            elif isinstance(node, ast.Import):
                used |= {each.name for each in node.names}
    assert used & MOVED.keys() == set()


def test_cursors_and_mailed_links_are_signed_as_in_the_first_release(settings):
    settings.SECRET_KEY = "k" * 32
    assert hidden(Player(pk=1), 2) == (36216195370740949, 40415668410178207)
    code = links.STOP.url(Player(pk=1, email="a@example.org")).partition("code=")[2]
    assert signing.TimestampSigner(salt="players.links.stop", sep="~").unsign(code) == "1.2d8e58ce14fe70f9"
