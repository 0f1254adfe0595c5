"""Headless Chromium, the size of a phone, against a real `durakpost serve`."""

import json
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.api import sign_up
from tests.support.chromium import launch, lightest, whole

PATIENCE_MS = 60_000
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="package")
def chromium(installed):
    """A function that gives the lightest browser or, with `True`, one that can show notifications.

    It ends with this package, since Django refuses its database to a thread in which Playwright's loop runs.
    """
    installed(lightest)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = cache(lambda path: launch(playwright, path))
        yield lambda notifies: launched(installed(whole if notifies else lightest))


@pytest.fixture
def phone(chromium, service):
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
        browser = chromium("notifications" in options.get("permissions", ()))
        context = browser.new_context(base_url=service.url, storage_state=state, **options)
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
