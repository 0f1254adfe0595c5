"""Reading settings from the environment. A wrong one raises `WrongSetting`, which the command prints as one line."""

from __future__ import annotations

import ipaddress
import os
import re
import secrets
import sqlite3
import sys
import tempfile
from collections.abc import Callable
from email import policy
from email.errors import HeaderParseError
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import environ

from config import redis_url
from players.core.db import checkpoints

T = TypeVar("T")

SHORTEST_SECRET = 32
OLDEST_SQLITE = (3, 35)
"""For `RETURNING`, and for `ON CONFLICT` without a target."""
_LOST_KEY = "Links in earlier mail and operators' sessions work only if you put the old one back."


class WrongSetting(Exception):
    """Not Django's `ImproperlyConfigured`, which its commands swallow in order to fail later and less clearly."""


def setting(name: str, default: str, read: Callable[[str], T]) -> T:
    """An empty variable is an unset one. No error repeats the value, which may hold a password."""
    try:
        return read(os.environ.get(name, "").strip() or default)
    except ValueError as error:
        raise WrongSetting(f"{name} is wrong: {error}.") from None
    except OSError as error:
        raise WrongSetting(f"{name} is wrong: cannot use {error.filename}: {error.strerror}.") from None


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise ValueError(f"it must be a whole number from {least} to {most}")
        return int(text)

    return read


def one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"it must be one of {', '.join(choices)}")
        return text.lower()

    return read


def listed(read: Callable[[str], T]) -> Callable[[str], list[T]]:
    return lambda text: [read(item.strip()) for item in text.split(",") if item.strip()]


def network(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        raise ValueError("it must list addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        try:
            parts = urlsplit(text)
            sound = parts.scheme in schemes and parts.port != 0
        except ValueError:
            sound = False
        if text and not sound:
            raise ValueError(f"it must be a well-formed URL that starts with {' or '.join(f'{s}:' for s in schemes)}")
        return text

    return read


def origin(text: str) -> str:
    parts = urlsplit(url("https", "http")(text))
    if not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("it must be a scheme and a host with no path, such as https://cards.example.org")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def data_folder(text: str) -> Path:
    folder = Path(text).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK | os.X_OK):
        raise ValueError(f"cannot write to {folder}")
    return folder


def secret_key(text: str, file: Path) -> str:
    """The key given, or else the one in the file, which the first process to get here makes."""
    if not text and not file.exists():
        store_secret(secrets.token_urlsafe(50), file, replace=False)
        if any(file.parent.glob("*.sqlite3")):
            print(f"durakpost: {file} was missing, so a new key was made. {_LOST_KEY}", file=sys.stderr)
    key = text or file.read_text().strip()
    if len(key) < SHORTEST_SECRET:
        raise ValueError(f"{'it' if text else file} must have {SHORTEST_SECRET} characters or more")
    return key


def store_secret(key: str, file: Path, *, replace: bool) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    handle, draft = tempfile.mkstemp(dir=file.parent)
    try:
        os.write(handle, key.encode())
        os.fsync(handle)
        (os.replace if replace else os.link)(draft, file)
    except FileExistsError:
        pass
    finally:
        os.close(handle)
        Path(draft).unlink(missing_ok=True)


def database(text: str) -> dict[str, Any]:
    if not _with_each_host(url("postgres", "postgresql", "sqlite"), text).startswith("sqlite:"):
        return postgresql(text)
    file = urlsplit(text).path[1:]
    if file in ("", ":memory:"):
        raise ValueError("SQLite needs a file, such as sqlite:////var/lib/durakpost.sqlite3")
    return sqlite(Path(file).resolve())


def _with_each_host(check: Callable[[str], str], text: str) -> str:
    """A PostgreSQL URL may list several, as in `first:5432,second:5432`."""
    scheme, hosts = re.findall(r"^([^:]*)(?:://(?:[^/?]*@)?([^/?]*))?", text)[0]
    for host in hosts.split(","):
        check(f"{scheme}://{host}")
    return text


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise WrongSetting(
            f"This Python has SQLite {sqlite3.sqlite_version}, and {'.'.join(map(str, OLDEST_SQLITE))} or later is"
            " needed. Use a newer one, or set both DATABASE_URL and BROKER_URL."
        )


def sqlite(file: Path) -> dict[str, Any]:
    require_sqlite()
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(file),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite ignores `select_for_update`, so every transaction takes the write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 15,
            "init_command": f"{checkpoints.PRAGMAS}; PRAGMA synchronous=FULL",
        },
    }


