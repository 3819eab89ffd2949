"""Finds the headings that name sessions in one note, and splits the note at them. Its secrets are already cut."""

from bisect import bisect_right
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import outline
from journal.notes.numbering import HAS_SESSION_WORD, Number, session_named
from journal.notes.secrets.cuts import BLOCK_CLOSE, BLOCK_OPEN, INLINE_CLOSE, INLINE_OPEN, MARKS
from journal.source.mapped_text import MappedText
from journal.text import fold, slug, unlink

_RULE = LazyRegex(r" {0,3}(?:-{3,}|_{3,}|\*{3,}) *")
_UNDERLINE = LazyRegex(r"(?:=+|-+)\s*")
_HASHES = LazyRegex(r"^ *#+ *| +#+ *$")
_DEFINITION = LazyRegex(r" {0,3}\[([^\[\]]+)\]:")
_IN_BRACKETS = LazyRegex(r"\[([^\[\]\n]+)\]")


class _Heading(NamedTuple):
    row: int
    end: int  # This is the row after it.
    level: int
    markdown: str
    number: Number | None  # This is the number of the session that it starts, if it starts one.
    is_secret: bool  # Only the GM's view has such a heading.


class SessionText(NamedTuple):
    """Holds one session of a note that holds many."""

    name: str  # It is like `session-12`, and is unique in its note.
    heading: str  # It is Markdown, without its # signs.
    line: int
    number: Number
    is_secret: bool
    story: MappedText
    markdown: MappedText


class SplitNote(NamedTuple):
    story: MappedText  # This is the text outside the sessions.
    markdown: MappedText
    sessions: list[SessionText]


def count_public_sessions(markdown: str) -> int:
    """Counts the sessions that players would get if the note were split."""
    rows = markdown.split("\n")
    underlined = [above for above, row in pairwise(rows) if row.startswith(("=", "-")) and _UNDERLINE.fullmatch(row)]
    may_be_headings = [row for row in rows if "#" in row[:4]] + underlined
    if not any(HAS_SESSION_WORD.search(row[:250]) for row in may_be_headings):
        return 0
    rows = rows[: _end_of_session_headings(rows)]
    return sum(1 for heading in _headings(rows, _secret_depths(rows)) if heading.number and not heading.is_secret)


def _end_of_session_headings(rows: list[str]) -> int:
    """Returns the first blank row below all that may be a session's heading. The rest need not be parsed.

    What follows a blank row never changes how Markdown reads the rows above it.
    """
    end = len(rows)
    for index in reversed(range(len(rows))):
        row = rows[index]
        is_underline = index > 0 and row.lstrip(" ").startswith(("=", "-")) and _UNDERLINE.fullmatch(row.lstrip(" "))
        if not row:
            end = index
        elif (is_underline and rows[index - 1]) or ("#" in row[:4] and _session_in(_words_of_heading(row))):
            break
    return end


def _words_of_heading(row: str) -> str:
    return _HASHES.sub("", row)


def _session_in(words: str) -> Number | None:
    return session_named(unlink(MARKS.sub("", words)))


def split_sessions(story: MappedText, markdown: MappedText) -> SplitNote:
    """Splits a story as typed, and the same as Markdown, at the headings of the latter."""
    rows = markdown.text.split("\n")
    depths = _secret_depths(rows)
    headings = _headings(rows, depths)
    owners = _owners(headings, depths)
    starts = [heading for heading in headings if heading.number]
    own_rows: dict[_Heading | None, list[int]] = {owner: [] for owner in (None, *starts)}
    story_rows: dict[_Heading | None, list[int]] = {owner: [] for owner in (None, *starts)}
    for row, owner in enumerate(owners):
        if not owner or row >= owner.end:
            own_rows[owner].append(row)
    for row, line in enumerate(story.lines):
        story_rows[owners[max(bisect_right(markdown.lines, line) - 1, 0)]].append(row)

    for heading in starts:
        own_rows[heading] = _without_outer_rules(own_rows[heading], rows)

    typed_rows = story.text.split("\n")
    definitions = _definitions(rows)

    def texts(owner: _Heading | None) -> tuple[MappedText, MappedText]:
        with_definitions = _with_definitions(own_rows[owner], rows, definitions)
        return _part(story, typed_rows, story_rows[owner]), _part(markdown, rows, with_definitions)

    sessions = []
    for heading, name in _names(starts).items():
        assert heading.number
        line = markdown.line(heading.row)
        sessions.append(SessionText(name, heading.markdown, line, heading.number, heading.is_secret, *texts(heading)))
    return SplitNote(*texts(None), sessions)


