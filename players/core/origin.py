"""The scheme and host with which a link in an answer begins."""

from __future__ import annotations

import re
import threading
from collections.abc import Mapping
from typing import Any

from django.conf import settings

_HOST = re.compile(r"([a-z0-9.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_THIS_MACHINE = re.compile(r"(.*\.)?localhost\.?|127\.[0-9.]+|0\.0\.0\.0|\[::1?\]")


class _Answering(threading.local):
    environ: Mapping[str, Any] = {}


answering = _Answering()
"""The request that this thread answers."""


def for_caller() -> str:
    """The public URL. If none is set, the address by which the caller came, since a friend can use that one too.

    A caller can make that address up, so this is never for mail or for anything that is stored.
    """
    host = _HOST.fullmatch(answering.environ.get("HTTP_HOST", "").lower())
    if not settings.LINKS_FOLLOW_CALLER or host is None or _THIS_MACHINE.fullmatch(host[1]):
        return str(settings.PUBLIC_URL)
    return f"{answering.environ['wsgi.url_scheme']}://{host[0]}"
