"""Writes values, lists and tables as prose."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.foreign import without_foreign_code
from journal.prose import story
from journal.prose.markup import escape_html
from journal.prose.render import render_story
from journal.prose.story import WHOLE, Anchor, EmbedSlot, LinkSlot, Marker, Part, Prose, Slot
from journal.queries.facts import Snippet
from journal.queries.limits import MAX_RESULT, OverLimit
from journal.queries.values import File, Link, Row, Value, as_text, id_of
from journal.source.mapped_text import MappedText

_PLAIN = LazyRegex(r"(?:[^\W_]|[ ,;!?()/%+]|[.:](?= |$)|(?<=\w)-(?=\w))*+")  # Markdown would change none of it.
_STARTS_A_BLOCK = LazyRegex(r"(?:\d+(?=[.)](?: |$)))|(?=[-+*] |#+ |>|```|~~~|[-*_ ]{3,}$|\[[^\[\]]*\]:|!!!|\?\?\?)")
_LINK_START = LinkSlot({"href": ""})
_TICKS = {True: "✓", False: "✗"}
_MOST_COLUMNS_ON_A_PHONE = 3
_LONGEST_IN_LINE = 40  # A list with a longer item than this has a line for each.
# These sizes, in bytes, keep a page with a long result under 150 kB.
_WHOLE_RESULT_SIZE = 100_000  # A result that is no larger stays in one piece.
_FIRST_PAGE_SIZE = 30_000
_FURTHER_PAGE_SIZE = 80_000
_LINK_SIZE = 25  # A link takes about this many bytes besides its words and its target.


_Destination = tuple[story.LinkKind, str, str, bool]  # These are the first four fields of a link.


class _Line(NamedTuple):
    pieces: list[tuple[Part, _Destination | None]]  # A part that is a link comes with where it leads.
    words: str
    size: int


class ValueWriter:
    """Gathers parts, links and plain text, as a story has them."""

    def __init__(self, line: int = 1) -> None:
        self._line = line  # The value stands on this line of its file.
        self._links: list[story.Link] = []
        self._repeats: dict[_Destination, LinkSlot] = {}  # A link that has been made before uses the same slot again.
        self._parts: list[Part] = []
        self._fragment: list[str] = []
        self._words: list[str] = []
        self._size = 0
        self._links_size = 0
        self.row_ends: list[int] = []  # A page would take about this many bytes up to the end of each row.

    def finish(self) -> Snippet:
        anchor = Anchor(0, self._end_fragment(), self._size)
        return Snippet(Prose(self._parts, ""), anchor, tuple(self._links))

    def plain_text(self) -> str:
        return "".join(self._words).strip()

    def _end_fragment(self) -> int:
        """Makes a part of the HTML since the last one, and returns the index that the next part will have."""
        if self._fragment:
            self._parts.append("".join(self._fragment))
            self._fragment = []
        return len(self._parts)

    def _html(self, html: str) -> None:
        self._fragment.append(html)
        self._size += len(html)

    def _text(self, words: str) -> None:
        self._words.append(words)
        self._html(escape_html(words))

    def _slot(self, slot: Slot) -> None:
        self._end_fragment()
        self._parts.append(slot)

    def value(self, value: Value) -> None:
        kind = type(value)
        if kind is Link:
            self._link(value)
        elif kind is str:
            self._markdown(value)
        elif kind is list:
            self._list([item for item in value if not is_nothing(item)])
        elif kind is Row:
            self.value(id_of(value))
        elif kind is File:
            self.value(value["link"])
        elif kind is dict:
            self._list([f"{key}: {as_text(item)}" for key, item in value.items() if not is_nothing(item)])
        elif kind is bool:
            self._html(_TICKS[value])
        elif value is not None:
            self._text(as_text(value))

    def result_list(self, rows: Sequence[Sequence[Value]]) -> None:
        self._html('<ul class="query">\n')
        for first, *rest in rows:
            self._html("<li>")
            self.value(first)
            for value in rest:
                if not is_nothing(first) and not is_nothing(value):
                    self._text(": ")
                self.value(value)
            self._end_row("</li>\n")
        self._html("</ul>\n")

    def result_table(self, headers: Sequence[str | None], rows: Sequence[Sequence[Value]]) -> None:
        # On a phone, each row of a wide table becomes a block whose cells carry their own labels.
        is_wide = len(headers) > _MOST_COLUMNS_ON_A_PHONE
        cell_tags = [_labelled_cell(header) if is_wide else "<td>" for header in headers]
        cell_tags[0] = "<td>"
        classes = "table-wrap stacking" if is_wide else "table-wrap"
        self._html(f'<div class="{classes}" tabindex="0"><table class="query">\n<thead><tr>')
        for header in headers:
            self._html('<th scope="col">' if header != "" else "<td>")
            if header is None:
                self._slot(Marker.NAME_HEADER)
            else:
                self.value(header)
            self._html("</th>" if header != "" else "</td>")
        self._html("</tr></thead>\n<tbody>\n")
        for row in rows:
            self._html("<tr>")
            for value, cell_tag in zip(row, cell_tags, strict=True):
                self._html(cell_tag)
                self.value(value)
                self._html("</td>")
            self._end_row("</tr>\n")
        self._html("</tbody></table></div>\n")

    def _end_row(self, closing_tag: str) -> None:
        self._html(closing_tag)
        self.row_ends.append(self._size + self._links_size)
        if self._size > MAX_RESULT:
            raise OverLimit(f"{MAX_RESULT:,} characters in a result")

    def _list(self, items: list[Value]) -> None:
        is_long = any(type(item) is str and len(item) > _LONGEST_IN_LINE for item in items)
        if is_long and len(items) > 1:
            self._html("<ul>")
            for item in items:
                self._html("<li>")
                self.value(item)
                self._html("</li>")
                self._words.append(" ")
            self._html("</ul>")
            return
        for index, item in enumerate(items):
            if index:
                self._text(", ")
            self.value(item)

    def _link(self, link: Link) -> None:
        name, _, heading = link.target.partition("#")
        if link.is_embed or (heading and not name.startswith("/")):
            self._markdown(as_text(link))
        else:
            self._simple_link(f"/{link.path}" if link.path else name, link.name)

    def _simple_link(self, target: str, label: str) -> None:
        self._add_link(_LINK_START, ("link", target, "", False))
        self._text(label)
        self._slot(Marker.LINK_END)

    def _markdown(self, text: str) -> None:
        for index, line in enumerate(line.strip() for line in text.strip().splitlines()):
            if index:
                self._html("<br>")
                self._words.append(" ")
            self._add_line(_read_line(line))

    def _add_link(self, slot: Slot, destination: _Destination) -> None:
        _, target, fragment, _ = destination
        self._links_size += _LINK_SIZE + len(target) + len(fragment)
        index = self._end_fragment()
        if slot == _LINK_START:
            if repeat := self._repeats.get(destination):
                self._parts.append(repeat)
                return
            self._repeats[destination] = LinkSlot(_LINK_START.attributes, index)
        self._links.append(story.Link(*destination, index, self._line, 1, ""))
        self._parts.append(slot)

    def _add_line(self, line: _Line) -> None:
        for part, destination in line.pieces:
            if isinstance(part, str):
                self._fragment.append(part)
            elif destination:
                self._add_link(part, destination)
            else:
                self._slot(part)
        self._size += line.size
        self._words.append(line.words)


def write_result(headers: Sequence[str | None] | None, rows: Sequence[Sequence[Value]]) -> Snippet | None:
    """Returns a table, or without headers a list. With no row that holds anything, there is no result."""
    rows = [row for row in rows if not all(map(is_nothing, row))]
    if not rows:
        return None
    whole = _written(headers, rows)
    if whole.row_ends[-1] <= _WHOLE_RESULT_SIZE:
        return whole.finish()
    first, *further = (_written(headers, page).finish() for page in _pages_of(rows, whole.row_ends))
    return first._replace(further=tuple(further))


def _written(headers: Sequence[str | None] | None, rows: Sequence[Sequence[Value]]) -> ValueWriter:
    writer = ValueWriter()
    if headers is None:
        writer.result_list(rows)
    else:
        writer.result_table(headers, rows)
    return writer


def _pages_of(rows: Sequence[Sequence[Value]], row_ends: list[int]) -> list[list[Sequence[Value]]]:
    """Cuts rows into pages, each of which has at least one."""
    pages: list[list[Sequence[Value]]] = [[]]
    page_end = _FIRST_PAGE_SIZE
    row_start = 0
    for row, row_end in zip(rows, row_ends, strict=True):
        if row_end > page_end and pages[-1]:
            pages.append([])
            page_end = row_start + _FURTHER_PAGE_SIZE
        pages[-1].append(row)
        row_start = row_end
    return pages


def _labelled_cell(header: str | None) -> str:
    return f'<td data-label="{escape_html(_read_line(header).words)}">' if header else "<td>"


def is_nothing(value: Value) -> bool:
    if type(value) is list:
        return all(map(is_nothing, value))
    return value is None or value in ("", {})


@lru_cache(maxsize=8192)
def _read_line(line: str) -> _Line:
    """Renders one line of Markdown as words within a line, without a paragraph around them."""
    if _PLAIN.fullmatch(line):
        return _Line([(line, None)], line, len(line))
    line = without_foreign_code(line).strip()
    if block := _STARTS_A_BLOCK.match(line):
        line = f"{block[0]}\\{line[block.end() :]}"
    rendered, prose = render_story(MappedText.of(line), "", [], False)
    parts = [part._replace(paragraph="none") if isinstance(part, EmbedSlot) else part for part in prose.parts]
    if parts and isinstance(parts[0], str) and parts[0].startswith("<p>"):
        parts[0] = parts[0].removeprefix("<p>")
        parts[-1] = str(parts[-1]).removesuffix("</p>\n")
    elif parts[-1:] == ["\n"]:
        parts.pop()
    links = {link.part: (link.kind, link.target, link.fragment, link.wants_heading) for link in rendered.links}
    pieces = [(part, links.get(index)) for index, part in enumerate(parts)]
    return _Line(pieces, prose.text, rendered.anchors[WHOLE].size)
