"""Who may call each route. A feature adds a module here with its `EXPECTED`, `BESIDE_THE_API` and `BODIES`."""

CALLERS = ["stranger", "spectator", "blocked", "opponent", "revoked"]

ANYONE = (200, 200, 200, 200, 401)
PAGE = (200,) * 5


def signed_in(status):
    return (401, status, status, status, 401)


def for_seats(status):
    return {"private": (401, 404, 404, status, 401), "public": (401, 403, 403, status, 401)}


def readable(status):
    return {"private": (404, 404, 404, status, 401), "public": (status, status, status, status, 401)}
