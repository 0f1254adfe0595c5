from __future__ import annotations

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from config import secret_key
from config.backup.archive import Unusable
from config.backup.saving import back_up


class Command(BaseCommand):
    help = "Write the whole installation to a file, hidden cards and secret key included. The service may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *, file: Path, **_: Any) -> None:
        try:
            rows = back_up(file, settings.SECRET_KEY)
        except Unusable as error:
            raise CommandError(str(error)) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {rows:,} rows to {file}.")
        if not secret_key.is_known(settings.SECRET_KEY):
            self.stderr.write(f"{secret_key.warning()} This backup holds the new one.")
