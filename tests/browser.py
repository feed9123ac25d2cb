"""A page in real Chromium. `from tests.browser import page` is all that a test module needs."""

import os
import shutil
from contextlib import contextmanager

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def launch_browser():
    """While it is open, no other test can start an event loop, so no two modules share one."""
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if executable is None:
        fail_or_skip = pytest.fail if os.environ.get("CI") else pytest.skip
        fail_or_skip("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable) as browser,
    ):
        yield browser


@pytest.fixture
def page():
    """A fresh page. Any request for something other than a file is blocked, and fails the test."""
    blocked_urls = []

    def block_request(route):
        blocked_urls.append(route.request.url)
        route.abort()

    with launch_browser() as browser:
        context = browser.new_context()
        context.route(lambda url: not url.startswith("file:"), block_request)
        yield context.new_page()
    assert not blocked_urls, f"The page made network requests: {blocked_urls}"
