import signal

import pytest
import redis

from tests.support.servers import Service, wait_until

RUNAWAY = """
from config import workers
from games.play import thinking

def for_ever(match_id):
    while True:
        pass

thinking.serve, workers.RUNAWAY_SECONDS = for_ever, 0.1
workers.app.send_task("games.think", [1])
workers.run_worker(["think"])
"""


def test_a_search_that_runs_away_ends_its_worker():
    with Service("shell", "-c", RUNAWAY) as worker:
        assert worker.process.wait(120) == -signal.SIGPROF, worker.log


OUTLIVE_THE_BROKER = """
import pathlib, time
from config import workers
from games.play import thinking

def until_told(match_id):
    print(f"Task {match_id} has begun.", flush=True)
    while not pathlib.Path("told").exists():
        time.sleep(0.02)

thinking.serve = until_told
for match_id in (1, 2):
    workers.app.send_task("games.think", [match_id])
workers.run_worker(["think"])
"""


@pytest.mark.postgres_only
@pytest.mark.slow
def test_a_worker_takes_tasks_again_after_redis_died_during_one(redis_server):
    with Service("shell", "-c", OUTLIVE_THE_BROKER, BROKER_URL=redis_server.url) as worker:
        wait_until(lambda: "Task 1" in worker.log, "the first task")
        with redis.Redis.from_url(redis_server.url) as client:
            second = client.rpop("think")
            redis_server.stop(signal.SIGKILL)
            (worker.folder / "told").touch()
            wait_until(lambda: '"logger":"celery.worker' in worker.log, "the worker to miss its broker")
            redis_server.start()
            client.lpush("think", second)
        wait_until(lambda: "Task 2" in worker.log, "the second task", seconds=45)
