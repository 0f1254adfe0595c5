"""Table talk."""

from __future__ import annotations

from django.db import models
from django.utils import timezone

from games.models.matches import Match
from players.models import Player


class Message(models.Model):
    """Something said at a table. It is written under the match's lock, so a match's ids become visible in order."""

    FREE_TEXT = "text"
    """The `phrase` of a message in its author's own words."""

    match = models.ForeignKey(Match, models.CASCADE, db_index=False, related_name="messages")
    player = models.ForeignKey(Player, models.CASCADE, related_name="messages")
    said_at = models.DateTimeField(default=timezone.now)
    seat = models.PositiveSmallIntegerField()
    phrase = models.CharField(max_length=32)
    text = models.TextField(blank=True, default="", db_default="")

    class Meta:
        indexes = [models.Index(fields=["match", "id"], name="message_order")]

    def __str__(self) -> str:
        return f"message {self.pk}"


class ReadMark(models.Model):
    """How far a player has read the talk at one table, on any of their devices."""

    pk = models.CompositePrimaryKey("player_id", "match_id")
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, db_index=False, related_name="+")
    up_to = models.BigIntegerField()
    """A message's id."""

    def __str__(self) -> str:
        return f"mark of player {self.player_id} in match {self.match_id}"
