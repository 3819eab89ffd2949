"""The Chromium on PATH, driven by Playwright. A test module gets it with `from tests.browser import browser`."""

import atexit
import os
import shutil
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Without these, Chromium calls its makers' servers as it starts.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def find_chromium():
    return next(filter(None, map(shutil.which, NAMES)), None)


@cache
def launch(program):
    """One browser for the process: each module that imports a fixture gets its own copy of it, and a thread can
    start Playwright only once."""
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="session")
def browser():
    program = find_chromium()
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not on PATH, and this test needs a real browser")
    return launch(program)
