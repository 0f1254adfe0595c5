"""What a seat does at the table besides moving."""

from tests.support.access import for_seats, readable

EXPECTED = {
    **dict.fromkeys(["PUT matches/{id}/call-off", "DELETE matches/{id}/call-off"], for_seats(200)),
    **dict.fromkeys(["GET matches/{id}/refusal", "GET matches/{id}/plan"], for_seats(200)),
    "GET matches/{id}/rules": readable(200),
}
