"""The Celery application: its broker, its three queues, and beat's schedule."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Any

from celery import Celery, signals
from django.conf import settings

from config.database import drop_broken_connection
from players import metrics

QUEUES = ("default", "think", "send")
"""Each has a worker of its own, so that neither thinking nor a slow mail server ever delays the clocks."""

_EVERY_SECONDS = {
    "games.sweep": settings.SWEEP_EVERY,
    "players.send_notices": 5,
    "games.finish_deletions": 60,
    "games.tidy": 3600,
    "players.tidy": 3600,
}
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
"""As a task's last run, it makes beat queue the task as soon as it starts."""


def queue_of(task: str) -> str:
    if task in ("games.think", "games.hint"):
        return "think"
    return "send" if task.startswith("players.send") else "default"


def _broker() -> dict[str, Any]:
    if settings.REDIS_URL:
        options = {"socket_connect_timeout": 1, "socket_timeout": 5, "socket_keepalive": True}
        # A hint needs no second delivery, and a worker whose acknowledgement fails never reads from Redis again.
        options["ack_emulation"] = False
        return {"broker_url": settings.REDIS_URL, "broker_transport_options": options}
    return {
        "broker_url": "filesystem://localhost",
        "broker_transport": "config.broker:Transport",
        "broker_transport_options": {"folder": str(settings.DATA_DIR / "broker"), "polling_interval": 0.05},
    }


# Celery's fix-up for Django would close the database connection around every task.
app = Celery("durakpost", fixups=[])
app.conf.update(
    _broker(),
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    imports=["games.tasks", "players.tasks"],
    task_default_queue="default",
    task_routes=[lambda name, *_, **__: {"queue": queue_of(name)}],
    task_ignore_result=True,
    task_publish_retry=False,
    worker_enable_remote_control=False,
    worker_prefetch_multiplier=1,
    worker_redirect_stdouts=False,
    # What piled up while no worker ran is thrown away: the next one does the same work.
    beat_schedule={
        task: {"task": task, "schedule": seconds, "options": {"expires": seconds + 30}, "last_run_at": _LONG_AGO}
        for task, seconds in _EVERY_SECONDS.items()
    },
)
app.set_default()


@signals.setup_logging.connect
def keep_our_logging(**_: object) -> None:
    """Celery leaves logging alone once this signal has a receiver."""


@signals.task_prerun.connect
def before_task(**_: object) -> None:
    drop_broken_connection()


@signals.task_postrun.connect
def after_task(**_: object) -> None:
    metrics.share()
