"""Decides which notes are sessions and which are party members, by their place, their name and their keys."""

import re
from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import cache, lru_cache

from journal.languages import names_in_any_language, names_in_english
from journal.lazy_regex import LazyRegex
from journal.notes.dates import find_date
from journal.notes.note import Note
from journal.notes.note_names import file_name, is_index, loose
from journal.notes.numbering import any_of, has_numbered_session
from journal.notes.secrets.secret_paths import PathPatterns
from journal.source.files import NOTE_SUFFIXES, folder_of, name_of, stem
from journal.text import fold

# Editors give a note these names until its writer thinks of one.
_PLACEHOLDER_NAME = re.compile(
    r"(?:untitled|unbenannt|sin título|sans titre|senza (?:titolo|nome)|sem título|new (?:note|file|text document))"
    r"(?: note| document)?(?:[ -]\(?\d+\)?)?"
)
_EPISODE_NAME = LazyRegex(rf"{any_of(names_in_any_language('episode'))}[\W_]*\d|s\d+e\d", re.IGNORECASE)


@lru_cache(maxsize=4096)
def _comparable(folder: str) -> str:
    """Returns a path without case, accents, gaps or sorting numbers: `01 Session_Notes` is `/sessionnotes/`."""
    names = (re.sub(r"[\W_]+", "", fold(name)) for name in re.split(r"[/\\]", folder))
    plain = (re.sub(r"^\d+(?=\D)", "", loose(name).replace("-", "")) for name in names if name)
    return f"/{'/'.join(plain)}/"


def _folders(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(_comparable, names))


@cache
def _in_any_language(kind: str) -> frozenset[str]:
    """Returns the folders of a kind. A build that never asks is spared loading the library that removes accents."""
    return _folders(names_in_any_language(kind))


_SESSION_FOLDERS = _folders(names_in_english("session-folders"))
_POST_FOLDERS = _folders(["posts", "post", "blog"])
_PARTY_FOLDERS = _folders(names_in_english("party-folders"))


@lru_cache(maxsize=4096)
def _is_inside(folder: str, names: frozenset[str]) -> bool:
    return any(name in _comparable(folder) for name in names)


class Sign(Enum):
    """Names what makes a session in a campaign that has no folder of them under an English name or a listed one."""

    TRANSLATED_FOLDER = auto()  # This is as in Sesiones/1.md.
    NAME = auto()  # This is as in Session 1.md.
    TRANSLATED_NAME = auto()  # This is as in Sesión 1.md.
    KEY = auto()  # This is as in `session: 1`.
    TITLE = auto()  # This is as in `title: Session 1`.
    LIKELY_FOLDER = auto()  # This is as in Journal/01 The Fen.md.
    POST = auto()  # This is as in _posts/2026-03-14-the-fen.md.


class Places:
    """Matches paths against the folders, patterns and notes that a setting lists, in its order."""

    def __init__(self, entries: Sequence[str]) -> None:
        self.entries = entries
        self._patterns = PathPatterns(entries)
        self._folders = {
            entry: _comparable(re.sub(r"^(?:\./)?content/", "", entry)) for entry in entries if not is_pattern(entry)
        }
        self._known: dict[str, str] = {}

    def entry_of(self, path: str) -> str:
        """Returns the first entry that covers a path, or nothing."""
        if not self.entries:
            return ""
        if path not in self._known:
            self._known[path] = self._look_for(path)
        return self._known[path]

    def _look_for(self, path: str) -> str:
        entry = self._patterns.matching(path)
        if entry and (is_pattern(entry) or self._folders[entry] in _comparable(folder_of(path))):
            return entry
        return next((entry for entry, folder in self._folders.items() if folder in _comparable(folder_of(path))), "")

    def naming(self, path: str) -> str:
        """Returns the entry that names a note itself, with or without its ending, and not just its folder."""
        entry = self._patterns.matching(path)
        return entry if entry and not self._patterns.matching(folder_of(path) + "/") else ""

    def unused(self, paths: list[str]) -> list[str]:
        """Returns the entries that cover none of the paths."""
        unused = self._patterns.unused(paths)
        folders = {_comparable(folder_of(path)) for path in paths} if unused else set()
        return [entry for entry in unused if is_pattern(entry) or all(self._folders[entry] not in f for f in folders)]

    def holds_directly(self, path: str) -> bool:
        """Tells whether a note is listed, or is in a listed folder and not in one below it."""
        entry = self.entry_of(path)
        return bool(entry) and (is_pattern(entry) or _comparable(folder_of(path)).endswith(self._folders[entry]))


def is_pattern(entry: str) -> bool:
    """Tells whether an entry of a setting picks files, where others name a folder."""
    return "*" in entry or "?" in entry or entry.lower().endswith(NOTE_SUFFIXES)


