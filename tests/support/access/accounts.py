"""Device codes, and undoing a change to an account."""

from tests.support.access import signed_in

EXPECTED = {"POST device-codes": signed_in(201), "POST account-changes/undo": (400,) * 5}
BESIDE_THE_API = {f"{method} mail-undo": ("/mail/undo?code=made-up", 400) for method in ("GET", "POST")}
BODIES = {"POST account-changes/undo": {"code": "made-up"}}
