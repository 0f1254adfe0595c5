from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="match",
            name="due",
            field=models.CharField(
                blank=True,
                choices=[
                    ("computer", "Computer"),
                    ("reminder", "Reminder"),
                    ("deadline", "Deadline"),
                    ("expiry", "Expiry"),
                    ("ending", "Ending"),
                ],
                max_length=16,
            ),
        ),
    ]
