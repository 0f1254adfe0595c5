from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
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
            name="pace",
            field=models.CharField(blank=True, db_default="", default="", max_length=8),
        ),
        migrations.AddField(
            model_name="player",
            name="suspended",
            field=models.BooleanField(db_default=False, default=False),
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
    ]
