"""Finds where a passage ends: at the next heading, or with its list item, quote, paragraph or code block."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import Outline, outline, parse_blocks, row_starts
from journal.notes.fences import is_events_fence
from journal.notes.secrets.cuts import Cut, Doubt
from journal.notes.secrets.sections import TypedHeading, section_end
from journal.notes.secrets.signs import OwnWords, is_own_word

LIKELY_SECRET = Doubt(
    "it looks like a secret",
    "If it is a secret, put it between %% and %%, or list its wording under secret-words in campaign.yaml. "
    "If not, reword it, or list the wording under not-secret.",
)
UNLISTED = ""  # A cut that is only part of another has this kind, so that the GM hears of the two once.
_CONTAINERS = {"list_item_open": "item", "blockquote_open": "quote", "admonition_open": "box"}
_LEAVES = {"paragraph_open": "paragraph", "table_open": "table", "fence": "code", "html_block": "html"}
_LOWEST_LEVEL = 6


class Block(NamedTuple):
    kind: str
    first: int  # This is the index of its first row.
    end: int  # This is the index of the row after its last.


def doubt_about(wording: str, own: OwnWords) -> Doubt | None:
    """Returns the doubt that goes with a sign. One of the GM's `secret-words` leaves none."""
    return None if is_own_word(wording, own) else LIKELY_SECRET


class Layout:
    """Gives a story's rows and blocks. Most stories hold no sign, so it is parsed only when a block is asked for."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def rows(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _starts(self) -> list[int]:
        return row_starts(self.rows)

    @cached_property
    def _outline(self) -> Outline:
        return outline(self.text)

    @cached_property
    def _blocks(self) -> tuple[dict[int, Block], dict[int, Block]]:
        """Returns, by row, the innermost container and the paragraph, table or code."""
        containers: dict[int, Block] = {}
        leaves: dict[int, Block] = {}
        for token in parse_blocks(self.text):
            if token.map and token.type in _CONTAINERS:
                containers.update(dict.fromkeys(range(*token.map), Block(_CONTAINERS[token.type], *token.map)))
            elif token.map and token.type in _LEAVES:
                kind = _LEAVES[token.type]
                if token.info.strip().startswith("ad-"):
                    kind = "fenced callout"
                elif is_events_fence(token.info):
                    kind = "events"
                leaves.update(dict.fromkeys(range(*token.map), Block(kind, *token.map)))
        return containers, leaves

    @cached_property
    def _starts_of_written_rows(self) -> list[int]:
        return [start for start, row in zip(self._starts, self.rows, strict=False) if row]

    def matches_at_row_starts(self, pattern: LazyRegex) -> list[re.Match[str]]:
        """Returns the matches of a pattern that starts with `^`. That is far quicker than searching the whole text."""
        if not pattern.may_match(self.text):
            return []
        match_at = pattern.compiled.match
        return [match for start in self._starts_of_written_rows if (match := match_at(self.text, start))]

    def matches_in_rows_with(self, sign: str, pattern: LazyRegex) -> Iterator[re.Match[str]]:
        """Yields the matches of a pattern that starts with `^`, stays within a row and needs this character there."""
        for start, row in self.rows_with(sign):
            if pattern.may_match(row) and (match := pattern.compiled.match(self.text, start, start + len(row))):
                yield match

    def rows_with(self, sign: str) -> list[tuple[int, str]]:
        """Returns the offset and the text of each row that has this character."""
        if sign not in self.text:
            return []
        return [(start, row) for start, row in zip(self._starts, self.rows, strict=False) if sign in row]

    def row_at(self, offset: int) -> int:
        return min(bisect_right(self._starts, offset), len(self.rows)) - 1

    def offset(self, row: int) -> int:
        """Returns where a row starts, or the end of the text for a row after the last."""
        return self._starts[min(row, len(self.rows))]

    def container(self, row: int) -> Block | None:
        containers, _ = self._blocks
        return containers.get(row)

    def leaf(self, row: int) -> Block:
        _, leaves = self._blocks
        return leaves.get(row, Block("", row, row + 1))

    def next_heading(self, row: int, level: int = _LOWEST_LEVEL) -> int:
        """Returns the row of the next heading of that level or higher that is no deeper in lists and quotes."""
        return section_end(self.rows, self._outline, row, TypedHeading("", level, underlined=False))

    def indented_end(self, row: int, end: int) -> int:
        """Returns `end`, moved past any further rows that are indented deeper than `row`."""
        depth = _indent(self.rows[row])
        for index in range(end, len(self.rows)):
            if self.rows[index].strip(" \t>"):
                if _indent(self.rows[index]) <= depth:
                    break
                end = index + 1
        return end

    def without_blank_end(self, first: int, end: int) -> int:
        """Returns `end`, moved back before the blank rows that part a block from the next."""
        while end > first + 1 and not self.rows[end - 1].strip(" \t>"):
            end -= 1
        return end

    def cut_rows(self, first: int, end: int, kind: str, doubt: Doubt | None, replacement: str = "\n") -> Cut:
        """Returns a cut of whole rows. One that takes the closing fence of its code block puts that back."""
        code = self.leaf(first)
        if code.first < first and code.end <= end:
            replacement = self._outline.closing_fences.get(first, "") + replacement
        return Cut(self.offset(first), self.offset(end), kind, replacement, doubt)


def _indent(row: str) -> int:
    return len(re.split(r"[^ >]", row.expandtabs(4), maxsplit=1)[0])
