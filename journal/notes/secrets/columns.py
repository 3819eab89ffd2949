"""Finds the columns of a table whose header is a likely sign of secrecy, and the rows whose first cell is one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.cuts import Cut
from journal.notes.secrets.extents import UNLISTED, Layout, doubt_about
from journal.notes.secrets.signs import OwnWords, holds_phrase, is_label

_RULE_UNDER_HEADER = LazyRegex(r"^(?=.*\|)(?=.*-)[ \t>|:-]+$", re.MULTILINE, needs=("-",))
_LINK_OR_BAR = LazyRegex(r"\[\[[^\[\]\n]*\]\]|(?<=\s)\|\|[^|\s](?:[^|\n]*[^|\s])?\|\|(?=\s)|(?<!\\)\|")


class _Cell(NamedTuple):
    start: int
    end: int
    text: str
    is_between_bars: bool


def find_columns(layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields the cuts that take likely secrets out of each table."""
    end = 0
    for rule in layout.matches_in_rows_with("|", _RULE_UNDER_HEADER):
        first = layout.row_at(rule.start()) - 1
        if first < end:
            continue
        end = first + 2
        while end < len(layout.rows) and "|" in layout.rows[end]:
            end += 1
        yield from _in_table(layout, first, end, own)


def _in_table(layout: Layout, first: int, end: int, own: OwnWords) -> Iterator[Cut]:
    header = _cells(layout, first)
    secret = [index for index, cell in enumerate(header) if is_label(cell.text, own) or holds_phrase(cell.text, own)]
    if secret:
        end = max(end, layout.leaf(first).end)  # A line with no bar at all is a row too.
    if secret and len(secret) == len(header):
        yield layout.cut_rows(first, end, "a table", doubt_about(header[0].text, own))
        return
    for row in range(first, end):
        cells = _cells(layout, row)
        if row > first + 1 and 0 not in secret and len(cells) > 1 and is_label(cells[0].text, own):
            cut = layout.cut_rows(row, row + 1, "a table's row", doubt_about(cells[0].text, own), "")
            yield cut._replace(mark="none")
            yield from (Cut(cell.start, cell.end, UNLISTED, mark="inline") for cell in cells)
            continue
        for cell in _secret_cells(cells, secret, len(header)):
            yield _cut_of_cell(cell, row - first, own)
            if cell.is_between_bars:
                yield Cut(cell.end, cell.end + 1, UNLISTED, mark="none")


def _cut_of_cell(cell: _Cell, row_in_table: int, own: OwnWords) -> Cut:
    if row_in_table == 0:
        return Cut(cell.start, cell.end, "a table's column", doubt=doubt_about(cell.text, own), mark="inline")
    is_rule = row_in_table == 1
    return Cut(cell.start, cell.end, UNLISTED, mark="none" if is_rule else "inline")


def _secret_cells(cells: list[_Cell], secret: list[int], width: int) -> list[_Cell]:
    """Returns a row's cells in secret columns. A bar inside a cell shifts the rest, so those in doubt go too."""
    surplus = max(len(cells) - width, 0)
    return [cell for index, cell in enumerate(cells) if any(column <= index <= column + surplus for column in secret)]


def _cells(layout: Layout, row: int) -> list[_Cell]:
    text = layout.rows[row]
    offset = layout.offset(row)
    bars = [match.start() for match in _LINK_OR_BAR.finditer(text) if match[0] == "|"]
    starts = [len(text) - len(text.lstrip(" \t>")), *(bar + 1 for bar in bars)]
    cells = []
    for index, (start, end) in enumerate(zip(starts, [*bars, len(text)], strict=True)):
        is_between_bars = 0 < index < len(bars)
        if is_between_bars or text[start:end].strip():
            cells.append(_Cell(offset + start, offset + end, text[start:end], is_between_bars))
    return cells
