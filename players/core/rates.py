"""Rate limits, counted across all processes."""

from __future__ import annotations

import ipaddress
import math
import threading
import time
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest

from players.core import counters
from players.core.problems import Problem
from variants.words import Phrase

COUNTED = "durakpost.counted"
"""In the environ of a waiting request that runs again: it was counted when it came."""

MOST_ALLOWANCES = 20_000


@dataclass(slots=True)
class _Allowance:
    """Requests that this process may let in without a trip to the counters.

    It is a hundredth of the limit, counted in advance, so each further process may bring the limit 1% nearer. But most
    callers make only a few requests, so the first allowance is a thousandth, and is counted only if it runs out.
    """

    left: int
    ends: float
    last: bool
    uncounted: int = 0


_allowances: dict[str, _Allowance] = {}
_lock = threading.Lock()


def count_request(request: HttpRequest, token_id: int | None) -> None:
    """Count one request against its token, or its address if it has none. Past the limit, raise a 429 `Problem`."""
    if COUNTED in request.META:
        return
    if token_id is None:
        count_attempt(request, "address")
    else:
        count_token(token_id)


def count_token(token_id: int) -> None:
    count("token", str(token_id))


def count_attempt(request: HttpRequest, kind: str) -> None:
    """Count one of a kind in `RATE_LIMITS`, such as `sign-up`, against the request's address."""
    count(kind, address_of(request))


def allows(kind: str, key: str) -> bool:
    """Count one, and say whether it is within the limit. The key may be personal: only its hash is stored."""
    try:
        count(kind, sha256(key.encode()).hexdigest())
    except Problem:
        return False
    return True


def address_of(request: HttpRequest) -> str:
    """An IPv6 customer holds a whole /64, so that counts as one address."""
    address: str = request.META.get("REMOTE_ADDR", "")[:64]
    try:
        if ":" in address:
            parsed = ipaddress.IPv6Address(address)
            return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
    except ValueError:
        pass
    return address


def count(kind: str, caller: str) -> None:
    """Count one of a kind against any caller, such as a player's id. Past the limit, raise a 429 `Problem`."""
    limit = settings.RATE_LIMITS.get(kind)
    if limit is None:
        return
    key, now = f"{kind}:{caller}", time.monotonic()
    with _lock:
        allowance = _allowances.get(key)
        if allowance is None or allowance.ends <= now:
            credit = limit[0] // 1000
            allowance = _keep(key, _Allowance(credit, now + limit[1], last=False, uncounted=credit))
        if allowance.left or allowance.last:
            _spend(allowance)
            return
        uncounted, allowance.uncounted = allowance.uncounted, 0
    allowance = _draw(key, *limit, uncounted)
    with _lock:
        if (drawn_meanwhile := _allowances.get(key)) and now < drawn_meanwhile.ends:
            allowance.left += drawn_meanwhile.left
        _spend(_keep(key, allowance))


def _keep(key: str, allowance: _Allowance) -> _Allowance:
    if len(_allowances) >= MOST_ALLOWANCES:
        _allowances.clear()
    _allowances[key] = allowance
    return allowance


def _draw(key: str, limit: int, seconds: int, uncounted: int) -> _Allowance:
    wanted = max(1, limit // 100)
    counted, left = counters.shared().ask(lambda shared: shared.count(key, wanted + uncounted, seconds), (0, 0.0))
    granted = max(0, min(wanted, limit - counted + wanted))
    return _Allowance(granted, time.monotonic() + left, last=counted >= limit)


def _spend(allowance: _Allowance) -> None:
    if not allowance.left:
        seconds = max(1, math.ceil(allowance.ends - time.monotonic()))
        raise Problem(429, "rate_limited", _TOO_MANY(seconds=seconds), {"Retry-After": str(seconds)})
    allowance.left -= 1


_TOO_MANY = Phrase(
    "Too many requests. Try again in {seconds} {seconds:second|seconds}.",
    "Слишком много запросов. Повторите через {seconds} {seconds:секунду|секунды|секунд}.",
)
