"""How a batch's events are stored: MessagePack, deflated against a dictionary of the events that come most often.

A batch is about 60 bytes, too short to compress on its own. With the dictionary it takes about a third of that.
"""

from __future__ import annotations

import zlib
from typing import Any

import msgspec

_DEFLATED = b"\xc1"
"""MessagePack never uses this byte. Events that do not begin with it are plain, as release 1.0.0 stored them."""

# Stored events can be read only with exactly this dictionary. Another one would need another first byte.
_DICTIONARY = msgspec.msgpack.encode(
    [
        ["created", 0, [], {}],
        ["joined", 1, [], {}],
        ["deal_started", 0, [], {"number": 1}],
        ["dealt", 0, [["deck", "hand-1", "A", 2, 2], ["deck", "hand-0", "A", 1, 1], ["deck", "stock", "A", 0, 0]], {}],
        ["turn_up", None, [["stock", "stock", "A", -1, -1]], {}],
        ["opened", 1, [["hand-1", "pile", "A", -1, -1]], {"card": "AS"}],
        ["reshuffled", None, [["pile", "stock", "A", -1, 0]], {}],
        ["out", 0, [], {}],
        ["deal_ended", None, [], {"number": 1, "hands": [[], ["10H"]], "places": [1, 2], "fools": [1]}],
        {"epaulettes": False, "points": None, "scores": [0, 1]},
        ["match_ended", None, [], {"places": [2, 1], "fools": [0], "reason": "played"}],
        ["transfer", 1, [["hand-1", "table", "A", -1, -1]], {"to_seat": 0}],
        ["penalty", 0, [["stock", "hand-0", "A", 1, 1]], {}],
        ["skipped", 0, [], {}],
        ["play", 0, [["hand-0", "pile", "A", -1, -1]], {"card": "QD", "suit": "S"}],
        ["play", 1, [["hand-1", "pile", "A", -1, -1]], {"card": "6C"}],
        [["take", 0, [], {}], ["pick_up", 0, [["table", "hand-0", "AB", -1, 1]], {}]],
        [["take", 1, [], {}], ["pick_up", 1, [["table", "hand-1", "AB", -1, 2]], {}]],
        [["pass", 0, [], {}], ["discard", None, [["table", "discard", "AB", -1, 0]], {}]],
        [["draw", 0, [["stock", "hand-0", "A", 1, 1]], {}], ["draw", 1, [["stock", "hand-1", "A", 2, 2]], {}]],
        [["pass", 1, [], {}], ["discard", None, [["table", "discard", "AB", -1, 0]], {}]],
        [["draw", 1, [["stock", "hand-1", "A", 2, 2]], {}], ["draw", 0, [["stock", "hand-0", "A", 1, 1]], {}]],
        [["beat", 0, [["hand-0", "table", "A", -1, -1]], {"target": "6H"}], ["pass", 1, [], {}, 0]],
        [["beat", 1, [["hand-1", "table", "A", -1, -1]], {"target": "7S"}], ["pass", 0, [], {}, 0]],
        [["attack", 0, [["hand-0", "table", "A", -1, -1]], {}], ["pass", 0, [], {}, 0]],
        [["attack", 1, [["hand-1", "table", "A", -1, -1]], {}], ["pass", 1, [], {}, 0]],
    ]
)
_WINDOW = -11
"""2 KB, which holds the dictionary and is quick to set up. The minus sign leaves out zlib's header and checksum."""


def pack(rows: list[Any]) -> bytes:
    deflater = zlib.compressobj(wbits=_WINDOW, memLevel=3, zdict=_DICTIONARY)
    return _DEFLATED + deflater.compress(msgspec.msgpack.encode(rows)) + deflater.flush()


def unpack(stored: bytes | memoryview) -> Any:
    if stored[:1] == _DEFLATED:
        stored = zlib.decompressobj(_WINDOW, _DICTIONARY).decompress(stored[1:])
    return msgspec.msgpack.decode(stored)
