"""Search, as a player meets it in Chromium."""

import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Error, Page, sync_playwright

from benchmarks.bench import Bench
from benchmarks.processes import BenchmarkError, Command, locate
from benchmarks.server import HOST, listen
from benchmarks.tables import Table, duration
from benchmarks.tools import OURS

_RESULTS = "[...document.querySelectorAll('#results li')].map(item => item.textContent).join(' ').toLowerCase()"
# The last query's results are still on the page, so any `li` at all would not do.
_ANSWERED = f"([word, stale]) => {{ const now = {_RESULTS}; return now !== stale && now.includes(word) }}"


def search(bench: Bench) -> Iterator[Table]:
    rows = []
    try:
        with sync_playwright() as playwright, playwright.chromium.launch(executable_path=locate("chromium")) as browser:
            for size in bench.sizes:
                campaign = bench.campaign(size)
                project = bench.project(OURS, campaign)
                project.command("build").output()
                queries = [note.title.split()[0].lower() for note in campaign.wiki[:2]]
                with listen(partial(_static_server, project.site)) as server:
                    url = f"http://{HOST}:{server.port}/search.html"
                    visits = [_visit(browser, url, queries) for _ in range(bench.repeats)]
                rows.append([f"{size:,}", *map(duration, zip(*visits, strict=True))])
    except Error as error:
        raise BenchmarkError(f"search failed in Chromium: {error.message}") from error
    yield Table("Search in Chromium", ["Sessions", "Opening the page", "First result", "Second query"], rows)


def _static_server(site: Path, port: str) -> Command:
    return Command((sys.executable, "-m", "http.server", "--bind", HOST, port), site, {})


def _visit(browser: Browser, url: str, queries: list[str]) -> list[float]:
    """Seconds to open the page with an empty browser cache, then to answer each query."""
    with browser.new_context() as context:
        page = context.new_page()
        began = time.perf_counter()
        page.goto(url)
        return [time.perf_counter() - began, *(_ask(page, word) for word in queries)]


def _ask(page: Page, word: str) -> float:
    stale = page.evaluate(_RESULTS)
    began = time.perf_counter()
    page.fill("input[type=search]", word)
    page.wait_for_function(_ANSWERED, arg=[word, stale], polling=4)
    return time.perf_counter() - began
