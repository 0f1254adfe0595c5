"""Celery's tasks for push and mail. Each can run twice, late, or beside itself."""

from players.core.queueing import Queue, task
from players.sending import outbox


@task("players.send_notices", Queue.SEND, every=5)
def send_notices() -> None:
    outbox.send_due()


@task("players.tidy", Queue.DEFAULT, every=3600)
def tidy() -> None:
    outbox.forget_old()
