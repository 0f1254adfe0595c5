"""The home screen in one request."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.api import start


def test_the_home_screen_takes_the_same_queries_for_any_number_of_matches(ann, bob):
    counts = []
    for _ in range(3):
        talked = start("throw-in", ann, bob)
        bob.post(f"/matches/{talked['id']}/messages", {"phrase": "hello"}, expect=201)
        bob.create("101", ann, rated=True)
        ann.resign(start("czech", ann, "easy"))
        with CaptureQueriesContext(connection) as made:
            listed = ann.get("/matches?status=unfinished", expect=200)["results"]
        counts.append(len(made))
    assert counts == [8] * 3
    [shown] = [match for match in listed if match["id"] == talked["id"]]
    assert (len(listed), shown["unread_messages"], shown["prompt"]) == (6, 1, talked["prompt"])
    assert [seat["cards"] for seat in shown["seats"]] == [6, 6]
