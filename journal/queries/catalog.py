"""Gathers all that queries can see of a campaign."""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from journal.hashing import fingerprint
from journal.queries.held_links import with_paths
from journal.queries.syntax import Source
from journal.queries.typed import link_in, typed_value
from journal.queries.values import File, Link, Row, Value, parse_date
from journal.source.files import folder_of
from journal.text import fold, keyword, unlink

_DAY_IN_NAME = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)")
_ON_EVERY_PAGE = ("title", "summary", "aliases", "tags")


class Entry(NamedTuple):
    """Holds what queries can see of one note."""

    id: str
    path: str
    name: str
    title: str
    summary: str
    aliases: tuple[str, ...]
    tags: tuple[str, ...]
    on_page: dict[str, str]  # Its page shows these other keys even without `show`, such as a session's date.
    values_key: str  # This is a hash of its facts' values, which are fetched only if a query reads the note.
    keys: tuple[str, ...]  # These are the keys of the values.
    paths: dict[str, str]  # This says where each link among the values leads, by its target.


Outlinks = dict[str, list[tuple[str, str]]]  # This has the path and the typed target of each link, by the note's id.
ValuesOf = Callable[[str], dict[str, object]]  # It returns the values of a note's facts, given the note's id.


class Catalog(Mapping[str, Row]):
    """Gives the row of each public note, by the note's id."""

    def __init__(
        self, entries: list[Entry], show: tuple[str, ...], outlinks: Callable[[], Outlinks], values_of: ValuesOf
    ) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.with_links = False  # Rows hold who links to whom only if this is set, since that is slow to gather.
        self._always_public = {*_ON_EVERY_PAGE, *map(keyword, show)}
        self._find_outlinks = outlinks
        self._values_of = values_of
        self._rows: dict[str, Row] = {}
        self._keys: dict[str, str] = {}
        self._positions = {entry.id: position for position, entry in enumerate(entries)}

    def __getitem__(self, note_id: str) -> Row:
        if note_id not in self._rows:
            self._rows[note_id] = self.row(self.entries[note_id])
        return self._rows[note_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def position(self, note_id: str) -> int:
        return self._positions[note_id]

    def key_of(self, entry: Entry) -> str:
        if entry.id not in self._keys:
            self._keys[entry.id] = fingerprint(entry)
        return self._keys[entry.id]

    def public_keys(self, entries: list[Entry]) -> set[str]:
        """Returns the keys that a query of these notes may read. No hidden key or secret note has a say in that."""
        return self._always_public.union(*(entry.keys for entry in entries), *(entry.on_page for entry in entries))

    @cached_property
    def all_public_keys(self) -> set[str]:
        return self.public_keys(list(self.entries.values()))

    @cached_property
    def outlinks(self) -> Outlinks:
        return self._find_outlinks()

    def row(self, entry: Entry) -> Row:
        row = Row({key: typed_value(text) for key, text in entry.on_page.items()})
        row.update(title=entry.title, summary=entry.summary or None)
        row.update(aliases=list(entry.aliases) or None, tags=list(entry.tags) or None)
        row.update(with_paths(self._values_of(entry.id), entry.paths))
        row["file"] = self._file(entry, row.get("date"))
        return row

    def _file(self, entry: Entry, date: Value) -> File:
        file = File(name=entry.name, path=entry.id, folder=folder_of(entry.path), ext=entry.path.rpartition(".")[2])
        file.update(link=_link_to(entry), aliases=list(entry.aliases), inlinks=[], outlinks=[])
        file.update(etags=[f"#{tag}" for tag in entry.tags], tags=[f"#{tag}" for tag in _with_parents(entry.tags)])
        if self.with_links:
            file["outlinks"] = [self._link(path, target) for path, target in self.outlinks.get(entry.id, ())]
            file["inlinks"] = [self._link(path, "") for path in self._inlinks.get(entry.id, ())]
        file.linked = {way: frozenset(link.identity for link in file[way]) for way in ("inlinks", "outlinks")}
        # A link that leads nowhere may name a secret note behind its label, so it cannot be listed.
        file["outlinks"] = [link for link in file["outlinks"] if link.path]
        in_name = _DAY_IN_NAME.search(entry.name)
        day = date if isinstance(date, datetime) else in_name and parse_date("-".join(in_name.groups()))
        if day:
            file["day"] = day
        return file

    def _link(self, path: str, target: str) -> Link:
        return self._note_links.get(path) or Link(path, target)

    @cached_property
    def _note_links(self) -> dict[str, Link]:
        return {note_id: _link_to(entry) for note_id, entry in self.entries.items()}

    @cached_property
    def _inlinks(self) -> dict[str, list[str]]:
        """Returns the ids of the notes that link to each path, or to each name that leads nowhere."""
        inlinks: dict[str, list[str]] = {}
        for note_id in self.entries:
            for path, target in self.outlinks[note_id]:
                inlinks.setdefault(Link(path, target).identity, []).append(note_id)
        return inlinks

    @cached_property
    def _tagged(self) -> dict[str, set[str]]:
        tagged: dict[str, set[str]] = {}
        for entry in self.entries.values():
            for tag in _with_parents(entry.tags):
                tagged.setdefault(fold(tag), set()).add(entry.id)
        return tagged

    @cached_property
    def _under(self) -> dict[str, set[str]]:
        """Returns the ids of the notes under each folder, and under each file's path with and without its ending."""
        folders: dict[str, set[str]] = {}
        files: dict[str, set[str]] = {}
        for entry in self.entries.values():
            for folder in _with_parents((folder_of(entry.path),)):
                folders.setdefault(fold(folder), set()).add(entry.id)
            for path in (entry.path, entry.path.rpartition(".")[0]):
                files.setdefault(fold(path), set()).add(entry.id)
        return files | folders | {"": set(self.entries)}

    def pick(self, source: Source, folder: str, resolve: Callable[[str], str]) -> set[str]:
        """Returns the ids of the notes that a FROM picks, in a query that stands in this folder."""
        if source.kind == "tag":
            return self._tagged.get(fold(source.text), set())
        if source.kind == "folder":
            return self._pick_folder(source.text.strip("/ "), folder)
        if source.kind in ("links_to", "linked_from"):
            target = link_in(source.text).target
            identity = Link(resolve(target), target).identity
            if source.kind == "links_to":
                return set(self._inlinks.get(identity, ()))
            return {path for path, _ in self.outlinks.get(identity, ()) if path in self.entries}
        picked, *others = (self.pick(part, folder, resolve) for part in source.parts)
        if source.kind == "not":
            return self.entries.keys() - picked
        for word, other in zip(source.operators, others, strict=True):
            picked = picked & other if word == "and" else picked | other
        return picked

    def _pick_folder(self, typed: str, folder: str) -> set[str]:
        """Returns the notes under a path that starts at the top of the vault, which may not be the notes' top."""
        paths = [typed, *(f"{vault}/{typed}" for vault in _with_parents((folder,)))]
        _, in_content, rest = f"/{typed}/".partition("/content/")
        if in_content:
            paths.append(rest.strip("/"))
        return next((self._under[fold(path)] for path in paths if fold(path) in self._under), set())


def _link_to(entry: Entry) -> Link:
    return Link(entry.id, f"/{entry.id.removesuffix('.md')}", unlink(entry.title))


def _with_parents(paths: tuple[str, ...]) -> list[str]:
    """Returns a name and all those above it: `a`, `a/b` and `a/b/c` for `a/b/c`."""
    split = [path.split("/") for path in paths if path]
    return list(dict.fromkeys("/".join(parts[: end + 1]) for parts in split for end in range(len(parts))))
