import pytest

from players.accounts import blocks, tokens
from players.models import Report
from players.selectors import blocked_with
from tests.support.api import sign_up

pytestmark = pytest.mark.usefixtures("db")


def test_a_block_works_both_ways_until_the_one_who_set_it_lifts_it():
    ann, bob = sign_up("ann"), sign_up("Боб")
    for _ in "sent", "sent again":
        ann.put("/me/blocks/боб", expect=204)
    assert ann.all("/me/blocks") == [{"id": bob.id, "username": "Боб", "bot": False}]
    assert bob.all("/me/blocks") == []
    assert (blocked_with(int(ann.id)), blocked_with(int(bob.id))) == ({int(bob.id)}, {int(ann.id)})

    bob.delete("/me/blocks/ann", expect=204)
    assert ann.create("throw-in", bob, expect=403)["code"] == bob.create("throw-in", ann, expect=403)["code"]
    ann.delete("/me/blocks/БОБ", expect=204)
    bob.create("throw-in", ann)


def test_only_another_player_can_be_blocked_or_reported():
    ann = sign_up("ann")
    ann.put("/me/blocks/ann", expect=400)
    ann.put("/me/blocks/nobody", expect=404)
    for name in "ann", "nobody":
        assert "username" in ann.post("/reports", {"username": name, "reason": "rude"}, expect=400)["errors"]


def test_a_report_sent_twice_with_its_key_is_stored_once():
    ann, _ = sign_up("ann"), sign_up("bob")
    first, again = (ann.post("/reports", {"username": "BOB", "reason": "rude"}, key="k", expect=201) for _ in "12")
    assert first == again
    assert Report.objects.get().reason == "rude"


def test_blocks_and_unread_reports_are_bounded(monkeypatch):
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 1)
    monkeypatch.setattr(blocks, "MAX_OPEN_REPORTS", 1)
    ann, _, _ = map(sign_up, ["ann", "bob", "cy"])
    assert [ann.put(f"/me/blocks/{name}").status_code for name in ("bob", "cy", "bob")] == [204, 409, 204]
    report = {"username": "bob", "reason": "rude"}
    assert [ann.post("/reports", report).status_code for _ in "12"] == [201, 409]
    Report.objects.update(handled=True)
    ann.post("/reports", report, expect=201)


@pytest.mark.parametrize("path", ["/me/blocks", "/tokens"])
def test_a_list_makes_two_queries(path, django_assert_num_queries):
    ann = sign_up("ann")
    for _ in range(3):
        ann.put(f"/me/blocks/{sign_up().username}", expect=204)
        tokens.issue(ann.player)
    with django_assert_num_queries(2):
        assert len(ann.get(path, expect=200)["results"]) >= 3
