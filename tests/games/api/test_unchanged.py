"""The fast path to a 304 says what the view would, and is never taken by a caller whom the view would refuse."""

import asyncio
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.web.handlers import Handlers
from config.web.pool import Pool
from config.web.unchanged import Unchanged
from games.api import unchanged as api
from games.matches.etags import load_inputs
from games.models import Match, Outage
from tests.support.api import sign_up, start
from tests.support.racing import at_once
from tests.support.servers import wait_until


@pytest.fixture
def match(ann, bob):
    return start("throw-in", ann, bob, hands=["7C 8D", "9C 9D"], trump="S", visibility="public")


def tag(client, match):
    return client.get(f"/matches/{match['id']}").headers["ETag"]


def scope(client, match, etag, **headers):
    headers = {"Host": "cards.example", "Authorization": f"Bearer {client.token}", "If-None-Match": etag} | headers
    path = f"/api/v1/matches/{match['id']}"
    return {
        "method": "GET",
        "scheme": "http",
        "path": path,
        "raw_path": path.encode(),
        "query_string": b"",
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
        "server": ("127.0.0.1", 80),
        "client": ("127.0.0.1", 1024),
    }


def fast_path(client, match, etag, **headers):
    """Its own answer, or None if it leaves the request to the view."""
    [reply] = Unchanged(Handlers(), None).replies([scope(client, match, etag, **headers)])
    return reply


@pytest.mark.parametrize("origins", [[], ["https://club.example"]])
def test_it_gives_the_views_answer_in_one_query(ann, cy, match, settings, origins):
    settings.CORS_ALLOWED_ORIGINS = origins
    handlers = Handlers()
    asked = [
        scope(ann, match, tag(ann, match)),
        scope(cy, match, tag(cy, match), Origin="https://club.example"),
        scope(cy, match, f'"other", W/{tag(cy, match)}', Origin="https://other.example"),
    ]
    with CaptureQueriesContext(connection) as queries:
        replies = Unchanged(handlers, None).replies(asked)
    assert len(queries) == 1
    for request, reply in zip(asked, replies, strict=True):
        from_the_view = handlers.reply(handlers.environ(request, b""))
        assert (reply.status, sorted(reply.headers)) == (304, sorted(from_the_view.headers))
    assert [b"access-control-allow-origin" in dict(reply.headers) for reply in replies] == [False, bool(origins), False]


def test_requests_that_come_together_share_a_query_and_each_gets_its_own_answer(ann, bob, cy, match, monkeypatch):
    async def story():
        unchanged = Unchanged(Handlers(), Pool(1))
        return await asyncio.gather(*map(unchanged.ask, asked * 4))

    private, turns = start("101", ann, bob), []
    pairs = [(ann, match), (bob, private), (ann, private), (cy, match)]
    tags = [tag(*pair) for pair in pairs]
    asked = [scope(*pair, etag) for pair, etag in zip(pairs, tags, strict=True)]
    asked += [scope(cy, private, tags[1]), scope(ann, {"id": 0}, tags[0]), scope(ann, match, '"stale"')]
    monkeypatch.setattr(api, "load_inputs", lambda some: turns.append(len(some)) or load_inputs(some))
    [replies] = at_once(lambda: asyncio.run(story()))
    assert [reply and dict(reply.headers)[b"etag"].decode() for reply in replies] == [*tags, None, None, None] * 4
    assert turns == [16, 12]


def test_it_follows_all_that_changes_the_answer(ann, bob, match):
    now = timezone.now()
    for change in (
        lambda: bob.patch("/me", {"username": "robert"}, expect=200),
        lambda: bob.put("/me/vacation", {"days": 2}, expect=200),
        lambda: ann.patch(f"/matches/{match['id']}/seat", {"throw_in": "never"}, expect=200),
        lambda: Outage.objects.create(began_at=now, ended_at=now + timedelta(seconds=9)),
        lambda: ann.move(match, "attack 7C"),
        lambda: bob.delete("/me/vacation", expect=200),
        lambda: bob.delete("/me", expect=204),
    ):
        before = tag(ann, match)
        change()
        assert fast_path(ann, match, before) is None
        assert fast_path(ann, match, tag(ann, match)).status == 304


def test_it_leaves_other_languages_outsiders_and_dead_tokens_to_the_view(ann, bob, cy, match):
    tags = {client: tag(client, match) for client in (ann, bob, cy)}
    assert fast_path(ann, match, tags[ann], **{"Accept-Language": "ru"}) is None
    assert fast_path(bob, match, tags[ann]) is None
    Match.objects.update(public=False)
    assert fast_path(cy, match, tags[cy]) is None
    ann.delete("/tokens/current", expect=204)
    assert fast_path(ann, match, tags[ann]) is None


def test_a_tag_is_held_only_if_the_header_names_it(ann, match):
    for header in (f"x{tag(ann, match)}", f'"a{tag(ann, match)}"'):
        assert fast_path(ann, match, header) is None
        ann.get(f"/matches/{match['id']}", headers={"If-None-Match": header}, expect=200)


def test_it_counts_against_the_rate_limit(ann, match, settings):
    etag = tag(ann, match)
    settings.RATE_LIMITS = {"token": (2, 60)}
    assert [fast_path(ann, match, etag) is None for _ in range(3)] == [False, False, True]
    ann.get(f"/matches/{match['id']}", headers={"If-None-Match": etag}, expect=429)


def test_it_leaves_a_host_that_is_not_allowed_to_the_view(ann, match, settings):
    etag = tag(ann, match)
    settings.ALLOWED_HOSTS = ["cards.example"]
    assert fast_path(ann, match, etag).status == 304
    assert fast_path(ann, match, etag, Host="other.example") is None


def test_the_service_takes_it(service):
    ann = sign_up(url=service.url)
    match = ann.create("101", "open")
    assert ann.get(f"/matches/{match['id']}", headers={"If-None-Match": tag(ann, match)}, expect=304) is None
    headers = {"Authorization": "Bearer metrics-token"}
    wait_until(lambda: "unchanged-match" in service.http.get("/metrics", headers=headers).text, "it to be counted")
