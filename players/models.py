"""Players and what belongs to one player alone. Operators are Django's own users, and no player is one."""

from __future__ import annotations

from django.db import models
from django.utils import timezone

from variants.words import DEFAULT_LANGUAGE


class Player(models.Model):
    """Several transactions write to one player, so it is always saved with `update_fields`."""

    class Pace(models.TextChoices):
        ASK = "ask"
        BRISK = "brisk"
        FAST = "fast"

    username = models.CharField(max_length=64, blank=True)
    username_key = models.CharField(max_length=256, unique=True, null=True, blank=True, editable=False)
    """The name without case or Unicode form. A deleted player has none, and an empty `username`."""
    is_guest = models.BooleanField(default=False)
    bot = models.BooleanField(default=False, db_default=False)
    """The account has declared that a program plays it."""
    pace = models.CharField(max_length=8, blank=True, default="", db_default="")
    """For the player's future seats. It is empty until the player chooses."""
    language = models.CharField(max_length=8, default=DEFAULT_LANGUAGE)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)
    suspended = models.BooleanField(default=False, db_default=False)
    """By an operator. The account's tokens open nothing but its export and its deletion."""
    leaving = models.BooleanField(default=False, db_default=False)
    """Deleted, and perhaps still at some table."""

    password = models.CharField(max_length=256, blank=True, default="", db_default="", editable=False)
    """Django's salted hash. A guest has none."""
    email = models.CharField(max_length=254, blank=True, default="", db_default="")
    """Confirmed, and in lower case."""
    pending_email = models.CharField(max_length=254, blank=True, default="", db_default="")
    reset_asked_at = models.DateTimeField(null=True, blank=True)
    """When the last link to reset the password was made, so that a stranger cannot fill the mailbox with them."""

    away_from = models.DateTimeField(null=True, blank=True)
    """When the latest vacation began."""
    away_until = models.DateTimeField(null=True, blank=True)
    vacation_days = models.PositiveSmallIntegerField(default=0, db_default=0)
    """Days taken in the year of `away_from`."""
    fool = models.BooleanField(default=False)
    """True from being a match's fool until the next win."""

    last_notice = models.PositiveIntegerField(default=0)
    read_notice = models.PositiveIntegerField(default=0)
    reachable = models.BooleanField(default=False)
    """Whether any notice could go out to this player by push or e-mail."""
    unpushed = models.TextField(blank=True, default="", db_default="")
    """The types of notice that the player does not want pushed, between spaces."""
    mailed = models.CharField(max_length=200, blank=True, default="", db_default="")
    """Those that the player wants mailed."""

    class Meta:
        indexes = [
            models.Index(fields=["email"], condition=~models.Q(email=""), name="player_email"),
            models.Index(fields=["id"], condition=models.Q(leaving=True), name="player_leaving"),
        ]

    def __str__(self) -> str:
        return self.username or f"deleted player {self.pk}"


class Token(models.Model):
    """One device's key to an account. Only its SHA-256 is stored."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    device = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    push_address = models.CharField(max_length=1024, blank=True, default="", db_default="")
    """The device's registration token at Firebase Cloud Messaging, or the endpoint of its Web Push subscription."""
    push_keys = models.CharField(max_length=128, blank=True, default="", db_default="")
    """A subscription's `p256dh` and `auth`, with a space between. Firebase's tokens have none."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["push_address"], condition=~models.Q(push_address=""), name="push_once")
        ]

    def __str__(self) -> str:
        return f"token {self.pk}"


class DeviceCode(models.Model):
    """Signs another device in, once. It goes with the token that asked for it, and only its SHA-256 is stored."""

    token = models.OneToOneField(Token, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"device code of token {self.pk}"


class PushKey(models.Model):
    """The service's one VAPID key, in base64url. Browsers' subscriptions are bound to it, so a backup must hold it."""

    private = models.CharField(max_length=64)
    public = models.CharField(max_length=128)

    def __str__(self) -> str:
        return "the key for Web Push"


class IdempotencyKey(models.Model):
    """A POST that was carried out, so that a repeat of it is not."""

    pk = models.CompositePrimaryKey("player_id", "key")
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="+")
    key = models.BigIntegerField()
    """64 bits of the key's hash: ample to tell one player's keys apart, and small enough to keep for every move."""
    request = models.BigIntegerField()
    """The same of the path and the body."""
    day = models.DateField(db_index=True)
    status = models.PositiveSmallIntegerField()
    resource = models.CharField(max_length=64)
    """What the view needs to answer again."""

    def __str__(self) -> str:
        return f"key {self.key} of player {self.player_id}"


class Notice(models.Model):
    """A line of a player's inbox. It is put into words when it is read, and never holds a card."""

    class Type(models.TextChoices):
        """Those about a match. `players.inbox.types` has every type."""

        INVITED = "invited"
        DECLINED = "declined"
        CANCELLED = "cancelled"
        MATCH_STARTED = "match_started"
        YOUR_TURN = "your_turn"
        REMINDER = "reminder"
        DEAL_ENDED = "deal_ended"
        MATCH_ENDED = "match_ended"
        MESSAGE = "message"

    pk = models.CompositePrimaryKey("player_id", "number")
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="notices")
    match_id = models.BigIntegerField(null=True, blank=True)
    subject_id = models.BigIntegerField(null=True, blank=True)
    """What it is about, if not a match. Its type says what kind of thing that is."""
    created_at = models.DateTimeField()
    send_at = models.DateTimeField(null=True, blank=True)
    """Set while a worker has yet to send it on by push or e-mail."""
    about = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, db_index=False, related_name="+")
    """Who invited, declined, cancelled or spoke."""
    number = models.PositiveIntegerField()
    """Counts from 1 for each player, under that player's lock, so that notices become visible in order."""
    type = models.CharField(max_length=32)
    game = models.CharField(max_length=32, blank=True)
    detail = models.TextField(blank=True)
    """A few facts that its type puts into words, such as a deal's number. Never a player's name or text."""

    class Meta:
        indexes = [
            models.Index(fields=["send_at"], condition=models.Q(send_at__isnull=False), name="notice_unsent"),
            models.Index(fields=["player", "number"], condition=models.Q(match_id=None), name="notice_of_no_match"),
        ]

    def __str__(self) -> str:
        return f"notice {self.number} of player {self.player_id}"

    @property
    def subject(self) -> int:
        """The id of what it is about."""
        return self.match_id or self.subject_id or 0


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
    created_at = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"report {self.pk}"


class Delivery(models.Model):
    """A push or a letter that has yet to go out. Its words and links are made as it is sent, so it holds no secret."""

    class Kind(models.TextChoices):
        PUSH = "push"
        NOTICE_MAIL = "notice_mail"
        CONFIRMATION = "confirmation"
        RESET_REQUEST = "reset_request"
        """An address that someone typed. A worker turns it into a `RESET` for each account that has it."""
        RESET = "reset"

    kind = models.CharField(max_length=16, choices=Kind)
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="deliveries")
    token = models.ForeignKey(Token, models.DO_NOTHING, null=True, blank=True, db_constraint=False, db_index=False)
    """The device to push to. If it was revoked in the meantime, nothing is sent."""
    notice_number = models.PositiveIntegerField(null=True, blank=True)
    address = models.CharField(max_length=254, blank=True)
    """Where a letter goes, or the origin of a browser's push service."""
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now, db_index=True)
    """Claiming it moves this on by a lease. One with no time has been given up."""
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name = "undelivered mail or push"
        verbose_name_plural = "undelivered mail and push"

    def __str__(self) -> str:
        return f"delivery {self.pk}"