def postgresql(text: str) -> dict[str, Any]:
    given: dict[str, Any] = environ.Env.db_url_config(text)
    if not given["NAME"]:
        raise ValueError("it must name a database, such as postgres://user:password@host/durakpost")
    options = {
        "server_side_binding": True,
        "application_name": "durakpost",
        "connect_timeout": 3,
        # A server that has vanished without a word is given up after ten seconds or so.
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "keepalives_count": 3,
        **({"tcp_user_timeout": 10_000} if sys.platform == "linux" else {}),
    }
    if "," in given["HOST"]:
        hosts = [urlsplit(f"//{host}") for host in urlsplit(text).netloc.rpartition("@")[2].split(",")]
        if len(hosts) > 1:  # django-environ keeps an IPv6 address's brackets, and loses its place at a missing port.
            given["HOST"] = ",".join(unquote(host.hostname or "") for host in hosts)
            given["PORT"] = ",".join(str(host.port or 5432) for host in hosts)
        options["target_session_attrs"] = "read-write"
    # `players.core.db.pipeline` says why psycopg must prepare nothing.
    return given | {"CONN_MAX_AGE": None, "OPTIONS": options | given.get("OPTIONS", {}) | {"prepare_threshold": None}}


def redis(text: str) -> str:
    if url("redis", "rediss")(text):
        redis_url.read(text)
    else:
        require_sqlite()  # For the counters.
    return text


def mail(text: str) -> dict[str, Any]:
    if not url("smtp", "smtp+tls", "smtp+ssl", "consolemail")(text):
        return {}
    if text.startswith("smtp") and not urlsplit(text).hostname:
        raise ValueError("it must name a mail server, such as smtp+tls://user:password@host:587")
    return dict(environ.Env.email_url_config(text))


def sender(text: str) -> str:
    if text:
        try:
            [address] = policy.SMTP.header_factory("From", text).addresses
            sound = address.username and address.domain and text.isprintable()
        except (ValueError, IndexError, HeaderParseError):
            sound = False
        if not sound:
            raise ValueError(
                'it must be one address, with quotes around a name that has a comma: "Cards, Inc." <cards@example.org>'
            )
    return text


def android_app(text: str) -> tuple[str, str]:
    """A package's name, and the SHA-256 of its signing certificate as Android spells it."""
    package, _, fingerprint = (part.strip() for part in text.partition("="))
    digits = fingerprint.replace(":", "").upper()
    if not (re.fullmatch(r"\w+(\.\w+)+", package) and re.fullmatch("[0-9A-F]{64}", digits)):
        raise ValueError("it must list PACKAGE=FINGERPRINT, with the SHA-256 of each app's signing certificate")
    return package, bytes.fromhex(digits).hex(":").upper()


def apple_app(text: str) -> str:
    team, _, bundle = text.partition(".")
    if not (re.fullmatch("[0-9A-Za-z]{10}", team) and re.fullmatch(r"[\w.-]+", bundle)):
        raise ValueError("it must list TEAM.BUNDLE, such as ABCDE12345.org.example.cards")
    return f"{team.upper()}.{bundle}"


def rate_limits(text: str, defaults: dict[str, tuple[int, int]]) -> dict[str, tuple[int, int]]:
    """`on`, `off`, or changes to the defaults, such as `token=600/60,sign-up=20/3600`."""
    if text.lower() in ("on", "off"):
        return defaults if text.lower() == "on" else {}
    limits = dict(defaults)
    for change in listed(str.lower)(text):
        kind, _, rate = (part.strip() for part in change.partition("="))
        count, _, seconds = (part.strip() for part in rate.partition("/"))
        if kind not in defaults or not all(part.isdecimal() and 0 < int(part) < 10**12 for part in (count, seconds)):
            raise ValueError(f"it must be on, off, or a list of KIND=COUNT/SECONDS for the kinds {', '.join(defaults)}")
        limits[kind] = (int(count), int(seconds))
    return limits
