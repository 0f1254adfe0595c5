import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.clubs


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        ("players", "0002_release_1_1"),
    ]

    operations = [
        migrations.CreateModel(
            name="SecretKeyPrint",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="moves_ratings",
            field=models.BooleanField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="quick",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="resumes_at",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="message",
            name="text",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="seat",
            name="calls_off",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="held_until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="kept_place",
            field=models.BooleanField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="pace",
            field=models.CharField(default="ask", max_length=8),
        ),
        migrations.AddField(
            model_name="seat",
            name="sent_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="times_asked",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="match",
            name="due",
            field=models.CharField(
                blank=True,
                choices=[
                    ("computer", "Computer"),
                    ("pace", "Pace"),
                    ("reminder", "Reminder"),
                    ("deadline", "Deadline"),
                    ("expiry", "Expiry"),
                    ("ending", "Ending"),
                ],
                max_length=16,
            ),
        ),
        migrations.CreateModel(
            name="Club",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("rules", models.TextField(blank=True)),
                ("clock", models.TextField(blank=True)),
                (
                    "invite_code",
                    models.CharField(default=games.models.clubs.new_invite_code, max_length=16, unique=True),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closed", models.BooleanField(default=False)),
            ],
            options={
                "indexes": [models.Index(condition=models.Q(("closed", True)), fields=["id"], name="club_closed")],
            },
        ),
        migrations.AddField(
            model_name="match",
            name="club",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="matches",
                to="games.club",
            ),
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "receiver",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Meeting",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player_id",
                        "other_id",
                        "match_id",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("ended_at", models.DateTimeField()),
                ("game", models.CharField(max_length=32)),
                (
                    "result",
                    models.CharField(
                        blank=True,
                        choices=[("win", "Win"), ("loss", "Loss"), ("draw", "Draw"), ("partners", "Partners")],
                        max_length=8,
                    ),
                ),
                ("fool", models.BooleanField()),
                ("other_fool", models.BooleanField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.match"
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[("organiser", "Organiser"), ("member", "Member")], default="member", max_length=16
                    ),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="games.club",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="memberships", to="players.player"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pad",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(max_length=32)),
                ("rules", models.TextField()),
                ("version", models.PositiveIntegerField(default=1)),
                (
                    "status",
                    models.CharField(
                        choices=[("active", "Active"), ("finished", "Finished")], default="active", max_length=8
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pads",
                        to="games.club",
                    ),
                ),
                (
                    "creator",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="pads", to="players.player"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PadDeal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("entry", models.JSONField()),
                ("written_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "pad",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deals",
                        to="games.pad",
                    ),
                ),
            ],
            options={
                "ordering": ["pad_id", "number"],
            },
        ),
        migrations.CreateModel(
            name="PadSeat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=40)),
                ("score", models.IntegerField(default=0)),
                ("epaulettes", models.PositiveSmallIntegerField(default=0)),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[("win", "Win"), ("draw", "Draw"), ("fool", "Fool"), ("other", "Other")],
                        max_length=8,
                    ),
                ),
                (
                    "pad",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.pad",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="pad_seats",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "ordering": ["pad_id", "number"],
            },
        ),
        migrations.CreateModel(
            name="ReadMark",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player_id", "match_id", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("up_to", models.BigIntegerField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.match"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Removal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="removals",
                        to="games.club",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.player"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "status",
                    models.CharField(
                        choices=[("queued", "Queued"), ("working", "Working"), ("done", "Done")],
                        default="queued",
                        max_length=8,
                    ),
                ),
                ("decisions", models.PositiveIntegerField(null=True)),
                ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reviews", to="games.match"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Moment",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "review_id", "seq", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("version", models.PositiveIntegerField()),
                ("deal", models.PositiveSmallIntegerField()),
                ("deal_version", models.PositiveIntegerField()),
                ("snapshot", models.BinaryField()),
                ("move", models.CharField(max_length=32)),
                ("chance", models.FloatField(null=True)),
                ("best", models.CharField(blank=True, max_length=32)),
                ("best_chance", models.FloatField(null=True)),
                ("verdict", models.CharField(blank=True, max_length=8)),
                (
                    "review",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moments",
                        to="games.review",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RunningTotal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(blank=True, max_length=32)),
                ("ended_at", models.DateTimeField()),
                ("was_fool", models.BooleanField()),
                ("matches", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                ("fools", models.PositiveIntegerField()),
                ("epaulettes", models.PositiveIntegerField()),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="running_totals",
                        to="games.club",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.match"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=80)),
                ("public", models.BooleanField(default=True)),
                ("format", models.CharField(max_length=16)),
                ("rules", models.JSONField()),
                ("table_size", models.PositiveSmallIntegerField(default=2)),
                ("rounds", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("max_players", models.PositiveSmallIntegerField()),
                ("rated", models.BooleanField(default=False)),
                ("turn_seconds", models.PositiveIntegerField()),
                ("bank_seconds", models.PositiveIntegerField()),
                ("on_timeout", models.CharField(max_length=16)),
                ("waits", models.PositiveIntegerField()),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="open",
                        max_length=16,
                    ),
                ),
                ("round", models.PositiveSmallIntegerField(default=0)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("version", models.PositiveIntegerField(default=0)),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tournaments",
                        to="games.club",
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="tournaments", to="players.player"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                ("replay", models.PositiveSmallIntegerField(default=0)),
                ("seeds", models.JSONField()),
                ("places", models.JSONField(blank=True, null=True)),
                (
                    "match",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pairings",
                        to="games.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seed", models.PositiveSmallIntegerField(default=0)),
                (
                    "left_reason",
                    models.CharField(
                        blank=True,
                        choices=[("withdrew", "Withdrew"), ("removed", "Removed"), ("timeouts", "Timeouts")],
                        max_length=16,
                    ),
                ),
                ("forfeits", models.PositiveSmallIntegerField(default=0)),
                ("vacations", models.JSONField(blank=True, default=list)),
                ("rank", models.PositiveSmallIntegerField(default=1)),
                ("points", models.FloatField(default=0)),
                ("tie_break", models.FloatField(default=0)),
                ("played", models.PositiveSmallIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="entries", to="players.player"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="games.tournament",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="tournament",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="matches",
                to="games.tournament",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("club__isnull", False)), fields=["club", "status", "id"], name="match_of_club"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("tournament__isnull", False)), fields=["tournament"], name="match_of_tournament"
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("club", "player"), name="member_once"),
        ),
        migrations.AddConstraint(
            model_name="paddeal",
            constraint=models.UniqueConstraint(fields=("pad", "number"), name="one_deal_per_pad_number"),
        ),
        migrations.AddConstraint(
            model_name="padseat",
            constraint=models.UniqueConstraint(fields=("pad", "number"), name="one_seat_per_pad_number"),
        ),
        migrations.AddConstraint(
            model_name="removal",
            constraint=models.UniqueConstraint(fields=("club", "player"), name="removed_once"),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["player", "id"], name="review_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(fields=("player", "match"), name="review_once"),
        ),
        migrations.AddIndex(
            model_name="runningtotal",
            index=models.Index(
                condition=models.Q(("game", ""), ("was_fool", True)), fields=["club", "ended_at"], name="club_fools"
            ),
        ),
        migrations.AddConstraint(
            model_name="runningtotal",
            constraint=models.UniqueConstraint(
                fields=("club", "player", "game", "ended_at", "match"), name="running_total_once"
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="tournament_due"),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(fields=["status", "id"], name="tournament_status"),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.UniqueConstraint(fields=("tournament", "round", "number", "replay"), name="paired_once"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tournament", "player"), name="entered_once"),
        ),
    ]
