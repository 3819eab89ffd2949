"""Defines a cut, and makes two texts from cuts: the players' without them, and the GM's with them marked."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import Literal, NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.fences import FENCE_AFTER_BULLETS, FENCE_SIGNS
from journal.source.mapped_text import Edit, MappedText, Span, Spans

# These are Unicode's noncharacters. They mark secrets in the GM's view, and no note may hold them.
_EACH_MARK = ("\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3")
INLINE_OPEN, INLINE_CLOSE, BLOCK_OPEN, BLOCK_CLOSE = _EACH_MARK
MARKS = LazyRegex("|".join(_EACH_MARK), needs=_EACH_MARK)

COMMENT = "a comment"
SECTION = "a section"

_FENCE = LazyRegex(f"{FENCE_AFTER_BULLETS}(.*)", re.MULTILINE, needs=FENCE_SIGNS)
_CELL_BORDER = LazyRegex(r"(?<!\\)\|")
_LINE_END = LazyRegex(r"[ \t]*$", re.MULTILINE)


class Doubt(NamedTuple):
    """Says why a cut is only a guess, and how the GM can settle it. Both are fixed words, which quote no secret."""

    cause: str
    hint: str


class Cut(NamedTuple):
    """Describes a part of a text that players do not get."""

    start: int
    end: int
    kind: str  # `check --secrets` calls it this, such as "a comment". A further piece of a passage has no kind.
    replacement: str = ""  # Players get this in its place, to keep the Markdown around it whole.
    doubt: Doubt | None = None
    mark: Literal["inline", "block", "none"] = "block"  # This is how the GM's view shows it.
    words: Span | None = None  # If this is set, the GM's view keeps only this part of it.
    for_names: tuple[str, ...] = ()  # It is for these readers, as in `[!secret|for Cy]`.
    # `CutStory` works out the rest.
    line: int = 0
    last_line: int = 0
    holds_events: bool = False


class CutStory(NamedTuple):
    """Holds a text as it was typed, its cuts, and what they leave for players."""

    source: MappedText
    cuts: tuple[Cut, ...]  # Their offsets are in the source. One may lie inside another.
    public: MappedText

    @classmethod
    def of(cls, source: MappedText, cuts: Iterable[Cut] = ()) -> "CutStory":
        """Returns the source with these cuts made."""
        ordered = sorted(cuts, key=lambda cut: (cut.start, -cut.end))
        if not ordered:
            return cls(source, (), source)
        breaks = [found.start() for found in re.finditer("\n", source.text)]
        placed = []
        for cut in ordered:
            line = source.line(bisect_left(breaks, cut.start))
            last_line = source.line(bisect_left(breaks, cut.end - 1))
            placed.append(cut._replace(line=line, last_line=last_line))
        return cls(source, tuple(placed), source.edited(_removals(placed)))

    def without(self, cuts: Iterable[Cut]) -> "CutStory":
        """Makes further cuts, whose offsets are in the public text. They may overlap, and come in any order."""
        found = list(cuts)
        if not found:
            return self
        events = event_spans(self.public.text)
        origin = _Origin(_removals(self.cuts))
        further = [origin.of(cut)._replace(holds_events=events.touches(cut.start, cut.end)) for cut in found]
        return CutStory.of(self.source, [*self.cuts, *further])

    def marked(self) -> MappedText:
        """Returns the GM's text, in which each secret stands between marks."""
        edits = [edit for cut in self.cuts for edit in _marks(cut, self.source.text)]
        apart: list[Edit] = []
        done = 0
        for start, end, mark in sorted(edits, key=lambda edit: edit[:2]):
            apart.append((max(start, done), max(end, done), mark))
            done = max(end, done)
        return self.source.edited(apart)


def event_spans(text: str) -> Spans:
    """Finds what looks like a block of events, from its fence to the next, even where Markdown would see none."""
    fences = list(_FENCE.finditer(text))
    ends = [*(fence.start() for fence in fences[1:]), len(text)]
    blocks = zip(fences, ends, strict=False)
    return Spans((fence.start(), end) for fence, end in blocks if re.search(r"(?i)\bevents\b", fence[1]))


def _removals(cuts: Iterable[Cut]) -> list[Edit]:
    """Turns cuts that are in order into edits that do not overlap."""
    edits: list[Edit] = []
    done = 0
    for cut in cuts:
        if cut.end > done:
            edits.append((max(cut.start, done), cut.end, cut.replacement))
            done = cut.end
    return edits


def _marks(cut: Cut, text: str) -> list[Edit]:
    if cut.mark == "none":
        return []
    start, end = cut.words or (cut.start, cut.end)
    if cut.mark == "inline":
        # A comment alone on its line was cut with that line's indent and end, which the GM's view needs.
        before, after = text[cut.start : start], text[end : cut.end]
        indent, line_end = before.removesuffix(before.lstrip()), after.removeprefix(after.rstrip())
        marks = [(cut.start, start, indent + INLINE_OPEN), (end, cut.end, INLINE_CLOSE + line_end)]
        return marks + _kept_in_its_cell(cut, text)
    return [(cut.start, start, f"\n\n{BLOCK_OPEN}\n\n"), (end, cut.end, f"\n\n{BLOCK_CLOSE}\n\n")]


def _kept_in_its_cell(cut: Cut, text: str) -> list[Edit]:
    """Returns the edits that keep a comment in a table within one cell, since a row loses any cells too many."""
    line_start = text.rfind("\n", 0, cut.start) + 1
    before = text[line_start : cut.start].rstrip()
    row = before or text[text.rfind("\n", 0, max(line_start - 1, 0)) + 1 : line_start]
    if not row.lstrip(" \t>").startswith("|"):
        return []
    edits = [(bar.start(), bar.start(), "\\") for bar in _CELL_BORDER.compiled.finditer(text, cut.start, cut.end)]
    if before.endswith("|") and _LINE_END.compiled.match(text, cut.end):
        last_border = line_start + len(before) - 1
        edits.append((last_border, last_border + 1, " "))
    return edits


class _Origin:
    """Finds where a part of an edited text stood before the edits."""

    def __init__(self, edits: list[Edit]) -> None:
        # These are the stretches that were kept: where each now starts, and its span in the source.
        self._starts = [0]
        self._sources = [0]
        self._lengths = []
        for start, end, replacement in edits:
            self._lengths.append(start - self._sources[-1])
            self._starts.append(self._starts[-1] + self._lengths[-1] + len(replacement))
            self._sources.append(end)

    def of(self, cut: Cut) -> Cut:
        words = None
        if cut.words:
            start, end = cut.words
            words = self._start(start), self._end(end)
        return cut._replace(start=self._start(cut.start), end=self._end(cut.end), words=words)

    def _start(self, offset: int) -> int:
        index = bisect_right(self._starts, offset) - 1
        into = offset - self._starts[index]
        if index < len(self._lengths):
            into = min(into, self._lengths[index])
        return self._sources[index] + into

    def _end(self, offset: int) -> int:
        index = max(bisect_left(self._starts, offset) - 1, 0)
        into = offset - self._starts[index]
        if index < len(self._lengths) and into > self._lengths[index]:
            return self._sources[index + 1]
        return self._sources[index] + into
