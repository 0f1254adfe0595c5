from hashlib import sha256

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from games.models import packing
from games.models.packing import pack, unpack

BEATEN = [["beat", 1, [["hand-1", "table", "B", -1, -1]], {"target": "6S"}], ["pass", 0, [], {}, 0]]
VALUES = st.recursive(st.none() | st.integers(-1, 999) | st.text(max_size=2000), st.lists, max_leaves=30)


def test_the_dictionary_that_stored_events_need_has_not_changed():
    assert sha256(packing._DICTIONARY).hexdigest() == "e3319401a1cbac9223f0e7ed531a74b64a0cd11d8870bea6c1432a0255ca92a1"


def test_an_ordinary_batch_takes_under_a_third_of_its_plain_size():
    assert len(pack(BEATEN)) < len(msgspec.msgpack.encode(BEATEN)) / 3


@settings(derandomize=True, deadline=None)
@given(st.lists(VALUES, max_size=20))
def test_packed_and_plain_events_read_alike(rows):
    assert unpack(pack(rows)) == unpack(memoryview(pack(rows))) == unpack(msgspec.msgpack.encode(rows)) == rows
