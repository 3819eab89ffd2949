"""Finds the sections under secret headings."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import CONTAINERS, Outline, outline, row_starts
from journal.notes.secrets.cuts import SECTION, Cut

HeadingTest = Callable[[str], bool]

_CONTAINERS = LazyRegex(CONTAINERS)
_HEADING = LazyRegex(rf"{CONTAINERS}(?P<hashes>#+)\s+(?P<words>.*)", needs=("#",))
_UNDERLINE = LazyRegex(r"[\s>]*(=+|-+)\s*", needs=("=", "-"))


class TypedHeading(NamedTuple):
    """Describes a line that looks like a heading, whether or not Markdown takes it for one."""

    words: str
    level: int
    underlined: bool


def typed_heading(rows: list[str], index: int) -> TypedHeading | None:
    """Reads a line as a heading, if it looks like one."""
    heading = _HEADING.match(rows[index])
    if heading:
        return TypedHeading(heading["words"], len(heading["hashes"]), underlined=False)
    underline = _UNDERLINE.fullmatch(rows[index + 1]) if index + 1 < len(rows) else None
    if underline:
        level = 1 if underline[1].startswith("=") else 2
        return TypedHeading(_CONTAINERS.sub("", rows[index], count=1), level, underlined=True)
    return None


def find_sections(text: str, is_secret: HeadingTest) -> Iterator[Cut]:
    """Yields a cut for each secret heading, with all that is under it."""
    rows = text.split("\n")
    headings = {index: typed_heading(rows, index) for index in _possible_headings(rows)}
    secret = {index: heading for index, heading in headings.items() if heading and is_secret(heading.words)}
    if not secret:
        return
    starts = row_starts(rows)
    blocks = outline(text)
    end = 0
    for index, heading in secret.items():
        if index >= end:
            end = section_end(rows, blocks, index, heading)
            # A heading inside code takes the closing fence along, so that is put back.
            yield Cut(starts[index], starts[end], SECTION, blocks.closing_fences.get(index, "") + "\n")


def _possible_headings(rows: list[str]) -> list[int]:
    """Returns the index of each line that has a #, or that stands above what may be an underline."""
    pairs = enumerate(pairwise([*rows, ""]))
    return [index for index, (row, below) in pairs if "#" in row or below.rstrip().endswith(("-", "="))]


def section_end(rows: list[str], blocks: Outline, start: int, opening: TypedHeading) -> int:
    """Returns the index of the line that ends a section: the next real heading that is as large, if there is one."""
    own = blocks.headings.get(start)
    depth = own.depth if own else 0
    first = start + 2 if opening.underlined else start + 1
    for index in range(first, len(rows)):
        heading = blocks.headings.get(index)
        if not heading or heading.level > opening.level or heading.depth > depth:
            continue
        # Secret text with a rule right under it is a heading to Markdown, but rarely to its writer.
        if heading.markup.startswith("#") or opening.underlined or _underlines(rows[heading.end - 1], rows[index]):
            return index
    return len(rows)


def _underlines(row: str, words: str) -> bool:
    line = row.strip()
    return line.startswith("===") or (len(line) > 3 and abs(len(line) - len(words)) <= 1)
