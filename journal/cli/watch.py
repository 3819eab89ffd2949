"""Runs `journal build --watch` from its second build onwards."""

import sys
import threading
from collections.abc import Callable
from functools import partial

from journal.build import Build
from journal.cli.console import complain, say, say_aside, shown
from journal.output.lock import output_lock
from journal.problems import Problem, Stop
from journal.project import Project
from journal.serve.approval import Approved
from journal.serve.earlier_notes import with_earlier_notes
from journal.serve.rebuild_loop import new_problems, rebuild_loop, wait_to_write
from journal.serve.watch import Watcher
from journal.source.files import Source

# A file that is still open may lack its secret mark, so it is given far more seconds than any save takes.
_PATIENCE = 10.0

# A writer writes a build, reports the problems that a filter lets through, and tells whether it succeeded.
_Writer = Callable[[Build, Callable[[list[Problem]], list[Problem]]], bool]


class Watch:
    def __init__(self, project: Project, first: Build, is_written: bool, write: _Writer) -> None:
        self._project = project
        self._write = write
        self._latest = first
        self._written = first if is_written else None
        self._told: list[Problem] = first.problems
        self._approved = Approved(first)
        self._can_ask = bool(sys.stdin and sys.stdin.isatty())
        self._listener: threading.Thread | None = None
        self._asked_about: frozenset[str] = frozenset()
        self._agreed_to: frozenset[str] = frozenset()

    def run(self, poll: bool) -> None:
        """Writes the site after each change, until interrupted."""
        with Watcher(self._project.folder, poll, _PATIENCE) as watcher:
            say(f"Watching {shown(self._project.folder.content)} for changes. Ctrl-C stops it.")
            for result in rebuild_loop(self._project, watcher, self._latest, self._wait):
                if isinstance(result, Stop):
                    complain(result)
                elif result or self._agreed_to:
                    self._latest = result or self._latest
                    try:
                        self._update(watcher)
                    except Stop as stop:
                        complain(stop)

    def _wait(self, build: Build) -> float:
        return wait_to_write(self._written, build)

    def _update(self, watcher: Watcher) -> None:
        build = self._latest
        agreed_to, self._agreed_to = self._agreed_to, frozenset()
        if build.site is None:
            self._write_and_report(build)
            return
        awaiting = {path: old for path, old in self._approved.awaiting(build).items() if path not in agreed_to}
        if awaiting and not self._can_ask:
            say("Players now get:", *self._listed(awaiting))
            awaiting = {}
        self._approved.update(build, frozenset(awaiting))
        to_write = with_earlier_notes(self._project, build, awaiting) if awaiting else build
        if to_write:
            self._write_and_report(to_write._replace(problems=build.problems))
        self._asked_about = frozenset(awaiting)
        if awaiting:
            self._ask(awaiting, watcher)

    def _write_and_report(self, build: Build) -> None:
        with output_lock(self._project.folder.out, say_aside):
            if self._write(build, partial(new_problems, told=self._told)):
                self._written = self._latest
        self._told = build.problems

    def _listed(self, notes: dict[str, Source | None]) -> list[str]:
        lines = []
        for path, earlier in sorted(notes.items()):
            why = "a secret passage has lost its marks, or is gone" if earlier else "new to players"
            lines.append(f"  {shown(self._project.folder.place_of(path))}: {why}")
        return lines

    def _ask(self, notes: dict[str, Source | None], watcher: Watcher) -> None:
        say("Not written yet:", *self._listed(notes), "Type y and press Enter when players may see these.")
        if not self._listener:
            self._listener = threading.Thread(target=self._listen, args=(watcher,), daemon=True)
            self._listener.start()

    def _listen(self, watcher: Watcher) -> None:
        # Python cannot shut down cleanly while a thread holds the lock of its buffered standard input.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
            for answer in keyboard:
                if answer.strip().lower() in (b"y", b"yes"):
                    self._agreed_to = self._asked_about
                    watcher.request_rescan()  # This wakes the thread that builds.
