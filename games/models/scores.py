"""The long-run score. All of it but the order of `Ending`s follows from the stored matches."""

from __future__ import annotations

from django.db import models

from games.models.matches import Match
from players.models import Player


class Ending(models.Model):
    """A match that was counted. Its id is drawn while its players are locked, so ids order each player's matches."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="ending")
    company = models.BigIntegerField(null=True, blank=True)
    """The line-up: a hash of who played, if the match moved their ratings."""

    def __str__(self) -> str:
        return f"ending of match {self.match_id}"


class RatingChange(models.Model):
    """A player's rating in one game after a match. A deleted player's stay, since others' ratings follow from them."""

    pk = models.CompositePrimaryKey("player_id", "game", "ending_id")
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="rating_changes")
    ending = models.ForeignKey(Ending, models.CASCADE, db_index=False, related_name="rating_changes")
    mu = models.FloatField()
    sigma = models.FloatField()
    rating = models.PositiveSmallIntegerField()
    change = models.SmallIntegerField()
    game = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"rating of player {self.player_id} after ending {self.ending_id}"


class Meeting(models.Model):
    """A finished match between two people, from one's side. A pair's rows lie together, however much else they play."""

    class Result(models.TextChoices):
        WIN = "win"
        LOSS = "loss"
        DRAW = "draw"
        PARTNERS = "partners"

    pk = models.CompositePrimaryKey("player_id", "other_id", "match_id")
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="+")
    other = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, db_index=False, related_name="+")
    ended_at = models.DateTimeField()
    game = models.CharField(max_length=32)
    result = models.CharField(max_length=8, choices=Result, blank=True)
    """Empty for an arranged match."""
    fool = models.BooleanField()
    other_fool = models.BooleanField()

    def __str__(self) -> str:
        return f"meeting of players {self.player_id} and {self.other_id} in match {self.match_id}"


class OnBoard(models.Model):
    """The columns that name a `games.scores.boards.Board`."""

    until = models.DateField()
    period = models.CharField(max_length=8)
    pool = models.CharField(max_length=8)
    game = models.CharField(max_length=32, blank=True)

    class Meta:
        abstract = True


_BOARD = ("until", "period", "pool", "game")
COUNTS = ("matches", "wins", "draws", "fools", "epaulettes")


class Standing(OnBoard):
    """One player's line on one board."""

    pk = models.CompositePrimaryKey("player_id", *_BOARD)
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="standings")
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    fools = models.PositiveIntegerField(default=0)
    epaulettes = models.PositiveIntegerField(default=0)
    rating = models.PositiveSmallIntegerField(null=True, blank=True)
    """Only on a game's all-time board of rated matches."""

    class Meta:
        indexes = [
            models.Index(fields=[*_BOARD, "-wins", "player"], name="standing_wins"),
            models.Index(fields=[*_BOARD, "-fools", "player"], name="standing_fools"),
            models.Index(fields=[*_BOARD, "-epaulettes", "player"], name="standing_epaulettes"),
            models.Index(
                fields=[*_BOARD, "-rating", "player"], condition=models.Q(rating__isnull=False), name="standing_rating"
            ),
        ]

    def __str__(self) -> str:
        return f"standing of player {self.player_id}"

    @property
    def totals(self) -> dict[str, int]:
        return {count: getattr(self, count) for count in COUNTS}


class Headcount(OnBoard):
    """How many players of a board have a value within one node's span: see `games.scores.ranks`."""

    pk = models.CompositePrimaryKey(*_BOARD, "measure", "node")
    measure = models.CharField(max_length=16)
    node = models.IntegerField()
    players = models.IntegerField()

    def __str__(self) -> str:
        return f"headcount of {self.measure} at {self.node}"
