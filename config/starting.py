"""What the lasting commands do before they run. Whatever stands in their way stops them with one line."""

from __future__ import annotations

import errno
import fcntl
import os
import socket
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from importlib import import_module

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import get_resolver

from config import environment
from config.celery import app
from players.sending import checks


def number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return environment.whole_number(least, most)(text)
        except ValueError as error:
            raise ArgumentTypeError(error) from None

    return read


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", default=8000, type=number(0, 65535), help="0 is any free one (default: %(default)s)")


def listen(host: str, port: int) -> tuple[socket.socket, str]:
    """The socket and its URL, which is also the public one unless a setting says otherwise."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(f"Port {port} on {host} is already in use. Choose another with --port.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}.") from None
    reachable = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    url = f"http://{reachable}:{listening.getsockname()[1]}"
    settings.PUBLIC_URL = settings.GIVEN_PUBLIC_URL or url
    return listening, url


def claim_data_folder() -> None:
    """For as long as this process lives. The system frees the lock however it ends, and children do not inherit it."""
    lock = os.open(settings.DATA_DIR / "serve.lock", os.O_RDWR | os.O_CREAT, 0o600)
    try:
        fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        raise CommandError(
            f"Another `durakpost serve` is already running on the data folder {settings.DATA_DIR}."
        ) from None


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def require_migrated() -> None:
    if needs_migrating():
        raise CommandError("The database is not ready for this release. Run `durakpost migrate` first.")


def preload() -> None:
    """Import all that the parts will need, so that neither a fork nor the first request does."""
    get_resolver().reverse_dict  # noqa: B018
    app.loader.import_default_modules()
    for module in ("celery.worker.consumer", "celery.worker.strategy", "celery.concurrency.solo", "celery.app.amqp"):
        import_module(module)
    import_module("kombu.transport.redis" if settings.REDIS_URL else "config.broker")


def unconfigured() -> list[str]:
    """Lines that say what the service will do without."""
    try:
        return checks.check()
    except ImproperlyConfigured as error:
        raise CommandError(str(error)) from None
