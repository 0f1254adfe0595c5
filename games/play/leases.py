"""The terms on which a worker takes a match's due work."""

from datetime import timedelta

from players.core.leases import Lease

LEASE = timedelta(seconds=6)
"""How long a worker has for due work before the sweep offers it again."""
MAX_ATTEMPTS = 8

_TERMS = Lease(LEASE, MAX_ATTEMPTS, unchanged=("version", "due"))
claim, attempt = _TERMS.claim, _TERMS.attempt
