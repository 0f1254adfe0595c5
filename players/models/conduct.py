"""Blocks, reports and refused words."""

from __future__ import annotations

from django.db import models
from django.utils import timezone

from players.models.players import Player


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="blocks")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="blocked_by")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="block_once"),
            models.CheckConstraint(condition=~models.Q(player=models.F("blocked")), name="block_another"),
        ]

    def __str__(self) -> str:
        return f"player {self.player_id} blocks player {self.blocked_id}"


class Report(models.Model):
    """One player's complaint about another, for an operator to read."""

    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    reported = models.ForeignKey(Player, models.CASCADE, related_name="+")
    reason = models.TextField()
    match_id = models.BigIntegerField("match", null=True, blank=True)
    message_id = models.BigIntegerField("message", null=True, blank=True)
    cited = models.TextField(blank=True, default="", db_default="")
    """A copy of what it cites, since a message goes with its author's account."""
    created_at = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"report {self.pk}"


class RefusedWord(models.Model):
    """A word or a phrase that the operator allows in no new name or text."""

    word = models.CharField(max_length=100, unique=True, help_text="Case and look-alike letters make no difference.")
    inside_words = models.BooleanField(default=False, help_text="Also refuse longer words that hold it.")

    def __str__(self) -> str:
        return self.word
