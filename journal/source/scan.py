"""Reads everything in a campaign's folder that a build needs."""

import os
from pathlib import Path

from journal.source.disk import find_attachment, find_stray, read_text
from journal.source.files import ATTACHMENT_SUFFIXES, NOTE_SUFFIXES, Skipped, Source, Sources, Stray, is_note
from journal.source.kinds import KEY_FILE, is_copy_of_settings, is_read_as_text, is_settings, is_stray, is_theme_file
from journal.source.tools.finding import ToolFileSearch
from journal.source.tools.settings_files import tool_of
from journal.source.walk import Found, Walk

_NOTEPAD = Skipped("its name ends in .txt", "Rename it without .txt, which Notepad adds and Windows hides.")
_NO_THEME_FILE = Skipped("a theme's stylesheets go in its static/ folder", "Move it there.")
_THEMES_IN_CONTENT = Skipped("themes/ goes beside content/, and not inside it", "Move the folder up.")
_DEPTH_BESIDE_CONTENT = 2  # This reaches sessions/Season 1/, and spares most of another tool's own files.


class Scan:
    """Reads a campaign's folder once. Making one raises `OSError` if the content folder is gone."""

    def __init__(self, root: Path, content: Path, out: Path) -> None:
        self._root = root
        self._content = content
        self._out = out
        self._strays: list[Stray] = []
        self._other_paths: list[str] = []
        self._linked_places: set[str] = set()
        self.tool_search = ToolFileSearch(root, content)
        self.sources = Sources(root.name, {}, {}, {}, {}, self._strays, self.tool_search.files, self._other_paths)
        # This has the path of each text that can be read again alone, by its place on disk.
        self.texts_at: dict[str, str] = {}

        self._read_content()
        if content != root:
            self._read_beside_content()
            self._read_static_files()
        self._read_themes()
        self.tool_search.read_above_content()
        self.sources = self.sources._replace(
            keys=self._read_keys(), vault_breaks_lines=self.tool_search.vault_breaks_lines()
        )

    def _read_keys(self) -> Source | None:
        """Returns the key file. One that is out of reach is a failure, so that no new keys are made in its place."""
        if os.path.lexists(self._content / KEY_FILE):
            return read_text(KEY_FILE, str(self._content / KEY_FILE))
        if any(skipped.stands_for == KEY_FILE for skipped in self.sources.skipped.values()):
            return Source(KEY_FILE, b"", "it is still in the cloud, so download it first")
        if os.path.lexists(self._root / KEY_FILE):
            return Source(f"../{KEY_FILE}", b"", "it belongs beside campaign.yaml, so move it into content/")
        return None

    def _read_content(self) -> None:
        walk = Walk(self._content, self._out)
        for file in walk:
            self._read_content_file(file)
        self.sources.skipped.update(walk.skipped)
        self._other_paths += walk.empty_folders
        self._content.stat()  # A folder that went while it was read is not an empty campaign.
        for place in self._linked_places:  # One save of these changes two notes.
            self.texts_at.pop(place, None)

    def _read_content_file(self, file: Found) -> None:
        path, place, real = file
        if is_read_as_text(path):
            self.sources.texts[path] = read_text(path, place, real)
            self.texts_at[place] = path
            if real:
                self._linked_places |= {place, os.path.realpath(place)}
        elif path.lower().endswith(ATTACHMENT_SUFFIXES):
            self.sources.attachments[path] = find_attachment(path, place, real)
        else:
            self._other_paths.append(path)
            self._note_other_file(path, place)

    def _note_other_file(self, path: str, place: str) -> None:
        if path.lower().removesuffix(".txt").endswith(NOTE_SUFFIXES):
            self.sources.skipped[path] = _NOTEPAD
        elif tool_of(path):
            self.tool_search.read_in_content(path)
        elif is_stray(path):
            self._strays.append(find_stray(path, place))
        elif self._content != self._root and path.startswith("themes/") and is_theme_file(path.removeprefix("themes/")):
            self.sources.skipped["themes/"] = _THEMES_IN_CONTENT

    def _read_beside_content(self) -> None:
        """Reads rules files and misplaced settings, and takes note of what may be misplaced logs."""
        for file in self._root.iterdir():
            if (file.suffix == ".py" or is_settings(file.name)) and file.is_file():
                self.sources.texts[f"../{file.name}"] = read_text(f"../{file.name}", str(file))
        known = (self._root / "content", self._root / "themes", self._root / "static")
        for path, place, _ in Walk(self._root, self._out, leave_out=known, depth=_DEPTH_BESIDE_CONTENT):
            if is_note(path) or is_copy_of_settings(path):
                self._strays.append(find_stray(f"../{path}", place))

    def _read_static_files(self) -> None:
        """Adds the images in static/, where Hugo keeps them."""
        for file in Walk(self._root / "static", self._out):
            path = f"static/{file.path}"
            if path.lower().endswith(ATTACHMENT_SUFFIXES):
                self.sources.attachments.setdefault(path, find_attachment(path, file.place, file.real))

    def _read_themes(self) -> None:
        for path, place, _ in Walk(self._root / "themes", self._out):
            if is_theme_file(path):
                self.sources.themes[path] = read_text(f"../themes/{path}", place, limit=None)
            elif path.endswith(".css") and path.count("/") == 1:
                self.sources.skipped[f"../themes/{path}"] = _NO_THEME_FILE
