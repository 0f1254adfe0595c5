from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from config import starting
from games.models import Heartbeat, Match
from games.play import heartbeats
from tests.support.api import sign_up
from tests.support.handlers import http


def test_the_service_is_ready_once_a_worker_has_been_seen(db):
    answer = http().get("/readyz")
    assert (answer.status_code, answer.json()["checks"]) == (503, {"database": True, "broker": True, "worker": False})
    heartbeats.beat(Heartbeat.Part.SWEEP)
    assert http().get("/readyz").status_code == 200


def test_the_service_is_not_ready_while_it_cannot_count(db, settings):
    (settings.DATA_DIR / "counters.sqlite3").write_text("Dear diary" * 100)
    assert http().get("/readyz").json()["checks"]["broker"] is False


def test_a_database_that_cannot_be_written_is_blamed_and_not_the_worker(db, on_postgres):
    with connection.cursor() as cursor:
        cursor.execute("SET default_transaction_read_only = on" if on_postgres else "PRAGMA query_only = on")
    try:
        assert http().get("/readyz").json()["detail"] == "The service is not ready: database."
        assert http().post("/api/v1/players", json={"guest": True}).status_code == 503
    finally:
        connection.close()


def test_a_changed_secret_key_is_told_of_once(db, settings, caplog):
    for key, warnings in (("first", 0), ("first", 0), ("second", 1), ("second", 1)):
        settings.SECRET_KEY = key
        starting.check_secret_key()
        assert caplog.text.count("The secret key is not the one") == warnings


@pytest.mark.parametrize(
    ("token", "sent"), [("", ""), ("", "Bearer "), ("right", "Bearer wrong"), ("right", "Bearer я")]
)
def test_metrics_need_their_own_token(settings, token, sent):
    settings.METRICS_TOKEN = token
    refused = http().get("/metrics", headers={"Authorization": sent.encode()})
    assert (refused.status_code, refused.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_metrics_show_how_long_work_has_been_due_and_what_is_set_aside(db, settings):
    settings.METRICS_TOKEN = "right"
    ann, now = sign_up(), timezone.now()
    for due, minutes_ago, due_at in (("computer", 5, now), ("deadline", -5, now), ("deadline", 60, None)):
        since = now - timedelta(minutes=minutes_ago)
        Match.objects.filter(pk=ann.create("101", "open")["id"]).update(due=due, due_since=since, due_at=due_at)
    text = http().get("/metrics", headers={"Authorization": "Bearer right"}).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert 300 <= values["durakpost_due_seconds", "computer"] < 600
    assert values["durakpost_due_seconds", "deadline"] == 0
    assert values["durakpost_matches_set_aside",] == 1


def test_signing_in_to_the_admin_is_limited(db, client, settings):
    settings.RATE_LIMITS = {"admin-sign-in": (2, 600)}
    tries = [client.post("/admin/login/", {"username": "root", "password": "guess"}) for _ in range(3)]
    assert [answer.status_code for answer in tries] == [200, 200, 429]
