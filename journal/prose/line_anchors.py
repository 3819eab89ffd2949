"""Gives an id to each line of a story that an event was read from, so that a ledger's row can link to it."""

import re

from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.source.mapped_text import MappedText

_BREAKS = ("softbreak", "hardbreak")
_TABLE_ROW = LazyRegex(r"<tr\b", re.IGNORECASE)
_FIRST_WORDS = LazyRegex(r"(?:^|(?<=>))[^<>]*+(?=<|$)(?<=[^\s>])")


def name_lines(tokens: list[Token], source: MappedText, anchors: dict[int, str]) -> None:
    """Puts each anchor on its line's words or its table's row. `anchors` are by the line's number in the file."""
    left = dict(anchors)
    for index, token in enumerate(tokens):
        if token.type == "callout_open" and token.map:
            _wrap(tokens[index + 2], _take(left, source, token.map[0], token.map[0] + 1))
        elif token.type == "tr_open" and token.map:
            for name in _take(left, source, *token.map):
                token.attrs["id"] = name
        elif token.type == "inline" and token.map:
            _name_inline(token, source, left)
        elif token.type == "html_block" and token.map:
            rows = enumerate(token.content.split("\n"), token.map[0])
            token.content = "\n".join(_name_html(html, source, row, token.map[1], left) for row, html in rows)
        elif token.type == "markdown" and token.map:
            _wrap(token, _take(left, source, *token.map), "div")


def _take(left: dict[int, str], source: MappedText, first: int, end: int) -> list[str]:
    """Returns the anchors of these rows of the text, and removes them, since an id must be used only once."""
    lines = (source.line(row) for row in range(first, end))
    return [left.pop(line) for line in lines if line in left]


def _wrap(token: Token, names: list[str], tag: str = "span") -> None:
    token.children = _wrapped(token.children or [], names, tag)


def _wrapped(tokens: list[Token], names: list[str], tag: str = "span") -> list[Token]:
    openings = [Token("anchor_open", tag, 1, attrs={"id": name}) for name in names]
    return [*openings, *tokens, *(Token("anchor_close", tag, -1) for _ in names)]


def _name_inline(inline: Token, source: MappedText, left: dict[int, str]) -> None:
    """Wraps each line by itself, or else the whole paragraph if emphasis or code runs from one line to the next."""
    first, end = inline.map or (0, 0)
    first = max(first, end - inline.content.count("\n") - 1)  # A callout's title has left its first paragraph.
    if not any(source.line(row) in left for row in range(first, end)):
        return
    lines: list[list[Token]] = [[]]
    depth = 0
    for child in inline.children or ():
        depth += child.nesting
        lines[-1].append(child)
        if child.type in _BREAKS and depth == 0:
            lines.append([])
    if len(lines) != end - first:
        _wrap(inline, _take(left, source, first, end))
        return
    inline.children = []
    for row, line in enumerate(lines, first):
        inline.children += _wrapped(line, _take(left, source, row, row + 1))


def _name_html(html: str, source: MappedText, row: int, end: int, left: dict[int, str]) -> str:
    """Returns a line of the GM's HTML, with its anchor on the table's row that starts there, or on its first words."""
    for name in _take(left, source, row, min(row + 1, end)):
        if _TABLE_ROW.search(html):
            return _TABLE_ROW.sub(f'<tr id="{name}" ', html, count=1)
        return _FIRST_WORDS.sub(rf'<span id="{name}">\g<0></span>', html, count=1)
    return html
