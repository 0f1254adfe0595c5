"""Headless Chromium, the size of a phone, against a real `durakpost serve`."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.api import sign_up

PATIENCE_MS = 60_000
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def chromium_path():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("Chromium is not installed: there is no chromium, chromium-browser or google-chrome on PATH.")
    return path


@pytest.fixture(scope="package")
def chromium(chromium_path):
    """It ends with this package, since Django refuses its database to a thread in which Playwright's loop runs."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path, args=["--disable-gpu"])


@pytest.fixture
def phone(chromium_path, chromium, service):
    """A function that opens a page in a browser of its own, signed in as an API client's player if given one.

    The test fails if a page leaves an error in its `errors`.
    """
    pages = []

    def open_page(path="/", player=None, **options):
        stored = []
        if player is not None:
            session = {"token": player.token, "player": player.get("/me", expect=200)}
            stored = [{"name": "durakpost.session", "value": json.dumps(session)}]
        state = {"cookies": [], "origins": [{"origin": service.url, "localStorage": stored}]}
        options = PHONE | {"reduced_motion": "reduce", "locale": "en-GB", "service_workers": "block"} | options
        context = chromium.new_context(base_url=service.url, storage_state=state, **options)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.errors = []
        page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
        page.on("pageerror", lambda error: page.errors.append(error.stack))
        pages.append(page)
        page.goto(path)
        return page

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def ann(service):
    return sign_up(url=service.url)


@pytest.fixture
def bob(service):
    return sign_up(url=service.url)
