"""Makes the preview's pages on demand, from the last good site, with any problems shown over them."""

import secrets
import threading
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path

from journal.build import Build
from journal.problems import Problem, ProblemFound
from journal.project import Project
from journal.serve.pin_line import pin_line_script
from journal.serve.renames import Renames
from journal.site.addresses import NOT_FOUND
from journal.site.files import Site

OWN_FOLDER = "_preview"  # No address of the site starts with an underscore.
_OWN_FILES = {
    f"{OWN_FOLDER}/{name}": Path(__file__).with_name(name) for name in ("preview.js", "preview.css", "pin-line.js")
}
_BLANK = b'<!doctype html><html lang="en"><meta charset="utf-8"><title>No site yet</title><body></body></html>'
_KEPT_BYTES = 64_000_000


class Preview:
    def __init__(self, project: Project, explain: Callable[[Problem], list[str]]) -> None:
        """Starts a preview. `explain` puts into words a mistake that shows only when a page is made."""
        self._project = project
        self._explain = explain
        self._lock = threading.Lock()
        self._attachments: dict[str, bytes] = {}  # The latest few are kept, since every reload asks for them again.
        self._previous: Build | None = None
        self._before_theme_changed: Build | None = None
        self._has_failed = False
        self._problem_lines: list[str] = []
        self._renames = Renames()
        self.good: Build | None = None
        self.version = ""

    def has_new_theme(self, build: Build) -> bool:
        return not self.good or _theme_of(self.good) != _theme_of(build)

    def show(self, build: Build, problem_lines: Sequence[str] = ()) -> None:
        """Starts showing a build that has a site. Earlier ones are kept for any page that turns out to fail."""
        with self._lock:
            if self.good:
                self._renames.compare(self.good, build)
            if not self._has_failed:
                self._previous = self.good
                if self.has_new_theme(build):
                    self._before_theme_changed = self.good
            self.good = build
            self._has_failed = False
            self._start_version(list(problem_lines))

    def show_problems(self, lines: list[str]) -> None:
        """Shows these lines over the last good site."""
        with self._lock:
            self._start_version(lines)

    def _start_version(self, problem_lines: list[str]) -> None:
        self._problem_lines = problem_lines
        self.version = secrets.token_hex(8)

    def new_address(self, address: str) -> str | None:
        """Returns where a page has gone, if its note was renamed or moved."""
        with self._lock:
            return self._renames.new_address(address, self.good) if self.good else None

    def __contains__(self, address: str) -> bool:
        good = self.good
        return address in _OWN_FILES or (good is not None and address in (good.site or ()))

    def file(self, address: str) -> bytes:
        """Returns a file of the site, or raises `KeyError` if there is none at that address."""
        if address in _OWN_FILES:
            return _OWN_FILES[address].read_bytes()
        if address.endswith(".html"):
            return self._page(address)
        with self._lock:
            site = self.good.site if self.good else None
            if site is None:
                raise KeyError(address)
            if address not in site.attachments:
                return self._project.make(site, address)
        return self._attachment(site, address)

    def missing_page(self, address: str) -> bytes:
        """Returns the page for an address at which there is no file."""
        return self._page(NOT_FOUND)

    def _page(self, address: str) -> bytes:
        with self._lock:
            html, build, template_problem = self._newest_working_page(address)
            version, problem_lines = self.version, self._problem_lines
        if template_problem and not problem_lines:
            problem_lines = self._explain(template_problem)
        return self._finish(html, build, address, version, problem_lines)

    def _finish(self, html: bytes, build: Build | None, address: str, version: str, problem_lines: list[str]) -> bytes:
        """Returns a page of that build as the browser gets it."""
        return with_extras(html, version, problem_lines, pin_line(html, build))

    def _newest_working_page(self, address: str) -> tuple[bytes, Build | None, Problem | None]:
        """Returns a page from the newest build that can make it, that build, and what stopped a newer one."""
        problem = None
        for build in (self.good, self._previous, self._before_theme_changed):
            if not (build and build.site and address in build.site):
                continue
            try:
                html = self._project.make(build.site, address)
            except ProblemFound as found:
                self._has_failed = True
                problem = problem or found.problem
                continue
            return html, build, problem
        return _BLANK, None, problem

    def _attachment(self, site: Site, address: str) -> bytes:
        key = site[address].key
        data = self._attachments.get(key) or self._project.make(site, address)  # This is slow, so it is not locked.
        with self._lock:
            kept = self._attachments
            kept.pop(key, None)
            kept[key] = data
            while len(kept) > 1 and sum(map(len, kept.values())) > _KEPT_BYTES:
                del kept[next(iter(kept))]
        return data


def _theme_of(build: Build) -> tuple[str, list[str]]:
    return build.campaign.settings.theme, [file.key for file in build.sources.themes.values()]


def pin_line(html: bytes, build: Build | None) -> str:
    return pin_line_script(html, build.site if build else None, f"/{OWN_FOLDER}/pin-line.js")


def with_extras(html: bytes, version: str, problem_lines: list[str], tools: str) -> bytes:
    """Adds the script that reloads a page, the box that shows any problems, and further tools of the preview."""
    extras = f'<script src="/{OWN_FOLDER}/preview.js" data-version="{version}"></script>'
    if problem_lines:
        text = escape("\n".join(problem_lines))
        extras = (
            f'<link rel="stylesheet" href="/{OWN_FOLDER}/preview.css">'
            '<details id="journal-problems" lang="en" open><summary>The site cannot be brought up to date. '
            f'Fix this and save.</summary><pre role="alert" tabindex="0">{text}</pre></details>{extras}'
        )
    end = html.rfind(b"</body>") if b"</body>" in html else len(html)
    return html[:end] + (tools + extras).encode(errors="replace") + html[end:]
