"""Web and sweep record that they are alive. A gap between two beats is an outage, which no clock counts."""

from __future__ import annotations

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from games.models import Heartbeat, Outage

WEB_EVERY = 1.0
_LONGEST_SILENCE = {Heartbeat.Part.WEB: timedelta(seconds=3), Heartbeat.Part.SWEEP: timedelta(seconds=10)}


def beat(part: Heartbeat.Part, *, starting: bool = False) -> None:
    """Any number of processes may beat for one part: the row's lock lets only the first of them see a gap.

    A running process may be late with a beat and still be serving. To one that is starting, a missed beat is an outage.
    """
    longest = timedelta(seconds=1.2 * WEB_EVERY) if starting else _LONGEST_SILENCE[part]
    with transaction.atomic():
        last, _ = Heartbeat.objects.select_for_update().get_or_create(part=part, defaults={"seen_at": timezone.now})
        now = timezone.now()
        if now - last.seen_at > longest:
            Outage.objects.create(began_at=last.seen_at, ended_at=now)
        Heartbeat.objects.filter(part=part, seen_at__lt=now).update(seen_at=now)


def give_back(since: datetime) -> None:
    """Record an outage up to now. One that has only just ended is drawn out, so that a long overload is one row."""
    now = timezone.now()
    lately = Outage.objects.filter(ended_at__gte=since - timedelta(seconds=2 * WEB_EVERY))
    if not lately.update(began_at=Least("began_at", Value(since)), ended_at=Greatest("ended_at", Value(now))):
        Outage.objects.create(began_at=since, ended_at=now)


def try_writing() -> None:
    """Changes no row, and raises if the database is read-only."""
    Heartbeat.objects.filter(part="").update(seen_at=timezone.now())


def last_seen(part: Heartbeat.Part) -> datetime | None:
    return Heartbeat.objects.filter(part=part).values_list("seen_at", flat=True).first()


def seen_lately(part: Heartbeat.Part) -> bool:
    seen_at = last_seen(part)
    return seen_at is not None and timezone.now() - seen_at <= _LONGEST_SILENCE[part]
