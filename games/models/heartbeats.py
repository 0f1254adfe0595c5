"""When the service was up, so that no clock runs while it is down."""

from __future__ import annotations

from django.db import models


class Heartbeat(models.Model):
    """When any process of one part of the service last reached the database."""

    class Part(models.TextChoices):
        WEB = "web"
        SWEEP = "sweep"

    part = models.CharField(max_length=8, choices=Part, primary_key=True)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.part} at {self.seen_at}"


class Outage(models.Model):
    """A gap between two heartbeats of one part, or a time in which requests were held up. Outages may overlap."""

    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.began_at} to {self.ended_at}"
