"""Store how every existing name looks. Look-alikes that are there already keep their names."""

from collections import Counter

from django.apps.registry import Apps
from django.db import migrations

from players.usernames import looks_of

BATCH = 1000


def store_looks(apps: Apps, schema_editor: object) -> None:
    players, looks = (apps.get_model("players", name) for name in ("Player", "NameLook"))
    copies: Counter[int] = Counter()
    rows = []
    for player_id, name in players.objects.exclude(username="").order_by("pk").values_list("pk", "username"):
        for look in looks_of(name):
            rows.append(looks(player_id=player_id, look=look, copy=copies[look]))
            copies[look] += 1
        if len(rows) >= BATCH:
            looks.objects.bulk_create(rows)
            rows = []
    looks.objects.bulk_create(rows)


class Migration(migrations.Migration):
    dependencies = [("players", "0002_release_1_1")]

    operations = [migrations.RunPython(store_looks, migrations.RunPython.noop)]
