"""Cuts text while keeping track of the line of the file that each of its lines came from."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from journal.problems import Position

Span = tuple[int, int]  # A span has a start and an end.
Edit = tuple[int, int, str]  # An edit has a start, an end and a replacement.


class MappedText(NamedTuple):
    text: str
    lines: Sequence[int]  # Each line of the text has its number in the file here.

    @classmethod
    def of(cls, text: str, first_line: int = 1) -> "MappedText":
        return cls(text, range(first_line, first_line + text.count("\n") + 1))

    def line(self, index: int) -> int:
        """Returns the number in the file of the text's line with this index."""
        return self.lines[min(index, len(self.lines) - 1)]

    def position(self, offset: int) -> Position:
        """Returns the line in the file, and the column, of an offset in the text."""
        return Position(self.line(self.text.count("\n", 0, offset)), offset - self.text.rfind("\n", 0, offset))

    def edited(self, edits: Iterable[Edit]) -> "MappedText":
        """Returns the text with each edit applied. The edits must be in order and must not overlap."""
        pieces: list[str] = []
        lines = [self.lines[0]]
        done = index = 0
        line_is_empty = True
        for start, end, replacement in (*edits, (len(self.text), len(self.text), "")):
            kept = self.text[done:start]
            breaks = kept.count("\n")
            # A line takes its number from the first thing that is kept on it.
            if line_is_empty:
                lines[-1] = self.line(index)
            lines.extend(self.lines[index + 1 : index + 1 + breaks])
            index += breaks
            lines.extend([self.line(index)] * replacement.count("\n"))
            index += self.text.count("\n", start, end)
            if piece := kept + replacement:
                pieces.append(piece)
                line_is_empty = piece.endswith("\n")
            done = end
        return MappedText("".join(pieces), lines)


class Spans:
    """Holds parts of a text, joined where they meet, so that they are quick to look up."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        for start, end in sorted(spans):
            if self._ends and start <= self._ends[-1]:
                self._ends[-1] = max(end, self._ends[-1])
            else:
                self._starts.append(start)
                self._ends.append(end)

    def __iter__(self) -> Iterator[Span]:
        return zip(self._starts, self._ends, strict=True)

    def touches(self, start: int, end: int) -> bool:
        """Tells whether any of the text from start to end is in a span."""
        index = bisect_right(self._ends, start)
        return index < len(self._starts) and self._starts[index] < end

    def gaps(self, start: int, end: int) -> Iterator[Span]:
        """Yields the parts of the text from start to end that are in no span."""
        index = bisect_right(self._ends, start)
        while index < len(self._starts) and self._starts[index] < end:
            if start < self._starts[index]:
                yield start, self._starts[index]
            start = self._ends[index]
            index += 1
        if start < end:
            yield start, end
