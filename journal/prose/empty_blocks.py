"""Removes the headings, boxes and list items that have nothing to show.

One with no words of its own always goes. One with words, such as a heading, goes only if it held code that is left
out. Secrets are cut long before, so nothing here can tell a place that held one from a place that was always empty.
"""

import re
from bisect import bisect_left
from functools import cached_property

from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.notes.foreign import lines_with_code_left_out
from journal.prose.callouts import TOKENS_IN_A_LINE
from journal.prose.videos import holds_youtube_frame
from journal.source.mapped_text import MappedText

_CONTAINERS = frozenset({"blockquote_open", "callout_open", "bullet_list_open", "ordered_list_open", "list_item_open"})
_CONTAINER_ENDS = frozenset({"blockquote_close", "bullet_list_close", "ordered_list_close", "list_item_close"})
_LINES = frozenset({"paragraph_open", "heading_open", "callout_title_open"})
_UNSHOWN_HTML = LazyRegex(r"\s*<(iframe|script|style|object|svg)\b(?:(?!</\1).)*+</\1>\s*", re.DOTALL | re.IGNORECASE)
# This is all that is left of "**Age:** `=this.age`" when there is no age: emphasis marks, and a label of a few words.
_LEFTOVER = LazyRegex(r"[*_~=\s]*+(?:\w[\w'-]*+(?: [\w'-]++){0,2}[*_]*+:[*_\s]*+)?")


class _Section:
    def __init__(self, level: int, start: int, first_row: int) -> None:
        self.level = level
        self.start = start  # This is the index of its heading among the tokens that are kept.
        self.first_row = first_row
        self.shows_something = False
        self.lost_something = False


class _Container:
    def __init__(self, start: int, opening: Token | None) -> None:
        self.start = start
        self.opening = opening  # The story itself has none.
        self.sections: list[_Section] = []
        self.has_own_title = False
        self.shows_something = False
        self.lost_something = False
        self.items = 0
        self.dropped_an_item = False


def without_empty_blocks(tokens: list[Token], markdown: MappedText, typed: MappedText | None) -> list[Token]:
    """Returns the tokens that have something to show. `typed` is the story before other tools' code was removed."""
    return _BlockFilter(markdown, typed).filter(tokens)


class _BlockFilter:
    def __init__(self, markdown: MappedText, typed: MappedText | None) -> None:
        self._markdown = markdown
        self._typed = typed
        self._kept: list[Token] = []
        self._open = [_Container(0, None)]

    def filter(self, tokens: list[Token]) -> list[Token]:
        index = 0
        while index < len(tokens):
            token = tokens[index]
            if token.type in _LINES:
                self._add_line(tokens[index : index + TOKENS_IN_A_LINE])
                index += TOKENS_IN_A_LINE
                continue
            if token.type == "footnote_block_open":  # Footnotes belong to no section, and keep their numbers.
                break
            if token.type in _CONTAINERS:
                self._open.append(_Container(len(self._kept), token))
                self._kept.append(token)
            elif token.type in _CONTAINER_ENDS:
                self._close_container(token)
            else:
                self._add_block(token)
            index += 1
        self._end_sections(0, len(self._markdown.lines))
        return self._kept + tokens[index:]

    def _add_line(self, line: list[Token]) -> None:
        opening, inline, _ = line
        if opening.type == "callout_title_open":
            self._open[-1].has_own_title = opening.meta["is_own"]
        elif self._is_leftover(opening, inline):
            self._record(lost=bool(inline.content))
            return
        elif opening.type == "heading_open":
            self._start_section(opening, inline)
        else:
            self._record(shown=True)
        self._kept += line

    def _is_leftover(self, opening: Token, inline: Token) -> bool:
        if not inline.content:
            return True
        if opening.type == "heading_open" or inline.content[-1] not in ":*_~=" or not opening.map:
            return False
        return bool(_LEFTOVER.fullmatch(inline.content)) and self._lost_code(*opening.map)

    def _start_section(self, opening: Token, inline: Token) -> None:
        level = int(opening.tag[1])
        first_row, next_row = opening.map or (0, 0)
        self._end_sections(level, first_row)
        self._open[-1].sections.append(_Section(level, len(self._kept), next_row))
        if "[" in inline.content:  # A link or a picture is worth keeping by itself.
            self._record(shown=True)

    def _add_block(self, token: Token) -> None:
        if token.type == "markdown":
            token.children = without_empty_blocks(token.children or [], MappedText.of(""), None)
        if _shows_nothing(token):
            self._record(lost=True)
            return
        self._kept.append(token)
        if token.type != "hr":
            self._record(shown=True)

    def _record(self, shown: bool = False, lost: bool = False) -> None:
        """Records that the innermost section, or failing that the container, shows or has lost something."""
        container = self._open[-1]
        holder = container.sections[-1] if container.sections else container
        holder.shows_something |= shown
        holder.lost_something |= lost

    def _end_sections(self, level: int, end_row: int) -> None:
        sections = self._open[-1].sections
        while sections and sections[-1].level >= level:
            section = sections.pop()
            if not section.shows_something and self._has_lost(section, section.first_row, end_row):
                del self._kept[section.start :]
                self._record(lost=True)
            else:
                self._record(shown=True)

    def _close_container(self, closing: Token) -> None:
        container = self._open[-1]
        opening = container.opening or closing
        first_row, end_row = opening.map or (0, 0)
        self._end_sections(0, end_row)
        self._open.pop()
        # Code in a callout's title, such as an icon, is no loss of its body.
        body_row = first_row + 1 if container.has_own_title else first_row
        lost = not container.shows_something and self._has_lost(container, body_row, end_row)
        has_words = container.has_own_title or "checked" in opening.meta
        has_rule = self._kept[-1].type == "hr"
        is_kept = container.shows_something or ((has_words or has_rule) and not lost)
        if opening.type == "list_item_open":
            self._count_item(opening, is_kept)
        if is_kept:
            self._kept.append(closing)
        else:
            del self._kept[container.start :]
        self._record(shown=is_kept, lost=lost)

    def _count_item(self, item: Token, is_kept: bool) -> None:
        """Gives an item its number if one before it has gone, since a roll on a table must find the same entry."""
        parent = self._open[-1]
        if is_kept and parent.dropped_an_item and parent.opening and parent.opening.type == "ordered_list_open":
            item.attrs["value"] = int(parent.opening.attrs.get("start", 1)) + parent.items
        parent.items += 1
        parent.dropped_an_item = not is_kept

    def _has_lost(self, holder: _Section | _Container, first_row: int, end_row: int) -> bool:
        return holder.lost_something or self._lost_code(first_row, end_row)

    def _lost_code(self, first_row: int, end_row: int) -> bool:
        """Tells whether other tools' code was removed from these rows."""
        if not end_row:  # The block has no rows of its own.
            return False
        lines = self._lines_with_code
        # Where code of several lines was removed, the row that is left has the number of the last of them.
        first_line = self._markdown.line(first_row - 1) + 1 if first_row else 0
        index = bisect_left(lines, first_line)
        if index == len(lines):
            return False
        return end_row >= len(self._markdown.lines) or lines[index] < self._markdown.line(end_row)

    @cached_property
    def _lines_with_code(self) -> list[int]:
        return lines_with_code_left_out(self._typed) if self._typed else []


def _shows_nothing(token: Token) -> bool:
    if token.type == "html_block":
        return bool(_UNSHOWN_HTML.fullmatch(token.content)) and not holds_youtube_frame(token.content)
    return token.type == "left_out" or (token.type == "markdown" and not token.children)
