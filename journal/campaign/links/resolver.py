"""Finds the note or attachment that a link means."""

import posixpath
import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from journal.campaign.links.nearest import Candidates
from journal.notes.note import Note
from journal.notes.note_names import is_index, loose
from journal.notes.secrets.secret_paths import SecretPaths
from journal.source.files import ATTACHMENT_SUFFIXES, folder_of, folders_holding
from journal.text import fold

_PAGE_ENDING = re.compile(r"\.(?:md|markdown|html?)$", re.IGNORECASE)
_ALIAS_RANK = 2  # A file's name has rank 0, its title 1, and all its aliases 2.
_MOST_FOLDERS_DROPPED = 20
_SPELLINGS: tuple[Callable[[str], str], ...] = (fold, loose)


class _PathIndex(NamedTuple):
    by_path: dict[str, str]
    by_ending: dict[str, Candidates]


class LinkResolver:
    """Resolves links among the files that this audience gets, so that no secret can change where a link leads."""

    def __init__(self, notes: dict[str, Note], attachments: Iterable[str], secret_paths: SecretPaths | None) -> None:
        self._notes = notes
        self._attachments = list(attachments)
        self._secret_paths = secret_paths
        self._found: dict[tuple[str, str], str] = {}
        self._by_name: dict[str, Candidates] = {}
        for path, note in notes.items():
            for rank, name in enumerate(note.names):
                self._by_name.setdefault(name, Candidates()).add(min(rank, _ALIAS_RANK), path)

    def find(self, target: str, folder: str) -> str:
        """Returns the path of the note or attachment that a link in this folder means, or "" if there is none."""
        if (target, folder) not in self._found:
            self._found[target, folder] = self._look_for(target.replace("\\", "/"), folder)
        return self._found[target, folder]

    def find_folder(self, target: str, folder: str) -> str:
        """Returns the folder of notes that a link in this folder means, ending in /, or "" if there is none."""
        for base in (folder, ""):
            path = fold(posixpath.normpath(posixpath.join(base, target)).lstrip("/"))
            if path in self._folder_paths.by_path:
                return self._folder_paths.by_path[path]
        return self._find_by_ending(self._folder_paths, target, folder, may_shorten=False)

    def _look_for(self, target: str, folder: str) -> str:
        is_attachment = target.lower().endswith(ATTACHMENT_SUFFIXES)
        name = target if is_attachment else _PAGE_ENDING.sub("", target)
        named = self._by_name.get(fold(name))
        if named and "/" not in name:
            return named.nearest(folder)
        index = self._attachment_paths if is_attachment else self._note_paths
        if "/" in name:
            for base in (folder, ""):
                path = fold(posixpath.normpath(posixpath.join(base, name)).lstrip("/"))
                if path in index.by_path:
                    return index.by_path[path]
        if named:  # A title can have a slash in it.
            return named.nearest(folder)
        # Other generators' addresses, and pictures moved since, start with folders that are not here.
        may_shorten = is_attachment or target.startswith("/") or target.endswith(("/", ".html"))
        return self._find_by_ending(index, name, folder, may_shorten)

    def _find_by_ending(self, index: _PathIndex, name: str, folder: str, may_shorten: bool) -> str:
        """Returns the file whose path ends as the name does, dropping the name's first folders one by one."""
        parts = [part for part in name.split("/") if part not in ("", ".", "..")]
        for dropped in range(min(len(parts), _MOST_FOLDERS_DROPPED)):
            for spell in _SPELLINGS:
                ending = "/".join(map(spell, parts[dropped:]))
                matches = index.by_ending.get(ending)
                if matches and (dropped == 0 or may_shorten or ending in index.by_path):
                    return matches.nearest(folder)
            # A link into a secret folder must not fall back on a public file of the same name.
            if self._secret_paths and self._secret_paths.reason(posixpath.join(folder, *parts)):
                break
        return ""

    @cached_property
    def _note_paths(self) -> _PathIndex:
        files = [note.path for note in self._notes.values() if not note.section]
        folders = [(folder_of(path) or ".", path) for path in files if is_index(path)]
        stems = [(path.rpartition(".")[0], path) for path in files]
        index = _index_paths(folders + stems)
        for name, candidates in self._by_name.items():
            index.by_ending.setdefault(loose(name), candidates)
        return index

    @cached_property
    def _folder_paths(self) -> _PathIndex:
        folders = folders_holding(note.path for note in self._notes.values())
        return _index_paths([(folder, f"{folder}/") for folder in sorted(folders)])

    @cached_property
    def _attachment_paths(self) -> _PathIndex:
        return _index_paths([(path, path) for path in self._attachments])


def _index_paths(entries: list[tuple[str, str]]) -> _PathIndex:
    """Indexes files, each given as the path that links use and its real path."""
    by_ending: dict[str, Candidates] = {}
    for name, path in entries:
        for rank, spell in enumerate(_SPELLINGS):
            parts = [spell(part) for part in name.split("/")]
            for start in range(len(parts)):
                by_ending.setdefault("/".join(parts[start:]), Candidates()).add(rank, path)
    return _PathIndex({fold(name): path for name, path in entries}, by_ending)
