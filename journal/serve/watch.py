"""Finds out which of a campaign's files changed, and waits until their writer has finished."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver
from watchdog.observers.polling import PollingObserverVFS

from journal.problems import Stop
from journal.source.files import ATTACHMENT_SUFFIXES
from journal.source.folder import Folder
from journal.source.kinds import (
    KEY_FILE,
    is_read_as_text,
    is_skipped_name,
    is_stray,
    is_theme_file,
    name_behind_placeholder,
)
from journal.source.tools.settings_files import tool_of
from journal.source.walk import MAX_DEPTH

# A change counts as complete after this many seconds without an event.
_AFTER_A_SAVE = 0.002
_AFTER_A_DELETION = 0.25  # Many editors delete a file just before they put its new version there.
# Polling happens this often, and so does the check that the watched folders are still the same.
_POLLING_INTERVAL = 0.25

# Opening and reading are left out, or each build would set off the next.
_WATCHED_EVENTS: list[type[events.FileSystemEvent]] = [
    *(events.FileCreatedEvent, events.FileModifiedEvent, events.FileClosedEvent, events.FileAttribEvent),
    *(events.FileDeletedEvent, events.FileMovedEvent, events.EventsLostEvent),
    *(events.DirCreatedEvent, events.DirDeletedEvent, events.DirMovedEvent, events.DirAttribEvent),
]


class Watcher(events.FileSystemEventHandler):
    """Records file events as they arrive. The thread that builds collects them by calling `changes`."""

    def __init__(self, folder: Folder, poll: bool, patience: float) -> None:
        """Prepares to watch. A file that is left open with no more writes is waited for `patience` seconds."""
        self._folder = folder
        self._poll = poll
        self._patience = patience
        self._hears_closing = sys.platform == "linux" and not poll
        self._observer: BaseObserver | None = None
        self._watched: dict[Path, int] = {}
        self._condition = threading.Condition()
        self._changed: set[str] = set()
        self._open: set[str] = set()
        self._gone: set[str] = set()
        self._needs_rescan = True  # Anything may have changed before the watch began.
        self._last_event = 0.0
        self.caught_up = threading.Event()  # This is clear from a change until its build is ready.

    def __enter__(self) -> "Watcher":
        self._keep_watching()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self.caught_up.set()

    def changes(self) -> set[str] | None:
        """Waits for files to change and settle, and returns their places, or None if anything may have changed."""
        while not self.changes_within(_POLLING_INTERVAL):
            self._keep_watching()
            if self._folder.tool_settings_changed():  # They may lie above the folders that are watched.
                self.request_rescan()
        began = time.monotonic()
        with self._condition:
            while (left := self._last_event + self._settling_time() - time.monotonic()) > 0:
                if time.monotonic() - began > 2 * _AFTER_A_DELETION:
                    self.caught_up.set()  # This is taking too long to keep a browser waiting.
                self._condition.wait(min(left, _POLLING_INTERVAL))
            self.caught_up.clear()
            changed = None if self._needs_rescan else self._changed
            self._changed = set()
            self._open = set()
            self._gone = set()
            self._needs_rescan = False
        if changed is None:
            self._keep_watching()
        return changed

    def changes_within(self, seconds: float, *, caught_up: bool = True) -> bool:
        """Waits that long for a change, and tells whether one came. `caught_up` says that earlier ones are built."""
        with self._condition:
            if caught_up and not self._has_changes():
                self.caught_up.set()
            return self._condition.wait_for(self._has_changes, seconds)

    def request_rescan(self) -> None:
        """Makes the next call of `changes` ask for every file to be read again."""
        with self._condition:
            self._announce_change()
            self._needs_rescan = True

    def _has_changes(self) -> bool:
        return self._needs_rescan or bool(self._changed)

    def _announce_change(self) -> None:
        if not self._has_changes():
            self.caught_up.clear()
        self._last_event = time.monotonic()
        self._condition.notify_all()

    def _settling_time(self) -> float:
        if self._open:
            return self._patience
        return _AFTER_A_DELETION if self._gone else _AFTER_A_SAVE

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        place, kind = os.fsdecode(event.src_path), event.event_type
        with self._condition:
            if kind == "events_lost":
                self.request_rescan()
            elif kind == "moved":
                was_open = place in self._open
                self._record(place, "deleted", event.is_directory)
                self._record(os.fsdecode(event.dest_path), "modified" if was_open else "closed", event.is_directory)
            else:
                self._record(place, kind, event.is_directory)

    def _record(self, place: str, kind: str, is_folder: bool) -> None:
        if self._is_ignored(place):
            return
        is_open = kind == "modified" and self._hears_closing
        if self._is_text(place) and not is_folder:
            self._announce_change()
            self._changed.add(place)
            if is_open:
                self._open.add(place)
            elif kind != "attrib":
                self._open.discard(place)
        elif is_folder or (kind == "deleted" and sys.platform == "win32"):  # Windows does not say what was deleted.
            self.request_rescan()
            if kind == "deleted" and Path(place) in self._watched:
                self._watched = self._watched | {Path(place): -1}  # A new folder may get the same inode.
        elif _is_looked_at(place.replace(os.sep, "/")) and not is_open:  # A recording may stay open for hours.
            self.request_rescan()
        else:
            return
        if kind == "deleted":
            self._gone.add(place)
        else:
            self._gone.discard(place)

    def _is_text(self, place: str) -> bool:
        in_themes = place.removeprefix(f"{self._themes}{os.sep}")
        if in_themes != place and is_theme_file(in_themes.replace(os.sep, "/")):
            return True
        return is_read_as_text(place.rpartition(os.sep)[2])

    def _is_ignored(self, place: str) -> bool:
        """Tells whether a place is in the output, or is one that no build reads."""
        place += os.sep
        if place.startswith(f"{self._folder.out}{os.sep}"):
            return True
        tops = [f"{folder}{os.sep}" for folder in self._watched if place.startswith(f"{folder}{os.sep}")]
        names = place.removeprefix(max(tops, key=len, default="")).split(os.sep)  # noqa: PTH206
        too_deep = len(names) > MAX_DEPTH + 3  # A build needs to see only that the limit is passed.
        return too_deep or any(is_skipped_name(name) and not name_behind_placeholder(name) for name in names)

    def _keep_watching(self) -> None:
        """Starts watching again if a folder is new or was replaced, since a watch ends silently with its folder."""
        root, content = self._folder.root, self._folder.content
        self._themes = (root / "themes").resolve()
        trees = [content, self._themes, (root / "static").resolve()]
        try:
            found = {folder: folder.stat().st_ino for folder in (root, *trees) if folder.is_dir()}
            if found == self._watched:
                return
            self._stop()
            self._watched = found
            self._observer = (
                PollingObserverVFS(os.lstat, self._listing, polling_interval=_POLLING_INTERVAL)
                if self._poll
                else Observer()
            )
            self._observer.start()
            for folder in found:
                self._observer.schedule(self, str(folder), recursive=folder in trees, event_filter=_WATCHED_EVENTS)
        except (FileNotFoundError, NotADirectoryError):  # It was removed again just now.
            self._watched = {root: -1}
        except RecursionError:
            message = f"{root} cannot be watched, because its folders are nested too deep"
            raise Stop(message, "`journal check` names the folder.") from None
        except OSError as failure:
            message = f"{root} cannot be watched: {failure.strerror or failure}"
            raise Stop(message, "Add --poll, which looks for changes another way.") from None
        self.request_rescan()

    def _listing(self, place: str | None) -> Iterator["os.DirEntry[str]"]:
        with os.scandir(place) as entries:
            return iter([entry for entry in entries if not self._is_ignored(entry.path)])

    def _stop(self) -> None:
        if self._observer:
            self._observer.stop()
            self._observer.join()
            self._observer = None


def _is_looked_at(path: str) -> bool:
    """Tells whether a file that is no note can still change a build, as a picture or another tool's settings do."""
    if path.lower().endswith(ATTACHMENT_SUFFIXES) or path.rpartition("/")[2] == KEY_FILE:
        return True
    return bool(tool_of(path) or is_stray(path) or name_behind_placeholder(path.rpartition("/")[2]))
