"""Device codes."""

from tests.support.access import signed_in

EXPECTED = {"POST device-codes": signed_in(201)}
BESIDE_THE_API = {}
BODIES = {}
