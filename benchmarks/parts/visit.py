"""What a newcomer's browser downloads for the home page and then a table."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from benchmarks.rig.load import LOOPBACK
from benchmarks.rig.options import Options
from benchmarks.rig.report import figure, require, row
from tests.support import chromium
from tests.support.servers import Service

_SETTLING_MS = 2000


class Answer(NamedTuple):
    path: str
    head: int
    body: int


class Meter(ThreadingHTTPServer):
    """Passes requests on unchanged. A page's own accounts would miss what the service worker fetches."""

    def __init__(self, target: int) -> None:
        super().__init__((LOOPBACK, 0), _Relay)
        self.target = target
        self.answers: list[Answer] = []


class _Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: Meter

    def _relay(self) -> None:
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # A long poll is still open when the browser and the service stop.
        with closing(HTTPConnection(LOOPBACK, self.server.target)) as service, suppress(OSError, HTTPException):
            service.request(self.command, self.path, sent or None, dict(self.headers))
            answer = service.getresponse()
            require(not answer.chunked, f"The answer to {self.path} has no length.")
            lines = [f"HTTP/1.1 {answer.status} {answer.reason}", *map(": ".join, answer.getheaders()), "", ""]
            head, body = "\r\n".join(lines).encode("latin-1"), answer.read()
            self.server.answers.append(Answer(self.path, len(head), len(body)))
            self.wfile.write(head + body)

    do_GET = do_POST = do_PUT = _relay  # noqa: N815


def run(options: Options) -> None:
    with Service() as service:
        for language in ("en", "ru"):
            answers = first_visit(service.port, language)
            bodies, heads = sum(each.body for each in answers), sum(each.head for each in answers)
            figure(f"a first visit to `/` and a table, compressed, `{language}`", bodies / 1000, " KB")
            row(f"the same with the HTTP/1.1 headers of {len(answers)} answers", f"{(bodies + heads) / 1000:.2f} KB")


def first_visit(port: int, language: str) -> list[Answer]:
    with _metered(port) as meter, sync_playwright() as playwright:
        with closing(chromium.launch(playwright, chromium.lightest())) as browser:
            page = browser.new_page(locale=language, viewport={"width": 390, "height": 664}, is_mobile=True)
            page.goto(f"http://{LOOPBACK}:{meter.server_port}/")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            page.locator("#play-now").click()
            page.locator("#room:is([data-turn=mine], [data-turn=paused])").wait_for()
            page.wait_for_timeout(_SETTLING_MS)
        require(any(each.path == "/offline" for each in meter.answers), "The service worker stored nothing.")
        return list(meter.answers)


@contextmanager
def _metered(port: int) -> Iterator[Meter]:
    with Meter(port) as meter:
        threading.Thread(target=meter.serve_forever, daemon=True).start()
        try:
            yield meter
        finally:
            meter.shutdown()
