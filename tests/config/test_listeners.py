import asyncio
import time

import psycopg
import pytest
import uvloop

from config.web import listeners
from players.core.waiting.room import room
from tests.support.racing import at_once


@pytest.mark.postgres_only
def test_a_listener_that_learns_of_its_loss_while_sending_connects_again(db, database, monkeypatch):
    async def story():
        listening = asyncio.create_task(listeners.listen(stalls.append))
        await connected.wait()
        connected.clear()
        await asyncio.sleep(0.1)
        with psycopg.connect(database["DATABASE_URL"]) as other:
            other.execute("SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE query = ';'")
        # The loop does not get to read the goodbye before the next message is due.
        listener = room.relay.__self__
        for _ in range(2):
            listener._busy = False
            listener._send(or_ping=True)
            time.sleep(0.05)
        await asyncio.wait_for(connected.wait(), 20)
        listening.cancel()

    stalls, connected = [], asyncio.Event()
    monkeypatch.setattr(room, "ring_all", connected.set)
    at_once(lambda: uvloop.run(story()))
    assert stalls[-1] is False
