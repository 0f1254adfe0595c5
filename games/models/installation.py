"""What the database knows of the installation around it."""

from __future__ import annotations

from django.db import models


class SecretKeyPrint(models.Model):
    """A hash of the secret key that the service last started with, by which the loss of that key is noticed."""

    digest = models.CharField(max_length=64, primary_key=True)

    def __str__(self) -> str:
        return "the secret key's fingerprint"
