"""Finds and reads other tools' settings files, inside the content and in the folders above it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from journal.hashing import quick_stamp_of
from journal.source.disk import read_text
from journal.source.files import Source, ToolFile, folder_of
from journal.source.tools.obsidian import breaks_lines
from journal.source.tools.settings_files import TOOL_FILES, tool_of

_INNER_FOLDERS = {folder_of(name) for name in TOOL_FILES if "/" in name}
_MOST_LEVELS_ABOVE = 4
_MOST_INHERITED = 5
_INHERIT = re.compile(rb"""^INHERIT: *["']?([^"'\r\n#\0]+)""", re.MULTILINE)


class ToolFileSearch:
    """Collects the files, and remembers each place that it tried so that it can tell when one changes."""

    def __init__(self, root: Path, content: Path) -> None:
        self.files: list[ToolFile] = []
        self._root = root
        self._content = content
        self._stamps: dict[str, str] = {}

    def read_in_content(self, path: str) -> None:
        if found := tool_of(path):
            folder = self._content / found.folder
            self._read(found.tool, folder, path.removeprefix(found.folder), inside=found.folder)

    def read_above_content(self) -> None:
        """Reads the settings in the folders that hold the content, up to the top of its repository."""
        for folder, to_content in self._folders_above():
            missing = {inner for inner in _INNER_FOLDERS if self._is_missing(f"{folder}/{inner}")}
            for name, tool in TOOL_FILES.items():
                if folder_of(name) not in missing:
                    self._read(tool, folder, name, to_content=to_content)

    def _is_missing(self, place: str) -> bool:
        """Tells whether nothing is at a place, and if so remembers that it was tried."""
        if _stamp_or_nothing(place):
            return False
        self._stamps[place] = ""
        return True

    def vault_breaks_lines(self) -> bool:
        """Tells whether the content is in an Obsidian vault that shows each newline as a break."""
        for folder in (self._content, *(folder for folder, _ in self._folders_above())):
            settings = self._source_at(f"{folder}/.obsidian/app.json")
            if settings or os.path.isdir(folder / ".obsidian"):  # noqa: PTH112
                return breaks_lines(settings.data if settings else b"")
        return False

    def _folders_above(self) -> Iterator[tuple[Path, str]]:
        """Yields each folder that holds the content, nearest first, with the way from it to the content."""
        folder = self._root if self._content == self._root else self._root / "content"
        to_content = ""
        for _ in range(_MOST_LEVELS_ABOVE):
            is_repository = os.path.lexists(folder / ".git") and folder.name != "content"
            if is_repository or folder == folder.parent:
                break
            to_content = f"{folder.name}/{to_content}"
            folder = folder.parent
            yield folder, to_content

    def has_changed(self) -> bool:
        """Tells whether any of the places has changed since it was read, or since this was last asked."""
        before = self._stamps
        self._stamps = {place: _stamp_or_nothing(place) for place in before}
        return self._stamps != before

    def _read(self, tool: str, folder: Path, name: str, inside: str = "", to_content: str = "") -> None:
        place = f"{folder}/{name}"
        source = self._source_at(place) or self._placeholder_for(place)
        if not source:
            return
        sources = [source]
        if tool == "MkDocs":
            sources += self._inherited(source, place)
        elif tool == "Quartz" and (ignored := self._source_at(f"{folder}/content/.gitignore")):
            sources.append(ignored)
        self.files += [ToolFile(tool, source, folder.as_posix(), inside, to_content) for source in sources]

    def _inherited(self, source: Source, place: str) -> list[Source]:
        """Returns the files that an mkdocs.yml takes further settings from, nearest first."""
        found: list[Source] = []
        while len(found) < _MOST_INHERITED:
            match = _INHERIT.search(source.data)
            if not match:
                break
            place = str(Path(place).parent / match[1].decode(errors="replace").strip())
            source = self._source_at(place) or Source(self._path_of(place), b"", "there is no such file")
            found.append(source)
        return found

    def _source_at(self, place: str) -> Source | None:
        self._stamps[place] = _stamp_or_nothing(place)
        # These use os.path because pathlib raises where it may not look.
        if os.path.isfile(place):  # noqa: PTH113
            return read_text(self._path_of(place), place)
        if os.path.islink(place):  # noqa: PTH114
            return Source(self._path_of(place), b"", "it is a link that leads to no file")
        return None

    def _placeholder_for(self, place: str) -> Source | None:
        folder, _, name = place.rpartition("/")
        if os.path.lexists(f"{folder}/.{name}.icloud"):
            return Source(self._path_of(place), b"", "it is still in the cloud")
        return None

    def _path_of(self, place: str) -> str:
        """Returns the path by which a message names a file."""
        file = Path(os.path.normpath(place))
        if file.is_relative_to(self._content):
            return file.relative_to(self._content).as_posix()
        return "../" + Path(os.path.relpath(file, self._root)).as_posix()


def _stamp_or_nothing(place: str) -> str:
    try:
        return quick_stamp_of(place)
    except OSError:
        return ""
