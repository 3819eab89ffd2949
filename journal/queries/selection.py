"""Picks the notes that a FROM names."""

from collections.abc import Callable
from functools import cached_property

from journal.hashing import fingerprint
from journal.queries.catalog import Catalog
from journal.queries.values import Row

Resolve = Callable[[str], str]  # It returns the id or path that a link's target leads to, or "".


class Selection:
    """Holds some public notes and the rows that clauses made of them, so that queries which start alike share work."""

    def __init__(self, catalog: Catalog, note_ids: frozenset[str]) -> None:
        self._catalog = catalog
        self._entries = [catalog.entries[note_id] for note_id in sorted(note_ids, key=catalog.position)]
        self.key = fingerprint([catalog.key_of(entry) for entry in self._entries])
        # Each run of clauses has its rows, and the steps that it took.
        self.after: dict[tuple[str, ...], tuple[list[Row], int]] = {}

    @cached_property
    def rows(self) -> list[Row]:
        return [self._catalog[entry.id] for entry in self._entries]

    @cached_property
    def public_keys(self) -> set[str]:
        return self._catalog.public_keys(self._entries)