def _without_outer_rules(own: list[int], rows: list[str]) -> list[int]:
    """Returns a session's rows without a rule at either end, which only parted it from the others."""
    written = [row for row in own if rows[row].strip()]
    rules = {row for row in written[:1] + written[-1:] if _RULE.fullmatch(rows[row])}
    # Right under a line of text, dashes make that line a heading.
    return [row for row in own if row not in rules or (row != own[0] and rows[row - 1].strip())]


def _secret_depths(rows: list[str]) -> list[int]:
    """Returns how many of the marks that surround secrets in the GM's view are open all through each row."""
    depths = []
    depth = 0
    for row in rows:
        before = depth
        depth += row.count(BLOCK_OPEN) + row.count(INLINE_OPEN) - row.count(BLOCK_CLOSE) - row.count(INLINE_CLOSE)
        depths.append(min(before, depth))
    return depths


def _headings(rows: list[str], depths: list[int]) -> list[_Heading]:
    """Returns the headings that are outside lists, quotes and code."""
    headings = []
    for row, real in outline("\n".join(rows)).headings.items():
        if real.depth == 0:
            words = _words_of_heading(rows[row])
            headings.append(_Heading(row, real.end, real.level, words, _session_in(words), depths[row] > 0))
    not_starts = _only_mentions([heading for heading in headings if heading.number])
    return [heading._replace(number=None) if heading in not_starts else heading for heading in headings]


def _only_mentions(named: list[_Heading]) -> set[_Heading]:
    """Returns headings such as `Sessions 1-10` over those sessions, and `Session 3 recap` under session 4."""
    mentions = set()
    largest: dict[tuple[int, ...], int] = {}
    for heading, following in zip(named, [*named[1:], None], strict=False):
        assert heading.number
        is_range = heading.number.last != heading.number.order[0]
        if is_range and following and following.level > heading.level:
            mentions.add(heading)
        elif not heading.is_secret:
            largest[heading.number.order] = min(heading.level, largest.get(heading.number.order, heading.level))
    for heading in named:
        if heading.number and heading.level > largest.get(heading.number.order, heading.level):
            mentions.add(heading)
    return mentions


def _owners(headings: list[_Heading], depths: list[int]) -> list[_Heading | None]:
    """Returns the session that each row belongs to. One lasts until the next, or until a heading that is as large."""
    by_row = {heading.row: heading for heading in headings}
    owners = []
    public: _Heading | None = None
    secret: _Heading | None = None  # A session inside a secret ends with that secret.
    for row, depth in enumerate(depths):
        heading = by_row.get(row)
        if secret and depth < depths[secret.row]:
            secret = None
        if heading and heading.is_secret:
            secret = _owner_after(heading, secret)
        elif heading:
            public = _owner_after(heading, public)
        owners.append(secret or public)
    return owners


def _owner_after(heading: _Heading, owner: _Heading | None) -> _Heading | None:
    if heading.number:
        return heading
    return owner if owner and heading.level > owner.level else None


def _names(starts: list[_Heading]) -> dict[_Heading, str]:
    """Names each session. Public ones choose first, so that the GM's view has the players' addresses."""
    uses: Counter[str] = Counter()
    names = {}
    for heading in sorted(starts, key=lambda heading: heading.is_secret):
        assert heading.number
        name = f"session-{slug(heading.number.label)}"
        uses[name] += 1
        names[heading] = name if uses[name] == 1 else f"{name}-again-{uses[name]}"
    return {heading: names[heading] for heading in starts}


def _definitions(rows: list[str]) -> dict[str, list[int]]:
    """Returns the rows that define each footnote and each link's label, which may be far from their use."""
    definitions: dict[str, list[int]] = {}
    current: list[int] | None = None
    for row, text in enumerate(rows):
        if found := _DEFINITION.match(text):
            current = [row]
            definitions.setdefault(fold(found[1]), current)
        elif current and text.startswith(("    ", "\t")):
            current.append(row)
        else:
            current = None
    return definitions


def _with_definitions(own: list[int], rows: list[str], definitions: dict[str, list[int]]) -> list[int | None]:
    """Returns a part's rows, followed by the definitions that it uses and lacks. `None` is a blank row."""
    chosen: list[int | None] = [*own]
    if not definitions:
        return chosen
    present = set(own)
    for label in dict.fromkeys(fold(label) for row in own for label in _IN_BRACKETS.findall(rows[row])):
        if label in definitions and definitions[label][0] not in present:
            chosen += [None, *definitions[label]]
    return chosen


def _part(whole: MappedText, rows: list[str], chosen: list[int] | list[int | None]) -> MappedText:
    texts = []
    lines: list[int] = []
    for row in (*chosen, None):
        texts.append("" if row is None else rows[row])
        if row is not None:
            lines.append(whole.line(row))
        else:
            lines.append(lines[-1] if lines else whole.line(0))
    return MappedText("\n".join(texts), lines)
