"""A hash that is short enough to store and to index. Stored rows hold it, so it must never change."""

import hashlib


def short_hash(data: bytes) -> int:
    """64 bits, as a database's big integer holds them."""
    return int.from_bytes(hashlib.blake2b(data, digest_size=8).digest(), "big", signed=True)
