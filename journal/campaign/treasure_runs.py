"""Cuts the party's treasure into runs that are small enough for a page."""

from collections.abc import Iterable
from typing import TypeVar

from journal.ledger.accounts import Row
from journal.ledger.results import Hoard, Holding

# The treasure page shows one run of items and two of history. These sizes, in bytes, keep it under 150 kB.
_ITEMS_SIZE = 50_000
_HISTORY_SIZE = 30_000
_MARKUP_SIZE = 300  # This is about what one row or item takes besides its words.

Line = TypeVar("Line", bound=Row | Holding)


def item_runs(hoard: Hoard) -> list[list[Holding]]:
    """Returns the items in runs, with the run of the newest first."""
    return [run[::-1] for run in _runs(reversed(hoard.items), _ITEMS_SIZE)]


def history_runs(hoard: Hoard) -> list[list[Row | Holding]]:
    """Returns the purse's rows and the items parted with. The oldest come first, so a new session moves none."""
    history: list[Row | Holding] = [*hoard.purse, *hoard.parted_with]
    history.sort(key=lambda line: line.session or 0)
    return _runs(history, _HISTORY_SIZE)


def _runs(lines: Iterable[Line], size: int) -> list[list[Line]]:
    runs: list[list[Line]] = []
    used = size
    for line in lines:
        if used >= size:
            runs.append([])
            used = 0
        runs[-1].append(line)
        used += _size_of(line)
    return runs


def _size_of(line: Row | Holding) -> int:
    if isinstance(line, Row):
        words = [line.reason, line.title, line.override, *line.working]
    else:
        words = [line.name, line.note, line.worth, line.holder]
    return _MARKUP_SIZE + len("".join(words).encode(errors="replace"))
