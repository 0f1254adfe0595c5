"""Reviews. The matches that these are tried on are not finished."""

from tests.support.access import for_seats

EXPECTED = dict.fromkeys(["GET matches/{id}/review", "POST matches/{id}/review"], for_seats(409))
