"""A new table that names a player must say what export and deletion do with it."""

from players.accounts import personal
from players.api import export
from players.models import Player
from tests.support.api import openapi


def test_every_foreign_key_to_a_player_is_classed_once():
    keys = [each for each in Player._meta.get_fields(include_hidden=True) if each.auto_created and each.is_relation]
    classed = [f"{each.model._meta.label}.{each.key}" for each in personal.holdings]
    assert sorted(classed) == sorted(f"{key.related_model._meta.label}.{key.field.name}" for key in keys)


def test_what_is_classed_as_exported_has_its_section():
    described = openapi()["components"]["schemas"]["Export"]["properties"]
    assert {each.exported_as for each in personal.holdings} - {None} <= export.sections.keys() <= described.keys()
