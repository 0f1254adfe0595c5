"""gzip for the answers that gain by it, and what that means for `Vary` and `ETag`.

An answer that holds a secret says `Cache-Control: no-store`. It is never compressed, since its size could tell of it.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any

from config.web.reply import Reply

SMALLEST = 1024
LEVEL = 6
"""For an answer that is made anew each time. On the few kilobytes of a match, no lower level is much quicker."""

_GZIP = 16 + zlib.MAX_WBITS
_TEXT = re.compile(rb"text/|[^;]*(json|javascript|xml)")
_OF_THE_PLAIN_BODY = (b"content-length", b"accept-ranges")
_files: dict[tuple[str, bytes], bytes] = {}


def negotiated(reply: Reply, environ: Mapping[str, Any]) -> Reply:
    if reply.status == 304:
        return reply._replace(headers=_varying(reply.headers, lambda tag: as_held(tag, environ)))
    if len(reply.body) <= SMALLEST or reply.status == 206:
        return reply
    named = dict(reply.headers)
    if b"no-store" in named.get(b"cache-control", b"") or b"content-encoding" in named:
        return reply
    if not _TEXT.match(named.get(b"content-type", b"")):
        return reply
    if not _accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")):
        return reply._replace(headers=_varying(reply.headers))
    headers = [each for each in _varying(reply.headers, _weak) if each[0] not in _OF_THE_PLAIN_BODY]
    headers.append((b"content-encoding", b"gzip"))
    if reply.route == "static":
        body = _file(reply, (environ["PATH_INFO"], named.get(b"etag", b"")))
    elif reply.rest is None:
        body = zlib.compress(reply.body, LEVEL, _GZIP)
    else:
        pieces = _stream(chain([reply.body], reply.rest))
        return reply._replace(headers=headers, body=next(pieces), rest=pieces)
    return Reply(reply.status, [*headers, (b"content-length", b"%d" % len(body))], body, reply.route)


def as_held(tag: bytes, environ: Mapping[str, Any]) -> bytes:
    """A 304 names the tag in the form in which its caller holds it, or a cache would not know its own copy."""
    return _weak(tag) if f"W/{tag.decode()}" in environ.get("HTTP_IF_NONE_MATCH", "") else tag


def _weak(tag: bytes) -> bytes:
    return b"W/" + tag.removeprefix(b"W/")


def _varying(headers: list[tuple[bytes, bytes]], retag: Callable[[bytes], bytes] = bytes) -> list[tuple[bytes, bytes]]:
    changed, vary = [], b""
    for name, value in headers:
        if name == b"vary":
            vary += value + b", "
        else:
            changed.append((name, retag(value) if name == b"etag" else value))
    changed.append((b"vary", vary + b"Accept-Encoding"))
    return changed


@lru_cache(maxsize=64)
def _accepts_gzip(header: str) -> bool:
    wanted = {}
    for coding in header.lower().replace(" ", "").split(","):
        name, _, weight = coding.partition(";q=")
        wanted[name] = not weight or bool(weight.strip("0."))
    return wanted.get("gzip", wanted.get("*", False))


def _stream(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """No piece is empty, which would be taken for the end."""
    compressor = zlib.compressobj(LEVEL, wbits=_GZIP)
    for piece in filter(None, pieces):
        yield compressor.compress(piece) + compressor.flush(zlib.Z_SYNC_FLUSH)
    yield compressor.flush()


def _file(reply: Reply, key: tuple[str, bytes]) -> bytes:
    if key not in _files:
        _files[key] = zlib.compress(reply.body + b"".join(reply.rest or ()), zlib.Z_BEST_COMPRESSION, _GZIP)
    return _files[key]
