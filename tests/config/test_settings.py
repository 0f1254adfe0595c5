import re
import runpy
import sqlite3
import stat

import pytest

from config.environment import WrongSetting
from tests.support.servers import ROOT


@pytest.fixture
def load(monkeypatch, tmp_path):
    def load(**variables):
        for name, value in {"DURAKPOST_DATA": str(tmp_path / "data"), **variables}.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(ROOT / "config" / "settings.py")

    return load


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://ann:hunter2@db/cards"),
        ("DATABASE_URL", "postgres://ann:hunter2@db"),
        ("DATABASE_URL", "postgres://ann:hunter2@db:port/cards"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("BROKER_URL", "amqp://ann:hunter2@broker"),
        ("BROKER_URL", "redis://:hunter2@broker/first"),
        ("BROKER_URL", "redis://:hunter2@broker/0?colour=red"),
        ("BROKER_URL", "redis://:hunter2@broker/0?socket_timeout=soon"),
        ("BROKER_URL", "redis://:hunter2@broker/0?ssl_cert_reqs=required"),
        ("BROKER_URL", "rediss://:hunter2@broker/0?ssl_ca_certs=/no/such/file"),
        ("DATABASE_URL", "postgres://ann:hunter2@first:5432,second:port/cards"),
        ("EMAIL_URL", "hunter2"),
        ("EMAIL_URL", "smtp://"),
        ("DURAKPOST_DATA", str(ROOT / "manage.py" / "data")),
        ("DURAKPOST_SECRET_KEY", "hunter2"),
        ("DURAKPOST_PUBLIC_URL", "cards.example.org"),
        ("DURAKPOST_PUBLIC_URL", "https://example.org/cards"),
        ("DURAKPOST_CORS_ORIGINS", "example.org"),
        ("DURAKPOST_TRUSTED_PROXIES", "proxy"),
        ("DURAKPOST_RATE_LIMITS", "sometimes"),
        ("DURAKPOST_RATE_LIMITS", "token=0/60"),
        ("DURAKPOST_RATE_LIMITS", "tokens=5/60"),
        ("DURAKPOST_THINK_MS", "fast"),
        ("DURAKPOST_THINK_MS", "-1"),
        ("DURAKPOST_THREADS", "0"),
        ("DURAKPOST_LOG_LEVEL", "loud"),
        ("DURAKPOST_PACE_GRACE", "-1"),
        ("DURAKPOST_WEB_PUSH_ORIGINS", "push.example.org"),
        ("DURAKPOST_ANDROID_APPS", "org.example.cards"),
        ("DURAKPOST_APPLE_APPS", "org.example.cards"),
        ("DURAKPOST_EMAIL_FROM", "Cards, Inc. <cards@example.org>"),
        ("DURAKPOST_EMAIL_FROM", "Cards"),
        ("DURAKPOST_EMAIL_FROM", "cards@"),
        ("DURAKPOST_EMAIL_FROM", "cards@example.org\nBcc: ann@example.org"),
        ("DURAKPOST_TERMS_URL", "javascript:alert(1)"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_that_repeats_no_password(load, name, value):
    with pytest.raises(WrongSetting, match=rf"^{name} is wrong: [^\n]+\.$") as raised:
        load(**{name: value})
    assert "hunter2" not in str(raised.value)


def test_the_secret_key_is_made_once_and_only_its_owner_can_read_it(load):
    first = load()
    assert len(first["SECRET_KEY"]) >= 50
    assert load()["SECRET_KEY"] == first["SECRET_KEY"]
    assert stat.S_IMODE(first["SECRET_KEY_FILE"].stat().st_mode) == 0o600


def test_a_key_that_was_lost_is_not_replaced_in_silence(load, capsys):
    first = load()
    assert capsys.readouterr().err == ""
    (first["DATA_DIR"] / "durakpost.sqlite3").touch()
    first["SECRET_KEY_FILE"].unlink()
    load()
    assert "secret_key was missing, so a new key was made" in capsys.readouterr().err


@pytest.mark.parametrize("given", [{}, {"DATABASE_URL": "postgres://db/cards"}, {"BROKER_URL": "redis://broker"}])
def test_an_sqlite_that_is_too_old_is_refused_wherever_it_would_be_used(load, monkeypatch, given):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(WrongSetting, match=r"3\.35 or later is needed"):
        load(**given)
    load(DATABASE_URL="postgres://db/cards", BROKER_URL="redis://broker")


def test_a_database_may_have_several_hosts(load):
    database = load(DATABASE_URL="postgres://a:b@first,[::1]:5433,third:5434/cards")["DATABASES"]["default"]
    assert (database["HOST"], database["PORT"]) == ("first,::1,third", "5432,5433,5434")
    assert database["OPTIONS"]["target_session_attrs"] == "read-write"


def test_one_rate_can_be_changed_and_all_can_be_turned_off(load):
    changed = load(DURAKPOST_RATE_LIMITS=" Token = 5/10 ")
    assert changed["RATE_LIMITS"] == changed["DEFAULT_RATE_LIMITS"] | {"token": (5, 10)}
    assert load(DURAKPOST_RATE_LIMITS="OFF")["RATE_LIMITS"] == {}


def test_urls_give_the_database_and_the_mail_server(load):
    loaded = load(DATABASE_URL="postgres://a:p%40ss@db/cards?sslmode=require", EMAIL_URL="smtp+tls://a%40b.c:007@mail")
    database = loaded["DATABASES"]["default"]
    assert (database["PASSWORD"], database["OPTIONS"]["sslmode"]) == ("p@ss", "require")
    mail = [loaded[f"EMAIL_{name}"] for name in ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS")]
    assert mail == ["mail", 587, "a@b.c", "007", True]


@pytest.mark.parametrize(
    "sender", ["a@example.org", '"Cards, Inc." <a@example.org>', "Cards Inc. <a@example.org>", "Дурак <a@example.org>"]
)
def test_a_sender_that_letters_can_carry_is_taken(load, sender):
    assert load(DURAKPOST_EMAIL_FROM=sender)["DEFAULT_FROM_EMAIL"] == sender


def test_the_operations_page_lists_every_setting_and_every_rate(load):
    page = (ROOT / "docs" / "operations.md").read_text()
    read = re.findall(r'setting\(\s*"(\w+)"', (ROOT / "config" / "settings.py").read_text())
    assert set(re.findall(r"^\| `([A-Z_]+)`", page, re.MULTILINE)) == set(read)
    rates = re.findall(r"^\| `([a-z-]+)` +\| `(\d+)/(\d+)`", page, re.MULTILINE)
    assert {kind: (int(count), int(seconds)) for kind, count, seconds in rates} == load()["DEFAULT_RATE_LIMITS"]
