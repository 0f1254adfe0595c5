"""Invitations, as far as their sender's limits need them. The invitation itself is a seat."""

from __future__ import annotations

from django.db import models
from django.utils import timezone

from players.models import Player


class Invitation(models.Model):
    """One that its receiver has not taken up. It outlives its seat, so cancelling and inviting again gains nothing."""

    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    receiver = models.ForeignKey(Player, models.CASCADE, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"invitation {self.pk}"
