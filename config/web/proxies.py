"""Making up for what a proxy in front has left out, and saying so when the operator has to."""

from __future__ import annotations

import ipaddress
import logging
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

logger = logging.getLogger(__name__)


class Proxies:
    def __init__(self) -> None:
        self._public = urlsplit(settings.PUBLIC_URL)
        self._ported = (
            self._public.netloc.rpartition(":")[0] if settings.GIVEN_PUBLIC_URL and self._public.port else None
        )
        self._warned = False

    def mend(self, environ: dict[str, Any]) -> None:
        """nginx's usual `Host $host` drops the port, and a proxy that is not trusted cannot tell of its TLS."""
        host = environ.get("HTTP_HOST", "")
        if host == self._ported:
            environ["HTTP_HOST"] = self._public.netloc
        elif (port := environ.get("HTTP_X_FORWARDED_PORT", "")) and ":" not in host.rpartition("]")[2]:
            environ["HTTP_HOST"] = f"{host}:{port}" if port.isdecimal() and port not in ("80", "443") else host
        if settings.HTTPS and environ.get("HTTP_HOST") == self._public.netloc:
            environ["wsgi.url_scheme"] = "https"
        if not self._warned and "HTTP_X_FORWARDED_FOR" in environ:
            self._notice(environ["REMOTE_ADDR"], environ["HTTP_X_FORWARDED_FOR"])

    def _notice(self, caller: str, forwarded_for: str) -> None:
        """Behind a trusted proxy, the caller is one of those that it names."""
        with suppress(ValueError):
            if caller not in forwarded_for and not ipaddress.ip_address(caller).is_global:
                self._warned = True
                logger.warning(_UNTRUSTED, caller)


_UNTRUSTED = (
    "Requests come through a proxy at %s, which DURAKPOST_TRUSTED_PROXIES does not name,"
    " so all players share one address's limits."
)
