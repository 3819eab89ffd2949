"""Defines the files of a campaign, as a build receives them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from journal.hashing import digest, stamp_of
from journal.problems import TOP, Invalid, Position

NOTE_SUFFIXES = (".md", ".markdown")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".svg")
AUDIO_SUFFIXES = (".mp3", ".ogg", ".wav", ".m4a", ".flac", ".opus")
VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".webm", ".ogv")
ATTACHMENT_SUFFIXES = (*IMAGE_SUFFIXES, *AUDIO_SUFFIXES, *VIDEO_SUFFIXES, ".pdf")
MAX_NOTE_BYTES = 5_000_000

_TOP_BYTES = 2000
# YAML and TOML stand between fences, and JSON opens with a brace. A byte order mark or any kind of space may come
# first, so every byte that is not visible ASCII is passed over.
_FRONT_MATTER_START = re.compile(rb"[^!-~]*+(?:(?P<fence>---|\+\+\+)|\{)")
_SAVE_AS_UTF8 = "Choose “Save As” in your editor, and pick the encoding UTF-8."


class Head(NamedTuple):
    """Holds a note as far as the end of its front matter. Other tools read no more to decide what they hide."""

    path: str
    data: bytes


class Source:
    """Holds a text file. `failure` says why it could not be read, and `real` is where a symlink leads."""

    __slots__ = ("data", "failure", "head", "key", "may_be_drawing", "may_opt_in", "path", "real")

    def __init__(self, path: str, data: bytes, failure: str = "", real: str = "") -> None:
        self.path = path
        self.data = data
        self.failure = failure
        self.real = real or path
        self.key = digest(ascii((path, failure, real)).encode() + data)
        self.head = Head(path, data[: _front_matter_length(data)])
        self.may_opt_in = _may_hold_mark(data)
        self.may_be_drawing = data.find(b"excalidraw-plugin", 0, _TOP_BYTES) >= 0

    def text(self) -> str:
        """Returns the file's text with plain line ends. Raises `Invalid` if it has none that can be read."""
        if self.failure:
            hint = "Check that it is there and that you may open it."
            raise Invalid(TOP, f"this cannot be read: {self.failure}", hint)
        if len(self.data) > MAX_NOTE_BYTES:
            raise Invalid(TOP, "this file is over the limit of 5 MB", "Split it into smaller notes.")
        try:
            text = self.data.decode("utf-8-sig")
        except UnicodeDecodeError as failure:
            at = Position(self.data.count(b"\n", 0, failure.start) + 1)
            raise Invalid(at, "this file is not saved as UTF-8", _SAVE_AS_UTF8) from None
        if "\0" in text:
            raise Invalid(TOP, "this file is not UTF-8 text", _SAVE_AS_UTF8)
        if "\r" in text:
            text = re.sub(r"\r\n?", "\n", text)
        return unicodedata.normalize("NFC", text)


def _front_matter_length(data: bytes) -> int:
    """Returns how many bytes may be front matter. Where its end cannot be found, that is all of them."""
    opening = _FRONT_MATTER_START.match(data)
    if not opening:
        return 0
    end = data.find(b"\n" + opening["fence"], opening.end()) if opening["fence"] else -1
    return len(data) if end < 0 else end + len(b"\n---")


def _may_hold_mark(data: bytes) -> bool:
    """Tells cheaply whether a note could have a mark like `publish: true`, which spares most a second reading."""
    length = _TOP_BYTES
    if data.startswith((b"---", b"\xef")):
        length = max(length, data.find(b"\n---", 4))
    top = data[:length].replace(b"\0", b"").lower()
    return b"pub" in top or b"share:" in top


class Attachment(NamedTuple):
    """Describes an image, a sound, a video or a PDF. It is read only if public text uses it."""

    path: str
    location: str  # This is its place on disk.
    stamp: str  # This holds its size and times.
    real: str
    failure: str = ""

    def in_use(self) -> "Attachment":
        """Returns the attachment with a stamp that is sure to change with the file. On Windows that reads all of it."""
        try:
            return self._replace(stamp=stamp_of(self.location))
        except OSError as failure:
            return self._replace(failure=why_unreadable(failure))


