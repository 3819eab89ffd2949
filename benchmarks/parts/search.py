"""Times search as a player meets it in Chromium."""

import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Error, Page, sync_playwright

from benchmarks.bench import Bench
from benchmarks.processes import BenchmarkError, Command, locate
from benchmarks.server import HOST, listen
from benchmarks.tables import Table, duration
from benchmarks.tools import OURS

_RESULTS = "[...document.querySelectorAll('#results li')].map(item => item.textContent).join(' ').toLowerCase()"
# The last query's results are still on the page, so any `li` at all would not do.
_ANSWERED = f"([word, stale]) => {{ const now = {_RESULTS}; return now !== stale && now.includes(word) }}"
_LOADED = "document.querySelector('#status').textContent.includes('found')"
# The page answers within its input event. Asking for a size then makes the browser lay the results out.
_KEYSTROKE = """text => {
    const input = document.querySelector("input[type=search]");
    const began = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    return (performance.now() - began) / 1000;
}"""


def search(bench: Bench) -> Iterator[Table]:
    rows = []
    keystroke_rows = []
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
                    keystrokes = _keystrokes(browser, url, [note.title for note in campaign.wiki[:3]])
                rows.append([f"{size:,}", *map(duration, zip(*visits, strict=True))])
                keystroke_rows.append([f"{size:,}", *_median_and_slowest(keystrokes)])
    except Error as error:
        raise BenchmarkError(f"search failed in Chromium: {error.message}") from error
    yield Table("Search in Chromium", ["Sessions", "Opening the page", "First result", "Second query"], rows)
    head = ["Sessions", "Median", "Slowest", "Median processor time", "Most processor time"]
    yield Table("A query after a keystroke, which should take under 100 ms", head, keystroke_rows)


def _static_server(site: Path, port: str) -> Command:
    return Command((sys.executable, "-m", "http.server", "--bind", HOST, port), site, {})


def _visit(browser: Browser, url: str, queries: list[str]) -> list[float]:
    """Returns the seconds to open the page with an empty browser cache, and then to answer each query."""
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


def _keystrokes(browser: Browser, url: str, titles: list[str]) -> list[tuple[float, float]]:
    """Types names, mistyped names and common words. Returns each keystroke's seconds by the clock and the processor."""
    mistyped = [f"{title[:2]}q{title[3:]}" for title in titles]
    with browser.new_context() as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(f"{url}?q=zzz")
        page.wait_for_function(_LOADED)
        samples = []
        for query in (*titles, *mistyped, "the party went to the"):
            for length in range(1, len(query) + 1):
                before = _processor_seconds(tools)
                seconds = page.evaluate(_KEYSTROKE, query[:length])
                samples.append((seconds, _processor_seconds(tools) - before))
        return samples


def _processor_seconds(tools: CDPSession) -> float:
    """Returns the processor time that the page's thread has used so far."""
    metrics = {metric["name"]: metric["value"] for metric in tools.send("Performance.getMetrics")["metrics"]}
    return float(metrics["ThreadTime"])


def _median_and_slowest(samples: list[tuple[float, float]]) -> list[str]:
    cells = []
    for seconds in zip(*samples, strict=True):
        cells += [duration(seconds), duration([max(seconds)])]
    return cells
