"""Work out, for what 1.0.0 stored, the two things that 1.1 keeps beside it."""

from itertools import islice
from typing import Any

from django.db import migrations

from games.lobby.plans import Clock, Opponent, Plan
from games.scores.meetings import meetings_of
from variants.catalogue import stored_rules

AT_ONCE = 1000


def add_meetings(apps: Any, schema_editor: Any) -> None:
    database, meeting = schema_editor.connection.alias, apps.get_model("games", "Meeting")
    finished = apps.get_model("games", "Match").objects.using(database).filter(status="finished")
    matches = finished.only("game", "rules", "players", "position").prefetch_related("seats").iterator(AT_ONCE)
    rows = (
        meeting(**columns)
        for match in matches
        for columns in meetings_of(
            match.seats.all(), stored_rules(match.rules, match.players).sides, match.game, bool(match.position)
        )
    )
    while some := list(islice(rows, AT_ONCE)):
        meeting.objects.using(database).bulk_create(some, ignore_conflicts=True)


def renew_kinds(apps: Any, schema_editor: Any) -> None:
    """A kind is a hash of every option, and some games have gained one. A waiting table must still be found."""
    matches = apps.get_model("games", "Match").objects.using(schema_editor.connection.alias)
    for match in matches.filter(status="waiting", kind__isnull=False):
        rules = stored_rules(match.rules, match.players)
        clock = Clock(match.turn_seconds, match.bank_seconds, match.on_timeout)
        match.kind = Plan(rules, [Opponent()] * (match.players - 1), clock, True, match.rated, match.play_forced).kind()
        match.save(update_fields=["kind"])


class Migration(migrations.Migration):
    dependencies = [("games", "0002_release_1_1")]

    operations = [
        migrations.RunPython(add_meetings, migrations.RunPython.noop),
        migrations.RunPython(renew_kinds, migrations.RunPython.noop),
    ]
