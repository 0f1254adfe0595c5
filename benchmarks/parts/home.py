"""What a phone fetches for its home screen, and to learn of an opponent's move."""

from __future__ import annotations

import random
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx

from benchmarks.rig import originals, servers
from benchmarks.rig.load import LOOPBACK, token_of
from benchmarks.rig.options import Options
from benchmarks.rig.originals import Original
from benchmarks.rig.report import figure, require, row
from benchmarks.rig.scripts import work_out
from games.lobby import seating
from games.lobby.plans import Opponent, Plan
from games.models import Match
from players.models import Player
from variants.catalogue import make_rules
from variants.chance import SECRET_BYTES

_MATCHES = 30
_GAMES = ("throw-in", "transfer", "101", "czech")


def run(options: Options) -> None:
    dice = random.Random(0)
    with servers.database() as url:
        owner, *friends = originals.sign_up(1 + _MATCHES)
        matches = [_under_way(owner, friend, _GAMES[n % len(_GAMES)], dice) for n, friend in enumerate(friends)]
        with servers.deployed(url, webs=1, workers=False) as service, _phone(service.ports[0], owner) as phone:
            for language in ("en", "ru"):
                _home_screen(phone, language)
            theirs = next(match for match in matches if match.steps[0].seat == 1)
            row("requests to learn of an opponent's move", str(_requests_to_follow(phone, service.ports[0], theirs)))


def _under_way(owner: Player, friend: Player, game: str, dice: random.Random) -> Original:
    match_id = seating.create_match(owner, Plan(make_rules(game), [Opponent(friend)])).match.pk
    Match.objects.filter(pk=match_id).update(secret=dice.randbytes(SECRET_BYTES))
    seating.join(match_id, friend)
    steps = work_out(match_id)
    return Original(match_id, [owner, friend], steps).after(dice.randrange(1, min(40, len(steps))))


def _phone(port: int, player: Player) -> httpx.Client:
    headers = {"Authorization": f"Bearer {token_of(player.pk)}", "Accept-Encoding": "gzip"}
    return httpx.Client(base_url=f"http://{LOOPBACK}:{port}/api/v1", headers=headers, timeout=30, trust_env=False)


def _home_screen(phone: httpx.Client, language: str) -> None:
    answer = phone.get("/matches?status=unfinished", headers={"Accept-Language": language}).raise_for_status()
    shown = [match for match in answer.json()["results"] if match["prompt"] and match["last_event"]]
    require(len(shown) == _MATCHES, "One request did not give every match with its prompt and last move.")
    row(f"a home screen of {_MATCHES} matches in one request, `{language}`", f"{len(answer.content) / 1000:.1f} KB")
    figure("the same with gzip", answer.num_bytes_downloaded / 1000, " KB")


def _requests_to_follow(phone: httpx.Client, port: int, match: Original) -> int:
    """From the version on the screen until the phone holds both the new match and the move's events."""
    step, path = match.steps[0], f"/matches/{match.match_id}"
    query: dict[str, Any] = {"after": step.version, "wait": 20, "events": "true"}
    with ThreadPoolExecutor(1) as pool, _phone(port, match.players[step.seat]) as other:
        waiting = pool.submit(phone.get, path, params=query)
        other.post(f"{path}/moves", json={"version": step.version, "moves": [step.move.to_json()]}).raise_for_status()
        seen = waiting.result().raise_for_status().json()
    require(seen["version"] > step.version, "The waiting request did not bring the move.")
    brought = any(event["seat"] == step.seat for event in seen.get("events", ())) and not seen.get("more_events")
    return 1 if brought else 2
