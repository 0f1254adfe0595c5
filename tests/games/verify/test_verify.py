import io
import re
from datetime import date

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import F

from games.models import Deal, DealScore, Ending, Headcount, Match, MoveBatch, RatingChange, Seat, Standing
from games.models.packing import pack, unpack
from players.models import Player
from tests.support.api import play_on, start
from tests.support.racing import at_once
from tests.support.results import ended


def verify(*arguments):
    """Whether it passed, and what it said."""
    said = io.StringIO()
    try:
        call_command("verify", *arguments, stdout=said)
    except CommandError:
        return False, said.getvalue()
    return True, said.getvalue()


def stored():
    """Every row that matters, without the ids that a repair gives anew."""
    tables = [model.objects.values_list() for model in (Match, Seat, MoveBatch, Player, Standing)]
    tables += [
        Headcount.objects.exclude(players=0).values_list(),
        Ending.objects.values_list("match", "company"),
        RatingChange.objects.values_list("player", "game", "ending__match", "mu", "sigma", "rating", "change"),
        Deal.objects.values_list("match", "number", "first_version", "last_version", "epaulettes", "notes"),
        DealScore.objects.values_list("deal__match", "deal__number", "seat", "place", "points", "total", "fool"),
    ]
    return [sorted(map(repr, rows)) for rows in tables]


@pytest.fixture
def club(four):
    """Two rated matches, two arranged ones, a running one, a waiting one and a cancelled one."""
    ann, bob, cat, _ = four
    play_on(start("simple", ann, bob, hands=["7C 8D", "6C 6D 6H"], trump="S"), ann, bob)
    play_on(start("czech", ann, bob, hands=["9H", "AS"], pile="7H", stock="8C"), ann, bob, moves=2)
    bob.resign(start("throw-in", ann, bob, rated=True))
    cat.resign(play_on(start("throw-in", ann, cat, rated=True), ann, cat, moves=2))
    bob.resign(play_on(start("transfer", ann, bob, cat), ann, bob, cat, moves=2))
    ann.create("101", "open")
    ann.resign(ann.create("101", bob))
    return four


def first(model, **filters):
    return model.objects.filter(pk=model.objects.filter(**filters).order_by("pk").first().pk)


def stray_rating():
    dan = Player.objects.get(username="dan")
    RatingChange.objects.create(
        player=dan, game="101", ending=Ending.objects.first(), mu=1, sigma=1, rating=1, change=1
    )


DAMAGE = [
    ("the snapshot", lambda: first(Match, status="active").update(snapshot=b"\xc1")),
    ("the snapshot", lambda: first(Match, rated=True).update(snapshot=Match.objects.get(game="transfer").snapshot)),
    ("move_count", lambda: first(Match, status="active").update(move_count=99)),
    ("event_count", lambda: first(Match, status="waiting").update(event_count=99)),
    ("deal_version", lambda: first(Match, game="czech").update(deal_version=1)),
    ("turn", lambda: first(Match, game="transfer").update(turn=(F("turn") + 1) % 3)),
    ("reason", lambda: first(Match, rated=True).update(reason="played")),
    ("score", lambda: first(Seat, match__game="czech").update(score=77)),
    ("place", lambda: first(Seat, match__rated=True).update(place=2)),
    ("outcome", lambda: first(Seat, match__rated=True).update(outcome="fool")),
    ("ended_at", lambda: first(Seat, match__rated=True).update(ended_at=None)),
    ("deal 1 is missing", lambda: first(Deal, number=1).delete()),
    ("deal 1 is wrong", lambda: first(DealScore, deal__number=1).update(total=55)),
    ("deal 1 is wrong", lambda: first(Deal, number=1).update(notes=[["bust", 0, 1]])),
    ("deal 9 is on the score sheet", lambda: first(Deal).update(number=9)),
    ("was not counted", lambda: Ending.objects.all().delete()),
    ("was counted, but", lambda: Ending.objects.create(match=Match.objects.get(status="waiting"))),
    ("weekly limit", lambda: first(Ending).update(company=None)),
    ("the rating of player", lambda: first(RatingChange).update(mu=F("mu") + 0.001)),
    ("is unmoved", lambda: first(RatingChange).delete()),
    ("no rated match of theirs", stray_rating),
    ("fool is False", lambda: Player.objects.update(fool=False)),
    ("wins is 9", lambda: first(Standing, period="week").update(wins=9)),
    ("rating is 5", lambda: first(Standing, rating__gt=0).update(rating=5)),
    ("standing is missing", lambda: first(Standing, until=date.max).delete()),
    ("should be no standing", lambda: first(Standing, game="throw-in").update(game="road")),
    ("ranks by rating", lambda: first(Headcount, measure="rating").update(players=7)),
    ("ranks by fools", lambda: Headcount.objects.filter(measure="fools").delete()),
]


