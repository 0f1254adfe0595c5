"""The whole story of a match by post, as two phones live it."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import pick, sign_up


def follow_inbox(phone, misses_a_turn):
    """Act on notices alone until the match ends. Returns the notices' types."""
    chance, after, heard = random.Random(1), 0, []
    while "match_ended" not in heard:
        for notice in phone.get("/me/inbox", params={"after": after, "wait": 60}, expect=200)["results"]:
            after = notice["id"]
            heard.append(notice["type"])
            if notice["type"] != "your_turn" or (misses_a_turn and heard.count("your_turn") == 1):
                continue
            match = phone.match({"id": notice["match"]})
            while match["legal_moves"]:
                match = phone.move(match, pick(match, chance), key=f"{match['id']}-{match['version']}")
    return heard


@pytest.mark.slow
def test_a_guest_invites_a_friend_who_misses_a_deadline_and_they_play_again(service):
    guest, friend = sign_up(url=service.url), sign_up(url=service.url)
    match = guest.create("throw-in", "open", options={"deck": 24}, clock={"turn_seconds": 10, "bank_seconds": 0})
    invitation = friend.get(f"/invites/{match['invite_code']}", expect=200)
    assert (invitation["seats"][0]["name"], invitation["status"]) == (guest.username, "waiting")
    friend.join(invitation, code=match["invite_code"])

    with ThreadPoolExecutor(2) as pool:
        guest_heard, friend_heard = pool.map(follow_inbox, [guest, friend], [False, True])
    assert guest_heard[0] == friend_heard[0] == "match_started"
    events = guest.all(f"/matches/{match['id']}/events")
    assert [event["seat"] for event in events if event["type"] == "timed_out"] == [1]
    assert guest.match(match)["result"]["reason"] == "played"

    again = friend.post(f"/matches/{match['id']}/rematch", expect=201)
    invited = guest.all("/me/inbox")[-1]
    assert (invited["type"], invited["match"]) == ("invited", again["id"])
    assert guest.post(f"/matches/{match['id']}/rematch", expect=200)["status"] == "active"
