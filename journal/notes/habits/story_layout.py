"""Finds the lines and the tables of a story whose secrets are cut."""

import textwrap
from bisect import bisect_right

from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import TABBED_LIST, parse_blocks, row_starts
from journal.notes.foreign import translate_foreign_code
from journal.notes.habits.html_tables import HtmlTable, find_html_tables
from journal.notes.habits.layout import Layout, Line, Table
from journal.notes.habits.plain_text import LINE_BREAK, plain_text, without_unread_elements
from journal.source.mapped_text import MappedText

_FIELD_MARK = "\ufdd0"  # No note holds this character.
_CALLOUT_KIND = LazyRegex(r"\A\[![^\[\]\n]*+\][-+]? *")
_MAX_DEPTH = 3  # Markdown may stand this deep in code blocks that stand in one another.


def find_layout(story: MappedText) -> Layout:
    """Returns a story's lines and tables. Code is left out, and so is whatever the page would not show."""
    # Dataview's `(key:: value)` is shown as its value alone, but a pattern needs it as typed.
    shown = translate_foreign_code(story._replace(text=story.text.replace("::", _FIELD_MARK)), lambda key: "")
    layout = Layout([], [])
    _add_blocks(layout, shown._replace(text=shown.text.replace(_FIELD_MARK, "::")), depth=0)
    return layout


def _add_blocks(layout: Layout, source: MappedText, depth: int) -> None:
    tokens = parse_blocks(source.text)
    rows = source.text.split("\n")
    html_end = open_items = 0
    for index, token in enumerate(tokens):
        if token.tag == "li":
            open_items += token.nesting
        first, end = token.map or (0, 0)
        if not token.map or first < html_end:
            continue
        if token.type == "table_open":
            _add_table(layout, source, tokens, index)
        elif token.type == "html_block":
            html_end = _end_of_html(rows, first, end)
            html = token.content if html_end == end else "\n".join(rows[first:html_end])
            _add_html(layout, MappedText(html, source.lines[first:html_end]), open_items)
        elif token.type == "inline" and tokens[index - 1].tag not in ("td", "th"):
            text = _lead(tokens, index) + _CALLOUT_KIND.sub("", token.content)
            _add_html(layout, MappedText(text, source.lines[first:end] or [source.line(first)]), open_items)
        elif depth < _MAX_DEPTH and (inner := _markdown_in_code(token, source, rows)):
            _add_blocks(layout, inner, depth + 1)


def _lead(tokens: list[Token], index: int) -> str:
    """Returns the marks that start a heading or a list's item, in one spelling."""
    opening = tokens[index - 1]
    if opening.type == "heading_open":
        return "#" * int(opening.tag[1]) + " "
    return "- " if index > 1 and tokens[index - 2].type == "list_item_open" else ""


def _markdown_in_code(token: Token, source: MappedText, rows: list[str]) -> MappedText | None:
    """Returns what a block holds that is code to Markdown, but is shown as a callout or a list."""
    first, end = token.map or (0, 0)
    if token.type == "fence" and token.info.strip().lower().startswith("ad-") and token.content:
        return MappedText(textwrap.dedent(token.content), source.lines[first + 1 : end + 1])
    if token.type == "code_block" and TABBED_LIST.match(rows[first]):
        return MappedText(token.content, source.lines[first : end + 1])
    return None


def _end_of_html(rows: list[str], first: int, end: int) -> int:
    """Returns the row after a block of HTML. A blank line ends one for Markdown, but a table in it goes on."""
    html = "\n".join(rows[first:end]).lower()
    if html.rfind("<table") <= html.rfind("</table"):
        return end
    for index in range(end, len(rows)):
        row = rows[index].lower()
        if "</table" in row:
            return index + 1
        if "<table" in row:
            break
    return end


def _add_table(layout: Layout, source: MappedText, tokens: list[Token], index: int) -> None:
    rows: list[tuple[int, list[str]]] = []
    while tokens[index].type != "table_close":
        token = tokens[index]
        if token.type == "tr_open" and token.map:
            rows.append((source.line(token.map[0]), []))
        elif token.type == "inline":
            _, cells = rows[-1]
            cells.append(plain_text(token.content))
        index += 1
    header, *others = [layout.add_row(number, cells) for number, cells in rows]
    layout.tables.append(Table(layout.lines[header].cells, others))


def _add_html(layout: Layout, source: MappedText, open_items: int) -> None:
    """Adds text that may hold tables in HTML."""
    if "<table" not in source.text.lower():
        _add_lines(layout, source, 0, source.text, open_items)
        return
    text = without_unread_elements(source.text)
    starts = row_starts(text.split("\n"))
    done = 0
    for table in find_html_tables(text):
        _add_lines(layout, source, bisect_right(starts, done) - 1, text[done : table.start], open_items)
        _add_html_table(layout, table, [source.line(bisect_right(starts, row.start) - 1) for row in table.rows])
        done = table.end
    _add_lines(layout, source, bisect_right(starts, done) - 1, text[done:], open_items)


def _add_html_table(layout: Layout, table: HtmlTable, numbers: list[int]) -> None:
    rows = [
        layout.add_row(number, [plain_text(cell) for cell in row.cells])
        for number, row in zip(numbers, table.rows, strict=True)
    ]
    if rows:
        # A title may stand in a row above the headers.
        header = next((position for position, row in enumerate(table.rows[:2]) if row.has_headers), 0)
        layout.tables.append(Table(layout.lines[rows[header]].cells, rows[header + 1 :]))


def _add_lines(layout: Layout, source: MappedText, first_row: int, markdown: str, open_items: int) -> None:
    for row, text in enumerate(plain_text(markdown).split("\n"), first_row):
        for part in text.split(LINE_BREAK):
            if part.strip():
                layout.lines.append(Line(source.line(row), part.strip(), depth=open_items))
