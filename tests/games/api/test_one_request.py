"""What a screen needs comes in one request."""

from games.api import play
from tests.support.api import Client, play_on, start


def test_a_match_comes_with_its_events(ann, bob, monkeypatch):
    seen = start("throw-in", ann, bob, hands=["7C 8D 6H", "9C 6D 6S"], trump="S")
    bob.move(ann.move(seen, "attack 7C"), "take")
    now = bob.match(seen, after=seen["version"], events=True, wait=30)
    assert (now["events"], now["more_events"]) == (
        bob.all(f"/matches/{seen['id']}/events", after=seen["version"]),
        False,
    )
    assert bob.match(seen, after=now["version"], events=True)["events"] == []
    tag = bob.get(f"/matches/{seen['id']}").headers["ETag"]
    assert bob.get(f"/matches/{seen['id']}?events=true", headers={"If-None-Match": tag}, expect=200)["events"]
    monkeypatch.setattr(play, "MAX_LIMIT", 1)
    assert bob.match(seen, after=seen["version"], events=True)["more_events"]


def test_a_match_has_its_own_title_and_rules(ann):
    match = ann.create("transfer", "open", twists=["japanese"], options={"deck": 52})
    assert (match["title"], len(match["house_rules"])) == ("Transfer Durak, Japanese, 52 cards", 2)
    czech = ann.create("101", "open", options={"target": 150})
    assert "150" in ann.get(f"/matches/{czech['id']}/rules", expect=200)["rules"]


def test_a_card_that_cannot_be_played_has_its_reason(ann, bob):
    match = start("throw-in", ann, bob, hands=["6D 8C", "KH 7D"], trump="S")
    path = f"/matches/{ann.move(match, 'attack 6D')['id']}/refusal"
    assert [bob.get(path, params={"card": card}, expect=200)["text"] for card in ("k♥", "7D")] == [
        "K♥ does not beat 6♦.",
        None,
    ]
    assert list(bob.get(path, params={"card": "1X"}, expect=400)["errors"]) == ["card"]


def test_the_catalogue_has_an_etag_for_each_language(db):
    for path in ("/games", "/games/101", "/twists"):
        held = {"If-None-Match": Client().get(path).headers["ETag"]}
        Client().get(path, headers=held, expect=304)
        Client().get(path, headers=held | {"Accept-Language": "ru"}, expect=200)


def test_an_event_is_told_alike_on_any_page(ann, bob):
    match = play_on(start("throw-in", ann, bob, options={"deck": 24}), ann, bob)
    path = f"/matches/{match['id']}/events"
    whole = ann.all(path)
    assert any(" adds " in event["text"] for event in whole)
    assert ann.all(path, limit=1) == whole


def test_a_finished_deal_is_told_alike_whatever_lies_on_the_table_of_the_next(ann, bob):
    """In `magadan` leads are forced, so the version that ends one deal also plays into the next."""
    match = start("throw-in", ann, bob, twists=["magadan"], options={"deals": 2}, hands=["6D", "7C"], trump="S")
    told = [event["text"] for event in ann.get(f"/matches/{match['id']}/deals/1", expect=200)["events"]]
    assert "ann attacks with 6♦" in told