class Skipped(NamedTuple):
    """Says why something that a GM may expect to be read is not."""

    why: str
    fix: str
    by_design: bool = False  # If so, it is only a warning, whatever it holds.
    stands_for: str = ""  # A cloud service's placeholder has the path of the file that it replaces.
    always_stops: bool = False  # If so, it is an error, wherever it is.


class Stray(NamedTuple):
    """Describes a file that no build reads, but that could be meant as a log, a member or the settings."""

    path: str
    holds_events: bool
    secrecy_settings: tuple[bytes, ...] = ()  # Only a copy of the settings has these.


class ToolFile(NamedTuple):
    """Holds a settings file of another tool, such as Hugo, and where that tool's folder lies from the content."""

    tool: str
    source: Source
    place: str  # This is the tool's folder on disk.
    inside: str  # If the tool's folder is inside the content, this is its path, ending in /.
    to_content: str  # If the tool's folder is above the content, this is the way down, ending in /.

    def path_from_tool(self, path: str) -> str | None:
        """Returns a content file's path from the tool's folder, or None if it is outside that folder."""
        if not path.startswith(self.inside):
            return None
        return self.to_content + path.removeprefix(self.inside)


class Inventory(NamedTuple):
    """Holds what tells whether a path is secret, besides the settings. An edit to a story leaves it as it was."""

    heads: dict[str, Head]  # Each text has one, under its path.
    attachments: list[str]
    in_the_cloud: list[str]
    tool_files: Sequence[ToolFile]


class Sources(NamedTuple):
    """Holds everything that a build reads. Paths use `/` and are relative to the content folder."""

    name: str  # This is the name of the campaign's folder.
    texts: dict[str, Source]  # These are the notes, settings and rules files.
    attachments: dict[str, Attachment]
    themes: dict[str, Source]  # The campaign's own theme files are keyed by their path under `themes/`.
    skipped: dict[str, Skipped]  # A folder's path ends in /.
    strays: Sequence[Stray] = ()
    tool_files: Sequence[ToolFile] = ()
    other_paths: Sequence[str] = ()  # These are the content's other files, and its empty folders.
    keys: Source | None = None  # The file players.key is apart from the texts, so that no report can quote it.
    vault_breaks_lines: bool = False  # The notes are in an Obsidian vault that shows each newline as a break.

    def inventory(self) -> Inventory:
        heads = {path: source.head for path, source in self.texts.items()}
        in_the_cloud = [skipped.stands_for for skipped in self.skipped.values()]
        return Inventory(heads, list(self.attachments), in_the_cloud, self.tool_files)

    def state(self) -> object:
        """Returns a value that is equal for two readings only if a build of them would be."""
        files = [*self.texts.values(), *self.themes.values(), *(file.source for file in self.tool_files)]
        if self.keys:
            files.append(self.keys)
        keys = {file.key for file in files}
        return keys, self.attachments, self.skipped, self.strays, self.other_paths, self.vault_breaks_lines


def why_unreadable(failure: OSError) -> str:
    return failure.strerror or "it cannot be opened"


def is_note(path: str) -> bool:
    return path.lower().endswith(NOTE_SUFFIXES)


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def stem(path: str) -> str:
    name = name_of(path)
    return name.rpartition(".")[0] or name


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_above(path: str) -> list[str]:
    """Returns each folder that holds a path, outermost first: `a` and `a/b` for `a/b/c.md`."""
    parts = path.split("/")
    return ["/".join(parts[:end]) for end in range(1, len(parts))]


def folders_holding(paths: Iterable[str]) -> set[str]:
    """Returns each folder that holds one of the paths, at any depth."""
    return {above for folder in set(map(folder_of, paths)) if folder for above in folders_above(f"{folder}/")}
