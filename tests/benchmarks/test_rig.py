import random
from io import StringIO

import pytest
from django.core.management import call_command

from benchmarks.parts.waits import by_post
from benchmarks.rig import copies, originals
from benchmarks.rig.load import token_of
from benchmarks.rig.report import Failed, percentile
from benchmarks.rig.scripts import check_stored
from players.computer.baselines import greedy_move
from tests.support.api import Client
from variants.catalogue import make_rules
from variants.match import Match
from variants.pace import Pace


def send(request):
    head, _, body = request.partition(b"\r\n\r\n")
    first, *lines = head.decode().split("\r\n")
    method, path, _ = first.split()
    headers = dict(line.split(": ") for line in lines if not line.startswith("Host"))
    return Client(checked=False).request(method, path, content=body, headers=headers, expect=200)


@pytest.fixture
def scripts(db):
    dice = random.Random(0)
    played = [originals.start(make_rules(game), dice).after(3) for game in originals.GAMES]
    listed, scripts = copies.deal_out(played, 2, [player.pk for player in originals.sign_up(3)], dice)
    copies.store(listed)
    return scripts


def test_moves_worked_out_beforehand_finish_copied_matches_that_verify(scripts):
    for script in scripts:
        answers = [send(request) for request in script.requests()]
        assert [answer["status"] for answer in answers[-2:]] == ["active", "finished"]
    assert check_stored(scripts) == sum(len(script.steps) for script in scripts)
    notices = Client(token_of(scripts[0].players[0])).get("/me/inbox", expect=200)["results"]
    assert [int(notice["id"]) for notice in notices[:3]] == [1, 2, 3]
    call_command("verify", stdout=(said := StringIO()))
    assert "No differences." in said.getvalue()


def test_a_move_that_is_counted_but_not_stored_fails_the_run(scripts):
    scripts[0].next_request()
    with pytest.raises(Failed, match="version"):
        check_stored(scripts)


def test_a_percentile_is_by_nearest_rank():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99, 100)] == [100, 198, 200]


@pytest.mark.parametrize("game", originals.GAMES)
def test_each_pace_takes_waits_away(game):
    def waits(pace, seed):
        match = Match.start(make_rules(game), random.Random(seed).randbytes(32))
        return by_post(match, [pace] * 2, lambda match, events: greedy_move(match.deal))

    ask, brisk, fast = (sum(waits(pace, seed) for seed in range(8)) for pace in Pace)
    assert ask > brisk > fast > 0