class Roles:
    """Tells a note's role in one campaign. `find_roles` works out the attributes, from the public notes alone."""

    def __init__(self, sessions: Sequence[str] = (), party_notes: Sequence[str] = ()) -> None:
        self.listed = Places(sessions)
        self.party_places = Places(party_notes)
        self.signs: Collection[Sign] = ()
        self.only_listed = False  # The setting chooses among the usual folders, where it could have added to them.
        self.notes_of_many: Collection[str] = ()  # The notes at these paths hold many sessions.
        self.folders_with_logs: Collection[str] = ()  # A sign other than a path has found sessions in these folders.
        self.found_no_session = False
        self.party_folders = _PARTY_FOLDERS
        if any(_is_inside(entry, _in_any_language("party-folders")) for entry in party_notes):
            self.party_folders = frozenset()  # The setting chooses one of several parties.

    @classmethod
    def before_reading(cls, sessions: Sequence[str]) -> "Roles":
        """Returns roles that take for a session whatever has the path of one."""
        roles = cls(sessions)
        roles.signs = (Sign.TRANSLATED_FOLDER, Sign.NAME, Sign.TRANSLATED_NAME)
        return roles

    @property
    def is_guess(self) -> bool:
        """Tells whether the sessions are only in a folder that often holds them."""
        return Sign.LIKELY_FOLDER in self.signs or Sign.POST in self.signs

    def allow_translated_party_folders(self) -> None:
        self.party_folders = _in_any_language("party-folders")

    def in_session_folder(self, path: str) -> bool:
        if self.listed.entry_of(path):
            return True
        if self.only_listed:
            return False
        names = _in_any_language("session-folders") if Sign.TRANSLATED_FOLDER in self.signs else _SESSION_FOLDERS
        return _is_inside(folder_of(path), names)

    def meant_as_session(self, path: str, declared_type: str) -> bool:
        """Tells whether a file that is not read has a session's place or type. It also needs a number or a date."""
        if path in self.notes_of_many or (not declared_type and folder_of(path) in self.folders_with_logs):
            return True
        return self._has_the_place_or_type(path, declared_type)

    def _has_the_place_or_type(self, path: str, declared_type: str) -> bool:
        if declared_type in ("session", "pc"):
            return declared_type == "session"
        if self.in_session_folder(path):
            return True
        if declared_type:
            return False
        if Sign.NAME in self.signs and _has_the_word_session(stem(path)) and re.search(r"\d", stem(path)):
            return True
        return Sign.TRANSLATED_NAME in self.signs and has_numbered_session(file_name(path))

    def is_meant_as_session(self, note: Note) -> bool:
        """Tells whether a note that was read has a session's place, type or sign, and is no monster beside a log."""
        if note.section or note.hints.is_split:
            return bool(note.section)
        if self._has_the_place_or_type(note.path, note.type):
            return not note.clues.is_monster or is_named_as_a_log(note)
        if not self.signs or note.type or note.clues.is_monster or self.is_member(note.path, note.type):
            return False
        return any(_shows(sign, note) for sign in self.signs)

    def is_member(self, path: str, declared_type: str) -> bool:
        if declared_type in ("pc", "session"):
            return declared_type == "pc"
        folder = _comparable(name_of(folder_of(path)))
        if self.party_places.holds_directly(path):
            return not is_index(path) and _comparable(stem(path)) not in (folder, "/theparty/")
        if folder not in self.party_folders:
            return False
        return not is_index(path) and _comparable(stem(path)) not in (*self.party_folders, "/theparty/")

    def is_below_party_folder(self, path: str) -> bool:
        """Tells whether a note is in a subfolder of the party's folder."""
        if self.party_places.entry_of(path):
            return not self.party_places.holds_directly(path)
        return any(_comparable(name) in self.party_folders for name in path.split("/")[:-2])


def _shows(sign: Sign, note: Note) -> bool:
    """Tells whether a note has one of the signs that take more than a path to see."""
    if sign is Sign.KEY:
        return note.hints.keyed_number is not None
    if sign is Sign.TITLE:
        return note.hints.titled_number is not None
    name = file_name(note.path)
    if sign is Sign.LIKELY_FOLDER:
        is_named_so = name[:1].isdigit() or _EPISODE_NAME.match(name) or note.date or note.hints.played_on
        return bool(is_named_so) and _is_inside(folder_of(note.path), _in_any_language("likely-session-folders"))
    if sign is Sign.POST:
        return bool(note.date or note.hints.other_date) and _is_inside(folder_of(note.path), _POST_FOLDERS)
    return False


def is_usual_session_folder(folder: str) -> bool:
    """Tells whether a folder's own name is one for sessions, in any language."""
    return _comparable(folder) in _in_any_language("session-folders")


def in_usual_session_folder(path: str) -> bool:
    return _is_inside(folder_of(path), _SESSION_FOLDERS)


def _has_the_word_session(name: str) -> bool:
    return bool(re.search(r"(?i:(?<![a-z])session)|Session", name))


def is_named_as_a_log(note: Note) -> bool:
    """Tells whether a note says that it is a session, where `Goblin 2` only happens to have a number."""
    if note.section or note.type == "session" or note.clues.has_session_key:
        return True
    name = file_name(note.path)
    return name[:1].isdigit() or _has_the_word_session(name) or has_numbered_session(name) or bool(find_date(name))


def is_placeholder(name: str) -> bool:
    return bool(_PLACEHOLDER_NAME.fullmatch(fold(name)))


def has_placeholder_name(note: Note) -> bool:
    return not note.type and is_placeholder(note.title)


def is_template(path: str) -> bool:
    """Tells whether a note is in a folder of templates, where `type: session` makes no session."""
    return "template" in _comparable(folder_of(path))
