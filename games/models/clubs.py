"""Clubs and their members."""

from __future__ import annotations

from django.db import models

from players.models import Player


class Club(models.Model):
    name = models.CharField(max_length=80)
    rules = models.TextField(blank=True)
    """JSON, as `rules` in a request for a match. A club may have none."""
    clock = models.TextField(blank=True)
    """The same for `clock`."""

    def __str__(self) -> str:
        return f"club {self.pk}"


class Membership(models.Model):
    """A row lasts exactly as long as its player may see the club."""

    club = models.ForeignKey(Club, models.CASCADE, db_index=False, related_name="memberships")
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="member_once")]

    def __str__(self) -> str:
        return f"player {self.player_id} in club {self.club_id}"
