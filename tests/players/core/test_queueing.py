import threading
from types import SimpleNamespace

import pytest
from django.db import transaction

from players.core import queueing
from tests.support.servers import wait_until


def test_a_task_is_queued_only_by_a_commit(db, enqueued):
    def fail():
        with transaction.atomic():
            queueing.enqueue("games.think", 1)
            raise LookupError

    with pytest.raises(LookupError):
        fail()
    with transaction.atomic():
        queueing.enqueue("games.think", 2)
        assert enqueued == []
    assert enqueued == [("games.think", 2)]


def test_a_broker_that_hangs_and_fails_holds_nobody_up_and_unsent_tasks_stay_few(monkeypatch):
    def send_task(task, ids):
        if task == "first":
            reached.set()
            released.wait()
            raise ConnectionError
        sent.append(ids)

    reached, released, sent = threading.Event(), threading.Event(), []
    monkeypatch.setattr(queueing, "current_app", SimpleNamespace(send_task=send_task))
    monkeypatch.setattr(queueing, "MOST_UNSENT", 3)
    monkeypatch.setattr(queueing, "PAUSE_AFTER_FAILURE", 0)
    publisher = queueing.Publisher()
    publisher.add("first", ())
    reached.wait()
    for match in (1, 1, 2, 3, 4):
        publisher.add("games.think", (match,))
    released.set()
    wait_until(lambda: sent == [(1,), (2,), (3,)], "the tasks")
