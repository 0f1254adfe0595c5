"""The access log. What is kept of each answered request: its counts for /metrics, and a line of the log."""

from __future__ import annotations

import logging
from bisect import bisect_left
from collections import deque
from select import PIPE_BUF

from config import logs
from players.core.metrics import Counter

logger = logging.getLogger("config.requests")

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)
BUCKET_NAMES = (*map(str, BUCKETS), "+Inf")

requests = Counter("requests")
requests_by_bucket = Counter("request_bucket")
request_seconds = Counter("request_seconds")

# Another thread writes these out, so a log that nobody reads holds up no request: its oldest lines go instead.
_unwritten: deque[bytes] = deque(maxlen=10_000)


def add(request_id: str, method: str, route: str, status: int, seconds: float) -> None:
    requests.inc(1, route, method, str(status))
    requests_by_bucket.inc(1, BUCKET_NAMES[bisect_left(BUCKETS, seconds)])
    request_seconds.inc(seconds)
    if logger.isEnabledFor(logging.INFO):
        ms = int(seconds * 10_000) / 10
        _unwritten.append(
            logs.line(
                "info",
                logger.name,
                "Answered.",
                request_id=request_id,
                method=method,
                route=route,
                status=status,
                ms=ms,
            )
        )


def write_out() -> None:
    lines = b""
    for _ in range(len(_unwritten)):
        line = _unwritten.popleft()
        if len(lines) + len(line) > PIPE_BUF:
            logs.write(lines)
            lines = b""
        lines += line
    if lines:
        logs.write(lines)
