"""Settings, the web process, workers, backups, and the `durakpost` command."""

from players import moved  # noqa: F401