def test_each_kind_of_damage_is_reported_and_then_repaired_to_what_was_there(club):
    sound = stored()
    assert verify() == (True, "Checked matches: 7, players: 4, scoreboards: 12. No differences.\n")
    for words, damage in DAMAGE:
        damage()
        passed, said = verify("--repair")
        assert passed, said
        assert re.search(f"{words}.* \\(repaired\\)", said), said
        assert stored() == sound, words


def test_without_the_flag_all_damage_is_reported_and_nothing_is_changed(club):
    for _, damage in DAMAGE[:15] + DAMAGE[16:]:
        damage()
    damaged = stored()
    passed, said = verify()
    assert (passed, stored()) == (False, damaged)
    assert "repaired" not in said
    assert verify("--repair")[0]
    assert verify()[0]


def other_card(batch):
    events = unpack(batch.events)
    moved = next(event for event in events if event[2])[2]
    moved[0][2], moved[1][2] = moved[1][2], moved[0][2]
    return {"events": pack(events)}


@pytest.mark.parametrize(
    ("words", "version", "change"),
    [
        ("is not legal", 4, lambda batch: {"moves": "0 beat AS on AS"}),
        ("cannot be read", 4, lambda batch: {"moves": "0 shuffle KH"}),
        ("cannot be read", 4, lambda batch: {"events": bytes(batch.events)[:-4]}),
        ("cannot be read", 4, lambda batch: {"events": b"\xc1\xff\xff"}),
        ("not those of its moves", 3, other_card),
        ("version 4 is missing", 4, lambda batch: {"version": 40}),
    ],
)
def test_damaged_moves_and_events_are_reported_with_no_card_and_never_touched(four, words, version, change):
    ann, bob, cat, _ = four
    play_on(start("transfer", ann, bob, cat), ann, bob, cat, moves=2)
    batches = MoveBatch.objects.filter(version=version)
    batches.update(**change(batches.get()))
    Match.objects.update(move_count=99)
    damaged = stored()
    passed, said = verify("--repair")
    assert (passed, stored()) == (False, damaged)
    assert re.search(f"{words}.* \\(cannot be repaired\\)", said), said
    assert not re.search(r"\b(10|[2-9JQKA])[CDHS♣♦♥♠]", said)


def test_there_is_no_false_alarm_when_the_service_writes_between_two_reads(four):
    ann, bob, cat, _ = four
    cat.resign(start("throw-in", ann, cat))
    running = start("mau-mau", ann, bob)
    writes = {
        'FROM "games_movebatch"': lambda: play_on(running, ann, bob, moves=1),
        'WHERE ("games_standing"."player_id"': lambda: ended(ann, cat, rated=False),
        'FROM "games_headcount"': lambda: ended(ann, cat, rated=False),
    }
    interrupted = set()

    def write_first(execute, sql, *rest):
        for words, write in writes.items():
            if words in sql:
                at_once(write)
                interrupted.add(words)
        return execute(sql, *rest)

    with connection.execute_wrapper(write_first):
        passed, said = verify()
    assert passed, said
    assert interrupted == writes.keys()
