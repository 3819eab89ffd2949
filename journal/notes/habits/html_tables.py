"""Finds the tables that a story writes in HTML."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from journal.lazy_regex import LazyRegex

_TAG = LazyRegex(r"<(/?)(table|tr|td|th)(\s[^<>]*+)?>", re.IGNORECASE)
_SPAN = LazyRegex(r"(col|row)span\s*=\s*[\"']?(\d\d?)\b", re.IGNORECASE)


class HtmlRow(NamedTuple):
    start: int
    cells: list[str]  # Each cell is HTML. A cell that spans several rows is in each of them.
    has_headers: bool


class HtmlTable(NamedTuple):
    start: int
    end: int
    rows: list[HtmlRow]


@dataclass
class _Cell:
    html: str
    is_header: bool
    columns: int
    rows: int


@dataclass
class _OpenTable:
    start: int
    rows: list[tuple[int, list[_Cell]]] = field(default_factory=list)


def find_html_tables(text: str) -> list[HtmlTable]:
    """Returns the tables in order. Where one stands inside another, only the inner one is returned."""
    tables = []
    table = None
    tags = list(_TAG.finditer(text))
    for tag, following in zip(tags, [*tags[1:], None], strict=False):
        name = tag[1] + tag[2].lower()
        if name == "table":
            table = _OpenTable(tag.start())
        elif table and name == "/table":
            tables.append(HtmlTable(table.start, tag.end(), _laid_out(table)))
            table = None
        elif table and name == "tr":
            table.rows.append((tag.start(), []))
        elif table and following and name in ("td", "th"):
            if not table.rows:
                table.rows.append((tag.start(), []))
            _, cells = table.rows[-1]
            spans = {way.lower(): int(count) for way, count in _SPAN.compiled.findall(tag[3] or "")}
            html = text[tag.end() : following.start()]
            cells.append(_Cell(html, name == "th", spans.get("col", 1), spans.get("row", 1)))
    return tables


def _laid_out(table: _OpenTable) -> list[HtmlRow]:
    """Returns the rows with each cell in its true column, which cells that span columns or rows would shift."""
    rows = []
    from_above: dict[int, dict[int, str]] = {}  # The keys are rows, and then columns.
    for index, (start, cells) in enumerate(table.rows):
        placed = from_above.pop(index, {})
        column = 0
        for cell in cells:
            while column in placed:
                column += 1
            for offset in range(max(cell.columns, 1)):
                placed[column + offset] = "" if offset else cell.html
                for below in range(index + 1, index + cell.rows):
                    # A number is given once, however many rows it stands beside.
                    is_repeated = not offset and not any(map(str.isdigit, cell.html))
                    from_above.setdefault(below, {})[column + offset] = cell.html if is_repeated else ""
        if placed:
            texts = [placed.get(position, "") for position in range(max(placed) + 1)]
            rows.append(HtmlRow(start, texts, len(cells) > 1 and all(cell.is_header for cell in cells)))
    return rows
