from django.core.management import call_command

from tests.support.api import start
from tests.support.results import board


def test_a_bot_leaves_the_boards_and_keeps_its_profile(four):
    ann, bob, cat, _ = four
    bob.resign(start("101", ann, bob, rated=True))
    before = bob.get("/players/ann", expect=200)
    ann.patch("/me", {"bot": True}, expect=200)
    assert bob.get("/players/ann", expect=200) == before | {"bot": True}
    cat.resign(start("101", ann, cat, rated=True))
    for query in ({}, {"pool": "all", "period": "week"}):
        assert board(ann, **query) == [(1, "bob", 0, 1), (1, "cat", 0, 1)]
    assert [row[:2] for row in board(ann, by="rating", game="101")] == [(1, "cat"), (2, "bob")]
    assert ann.get("/scoreboards", expect=200)["me"] is None
    after = bob.get("/players/ann", expect=200)
    assert (after["totals"]["wins"], after["ratings"][0]["matches"]) == (2, 2)
    assert after["ratings"][0]["rating"] > before["ratings"][0]["rating"]
    call_command("verify")


def test_a_russian_history_marks_a_bot_and_names_twists_in_russian(four):
    ann, bob, *_ = four
    ann.patch("/me", {"bot": True}, expect=200)
    bob.resign(start("throw-in", ann, bob, twists=["royal"]))
    english, russian = (bob.get("/players/bob/matches.csv", headers={"Accept-Language": x}).text for x in ("en", "ru"))
    assert '"royal"' in english
    assert '"ann (bot)"' in english
    assert '"ann (бот)"' in russian
    assert "royal" not in russian
