import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="DeviceCode",
            fields=[
                (
                    "token",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="players.token",
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="NameLook",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("look", models.BigIntegerField()),
                ("copy", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="PushKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("private", models.CharField(max_length=64)),
                ("public", models.CharField(max_length=128)),
            ],
        ),
        migrations.CreateModel(
            name="RefusedWord",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "word",
                    models.CharField(
                        help_text="Case and look-alike letters make no difference.", max_length=100, unique=True
                    ),
                ),
                (
                    "inside_words",
                    models.BooleanField(default=False, help_text="Also refuse longer words that hold it."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Undo",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "change",
                    models.CharField(
                        choices=[("email", "Email"), ("password", "Password"), ("device", "Device")], max_length=16
                    ),
                ),
                ("address", models.CharField(max_length=254)),
                ("password_exposed", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="notice",
            name="subject_id",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="bot",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="email_resets_from",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="pace",
            field=models.CharField(blank=True, db_default="", default="", max_length=8),
        ),
        migrations.AddField(
            model_name="player",
            name="pending_trusted",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="suspended",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="report",
            name="cited",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="report",
            name="match_id",
            field=models.BigIntegerField(blank=True, null=True, verbose_name="match"),
        ),
        migrations.AddField(
            model_name="report",
            name="message_id",
            field=models.BigIntegerField(blank=True, null=True, verbose_name="message"),
        ),
        migrations.AddField(
            model_name="token",
            name="push_keys",
            field=models.CharField(blank=True, db_default="", default="", max_length=128),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="kind",
            field=models.CharField(
                choices=[
                    ("push", "Push"),
                    ("notice_mail", "Notice Mail"),
                    ("confirmation", "Confirmation"),
                    ("reset_request", "Reset Request"),
                    ("reset", "Reset"),
                    ("undo", "Undo"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="detail",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="notice",
            name="game",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AlterField(
            model_name="notice",
            name="match_id",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="notice",
            name="type",
            field=models.CharField(max_length=32),
        ),
        migrations.AlterField(
            model_name="player",
            name="unpushed",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(
                condition=models.Q(("match_id", None)), fields=["player", "number"], name="notice_of_no_match"
            ),
        ),
        migrations.AddField(
            model_name="namelook",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="looks", to="players.player"
            ),
        ),
        migrations.AddField(
            model_name="undo",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="undos", to="players.player"
            ),
        ),
        migrations.AddField(
            model_name="delivery",
            name="undo",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="players.undo"
            ),
        ),
        migrations.AddConstraint(
            model_name="namelook",
            constraint=models.UniqueConstraint(fields=("look", "copy"), name="look_once"),
        ),
    ]
