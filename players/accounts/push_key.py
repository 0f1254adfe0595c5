"""The key that signs this service's Web Push. It is made when it is first needed, and never changes."""

from __future__ import annotations

from django.utils.http import urlsafe_base64_encode

from players.models import PushKey


def public() -> str:
    """What a browser subscribes with, as its `applicationServerKey`."""
    return _key().public


def private() -> str:
    return _key().private


def _key() -> PushKey:
    return PushKey.objects.filter(pk=1).first() or PushKey.objects.get_or_create(pk=1, defaults=_new_pair())[0]


def _new_pair() -> dict[str, str]:
    # The library takes memory that a process which only shows the key should not pay for.
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    return {
        "private": urlsafe_base64_encode(key.private_numbers().private_value.to_bytes(32, "big")),
        "public": urlsafe_base64_encode(key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)),
    }
