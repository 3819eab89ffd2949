"""Lists the files under a folder, without those that are never read."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from journal.source.files import Skipped, is_note, why_unreadable
from journal.source.kinds import (
    is_settings,
    is_skipped_folder,
    is_skipped_name,
    may_be_hidden_log,
    name_behind_placeholder,
)
from journal.source.tools.settings_files import tool_of

MAX_DEPTH = 100
LINK_LEAVES = "it is a link that leaves the campaign's content"

_LEAVING_LINK = Skipped(LINK_LEAVES, "Put a copy here instead.", by_design=True)
_HIDDEN = Skipped("its name starts with a dot", "To have it read, rename it without the dot.", by_design=True)
_IN_THE_CLOUD = Skipped(
    "it is only a placeholder for a file that is still in the cloud",
    "Download the file, and tell your sync program to keep this folder on this computer.",
)


class Found(NamedTuple):
    path: str  # It starts at the top of the walk.
    place: str  # This is where it is on disk, or empty for a link that must not be followed.
    real: str = ""  # A symlink has the path that it leads to.


class Walk:
    """Yields the files under `top`. Iterating also fills `skipped` with what a GM may miss among them."""

    def __init__(self, top: Path, out: Path, leave_out: tuple[Path, ...] = (), depth: int = MAX_DEPTH) -> None:
        self.skipped: dict[str, Skipped] = {}
        self.empty_folders: list[str] = []
        self._top = top
        self._out = out
        self._left_out = {str(folder) for folder in (out, *leave_out)}
        self._depth = depth

    def __iter__(self) -> Iterator[Found]:
        pending = [(str(self._top), "")] if self._top.is_dir() else []
        while pending:
            place, folder = pending.pop()
            for path, entry in self._entries(place, folder):
                if entry.is_symlink():
                    yield from self._follow_link(entry.path, path)
                elif entry.is_dir():
                    if entry.path not in self._left_out:
                        pending.append((entry.path, path + "/"))
                elif entry.is_file():
                    yield Found(path, entry.path)

    def _entries(self, place: str, folder: str) -> Iterator[tuple[str, "os.DirEntry[str]"]]:
        """Yields what one folder holds, each with its path."""
        entries = self._list(place, folder)
        if folder and is_skipped_folder(folder, entries):
            return
        if all(map(is_skipped_name, entries)):
            self.empty_folders.append(folder)
        taken: set[str] = set()
        for typed_name, entry in sorted(entries.items()):
            name = _clean_name(typed_name)
            if missing := name_behind_placeholder(typed_name):
                if missing not in entries:
                    self.skipped[folder + name] = _IN_THE_CLOUD._replace(stands_for=folder + _clean_name(missing))
            elif may_be_hidden_log(name):
                self.skipped[folder + name] = _HIDDEN
            elif not is_skipped_name(name):
                if name in taken:  # Two spellings of one accent are two files.
                    name = "_" + name
                taken.add(name)
                yield folder + name, entry

    def _list(self, place: str, folder: str) -> dict[str, "os.DirEntry[str]"]:
        if folder.count("/") > self._depth:
            outermost = folder.partition("/")[0] + "/"
            why = f"it holds folders nested more than {self._depth} deep"
            fix = "Move the notes up, and delete the inner folders. A folder may have been copied into itself."
            self.skipped[outermost] = Skipped(why, fix, always_stops=True)
            return {}
        try:
            with os.scandir(place) as listing:
                return {entry.name: entry for entry in listing}
        except OSError as failure:
            self.skipped[folder] = Skipped(why_unreadable(failure), "Check that you may open it.")
            return {}

    def _follow_link(self, place: str, path: str) -> Iterator[Found]:
        """Yields a link to a file. One to a folder is passed over, since that folder is read under its own name."""
        target = Path(os.path.realpath(place))
        top = self._top.resolve()
        real = target.relative_to(top).as_posix() if target.is_relative_to(top) else ".."
        leaves = real != "." and any(part.startswith(".") for part in real.split("/"))
        # These use os.path because pathlib raises where it may not look.
        if not leaves and not target.is_relative_to(self._out):
            if os.path.isfile(target):  # noqa: PTH113
                yield Found(path, place, real)
        elif os.path.isdir(target):  # noqa: PTH112
            self.skipped[path + "/"] = _LEAVING_LINK
        elif is_note(path):
            self.skipped[path] = _LEAVING_LINK
        elif is_settings(path) or tool_of(path):
            yield Found(path, "", real)


def _clean_name(name: str) -> str:
    if name.isascii():
        return name
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))
