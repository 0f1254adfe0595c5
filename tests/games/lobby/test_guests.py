from django.core.management import call_command

from tests.support.api import sign_up, start


def take(heir, token, expect=200, **more):
    return heir.post("/me/guest-seats", {"token": token}, expect=expect, **more)


def test_a_guests_unfinished_matches_follow_them_to_their_account(ann, bob):
    guest = sign_up()
    playing, invited = start("throw-in", guest, bob), bob.create("101", guest)
    finished = guest.resign(start("101", guest, bob))
    assert take(ann, guest.token, key="once") == {"moved": 2, "left": 0}
    moved = ann.match(playing)
    assert (moved["you"]["hand"], moved["version"]) == (playing["you"]["hand"], playing["version"] + 1)
    assert ann.join(invited)["status"] == "active"
    later = guest.create("101", "open")
    assert take(ann, guest.token, key="once") == {"moved": 2, "left": 0}
    assert [match["id"] for match in guest.all("/matches")] == [later["id"], finished["id"]]
    assert "ann" in bob.all(f"/matches/{playing['id']}/events")[-1]["text"]
    call_command("verify")


def test_no_seat_moves_to_a_table_where_the_caller_sits_or_across_a_block(ann, bob):
    guest = sign_up()
    stays = [start("throw-in", guest, ann), guest.create("101", ann), start("101", guest, bob)]
    bob.put("/me/blocks/ann")
    assert take(ann, guest.token) == {"moved": 0, "left": 3}
    assert [guest.match(match) for match in stays] == stays


def test_only_another_guests_token_will_do(ann, bob):
    guest = sign_up()
    for heir, token in [(ann, bob.token), (ann, "made-up"), (guest, guest.token)]:
        assert list(take(heir, token, expect=400)["errors"]) == ["token"]
