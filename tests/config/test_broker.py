import subprocess
import sys
from queue import Empty

import pytest
from kombu import Connection, Queue

from config import broker
from config.celery import QUEUES, app, queue_of
from tests.support.environment import without_settings
from tests.support.servers import ROOT


@pytest.fixture
def queue(tmp_path):
    with Connection(transport=broker.Transport, transport_options={"folder": tmp_path}) as connection:
        yield connection.SimpleQueue(Queue("default", routing_key="default"), no_ack=True)  # By name, as Celery does.


def drain(queue):
    try:
        while True:
            yield queue.get_nowait().payload
    except Empty:
        return


def test_messages_come_once_and_in_order(queue):
    for number in range(20):
        queue.put(number)
    assert list(drain(queue)) == list(range(20))


def test_a_message_that_is_waiting_keeps_its_place_and_is_not_queued_twice(queue):
    for number in (1, 2, 1, 3, 2):
        queue.put(number)
    assert list(drain(queue)) == [1, 2, 3]
    queue.put(1)
    assert list(drain(queue)) == [1]


def test_half_written_messages_are_passed_over(queue, tmp_path):
    queue.put("whole")
    for name, content in {"0.json": b"", "00.json": b'{"body": "\xd0', "000.draft": b"{"}.items():
        (tmp_path / "default" / name).write_bytes(content)
    assert list(drain(queue)) == ["whole"]


def test_a_queue_that_nobody_reads_keeps_only_its_newest_messages(queue, monkeypatch):
    monkeypatch.setattr(broker, "LONGEST_QUEUE", 5)
    for number in range(12):
        queue.put(number)
    assert list(drain(queue)) == [7, 8, 9, 10, 11]


def test_all_that_beat_queues_is_a_task():
    app.loader.import_default_modules()
    assert set(app.conf.beat_schedule) <= set(app.tasks)


def test_thinking_and_sending_never_share_a_queue_with_the_sweep():
    assert tuple(map(queue_of, ("games.sweep", "games.think", "players.send_notices"))) == QUEUES


def test_the_celery_app_loads_before_django_does_as_celerys_own_tools_need(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "config.settings", "DURAKPOST_DATA": str(tmp_path)}
    command = [sys.executable, "-c", "import config.celery"]
    loaded = subprocess.run(command, cwd=ROOT, env=without_settings() | settings, capture_output=True, text=True)
    assert loaded.returncode == 0, loaded.stderr
