"""Noticing that the secret key is not the one that the database was used with."""

from __future__ import annotations

from django.conf import settings
from django.db import connection, transaction
from django.utils.crypto import salted_hmac

from games.models.installation import SecretKeyPrint


def is_known(key: str) -> bool:
    """Any key is, to a database that has never been served by this release."""
    if SecretKeyPrint._meta.db_table not in connection.introspection.table_names():
        return True
    known = SecretKeyPrint.objects.values_list("digest", flat=True)
    return not known or _digest(key) in known


def adopt(key: str) -> None:
    if not SecretKeyPrint.objects.filter(digest=_digest(key)).exists():
        with transaction.atomic():
            SecretKeyPrint.objects.all().delete()
            SecretKeyPrint.objects.bulk_create([SecretKeyPrint(_digest(key))], ignore_conflicts=True)


def warning() -> str:
    return (
        "The secret key is not the one that this database was last served with, so links in earlier mail and"
        f" operators' sessions do not work with it. Put the old key in {settings.SECRET_KEY_FILE} or in"
        " DURAKPOST_SECRET_KEY, unless you meant to change it."
    )


def _digest(key: str) -> str:
    return salted_hmac("durakpost.fingerprint", "", key, algorithm="sha256").hexdigest()
