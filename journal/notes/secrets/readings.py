"""Finds each way to read a text's comment markers. Only what is public in all of them is published."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.code import Code, find_code
from journal.notes.secrets.comments import OPENER, Comment, comment_at, find_comments, starts_its_line
from journal.notes.secrets.cuts import Doubt
from journal.source.mapped_text import Span, Spans

IN_CODE = Doubt(
    "a comment marker in code may or may not start or end a secret",
    "Close each comment in the block where it starts. To show a %% as it is, put it alone between backticks.",
)
TWO_OPENERS = Doubt(
    "two %% that were taken for a pair may each start a secret that is never closed",
    "Close each secret with its own %%. End one of several lines with %% at the end of a line.",
)
STRAY = Doubt(
    "a stray comment marker pairs up with one in a later secret or event",
    "Close the comment before its section, callout or event ends, or remove the marker.",
)
ARROW = Doubt(
    "a comment may end at its first --> or at a later one",
    "Write an arrow as -> or →, or put the secret between %% and %%.",
)

_ANY_MARKER = LazyRegex(rf"{OPENER.pattern}|-->", re.IGNORECASE)
_BLANK_LINE = LazyRegex(r"\n[ \t>]*\n")
_REST_OF_LINE = LazyRegex(r"[^\w\n]{0,40}+(?P<words>\w)?")
# A line that starts like this is no mere continuation of a sentence that was wrapped.
_FRESH_LINE = LazyRegex(r"\n[ \t>]*+(?:[-+] |[*#|]|\d+[.)] |[\w-]+: |(?P<letter>\w))")
_TEXT_ON_NEXT_LINE = LazyRegex(r"[ \t]*\n[ \t>]*+[^\s#]")

StrayFinder = Callable[[list[Comment]], list[Comment]]


class Reading(NamedTuple):
    comments: list[Comment]
    doubt: Doubt | None = None  # This says why it differs from the first reading, in which every marker counts.


def find_readings(text: str, find_strays: StrayFinder) -> list[Reading]:
    """Returns each different way to read a text's comments. Most texts have only one."""
    if not OPENER.search(text):
        return [Reading([])]
    code = list(find_code(text)) if "`" in text or "~~~" in text or "<code>" in text else []
    everywhere = _blanked(text, _markers_that_are_text(text, code))
    outside_code = _blanked(text, _unpaired_markers(text, code))
    readings = [Reading(list(find_comments(everywhere))), Reading(list(find_comments(outside_code)), IN_CODE)]
    readings += _guesses(outside_code, readings[-1].comments, code, find_strays)
    different: list[Reading] = []
    for reading in readings:
        if all(reading.comments != other.comments for other in different):
            different.append(reading)
    return different


def _guesses(text: str, comments: list[Comment], code: list[Code], find_strays: StrayFinder) -> Iterator[Reading]:
    """Yields what the GM may have meant, if a marker is a mistake."""
    yield Reading(list(_to_last_arrows(text, comments, code)), ARROW)
    if strays := find_strays(comments):
        markers = [((stray.start, stray.inside_start), (stray.inside_end, stray.end)) for stray in strays]
        text = _blanked(text, (marker for pair in markers for marker in pair))
        yield Reading(list(find_comments(text)), STRAY)
    yield Reading(list(_with_second_openers(text, set(comments))), TWO_OPENERS)


def _blanked(text: str, markers: Iterable[Span]) -> str:
    """Writes over these markers, so that they count for nothing and no offset changes."""
    pieces = []
    done = 0
    for start, end in markers:
        pieces += [text[done:start], "_" * (end - start)]
        done = end
    return "".join(pieces) + text[done:]


def _markers_that_are_text(text: str, code: list[Code]) -> Iterator[Span]:
    """Yields each `%%` that is alone in its code span, or on its line of a block that is never shown."""
    for part in code:
        if not part.lone_marker_is_text:
            continue
        offset = part.start
        for line in text[part.start : part.end].split("\n"):
            if line.count("%%") % 2:
                found = offset + line.rindex("%%")
                yield found, found + 2
            offset += len(line) + 1


def _unpaired_markers(text: str, code: list[Code]) -> Iterator[Span]:
    """Yields the markers in code, other than those of a comment that starts and ends in the same piece of code."""
    text_only = list(_markers_that_are_text(text, code))
    rest = _blanked(text, text_only)
    unpaired = []
    for part in code:
        inside = rest[part.start : part.end]
        paired = Spans((comment.start, comment.end) for comment in find_comments(inside) if comment.closed)
        for marker in _ANY_MARKER.finditer(inside):
            if part.in_comment or not paired.touches(*marker.span()):
                unpaired.append((part.start + marker.start(), part.start + marker.end()))
    yield from sorted(text_only + unpaired)


def _to_last_arrows(text: str, comments: list[Comment], code: list[Code]) -> Iterator[Comment]:
    """Extends each HTML comment to the last `-->` that could be meant as its end."""
    in_code = Spans((part.start, part.end) for part in code)
    index = 0
    while index < len(comments):
        comment = comments[index]
        following = index + 1
        # A comment of another kind may hold the start of an HTML comment that goes on beyond it.
        if comment.closed and text.find("<!--", comment.start, comment.end) >= 0:
            while following < len(comments) and not text.startswith("<!--", comments[following].start):
                following += 1
            limit = comments[following].start if following < len(comments) else len(text)
            others = Spans((other.start, other.end) for other in comments[index + 1 : following])
            for start, end in _later_arrows(text, comment, limit):
                if not in_code.touches(start, end) and not others.touches(start, end):
                    comment = comment._replace(inside_end=start, end=end)
        yield comment
        yield from (other for other in comments[index + 1 : following] if other.start >= comment.end)
        index = following


def _later_arrows(text: str, comment: Comment, limit: int) -> Iterator[Span]:
    """Yields each `-->` after a comment that points at no word, and the others too if the first points at one."""
    reach = comment.end
    if _words_follow(text, comment.end):
        blank = _BLANK_LINE.compiled.search(text, comment.end, limit)
        reach = blank.start() if blank and not starts_its_line(text, comment.start) else limit
    for arrow in re.compile("-->").finditer(text, comment.end, limit):
        if arrow.start() < reach or not _words_follow(text, arrow.end()):
            yield arrow.span()


def _words_follow(text: str, offset: int) -> bool:
    rest = _REST_OF_LINE.compiled.match(text, offset)
    return bool(rest and rest["words"])


def _with_second_openers(text: str, plain: set[Comment]) -> Iterator[Comment]:
    """Yields the comments that there are if each `%%` that looks like an opener is one."""
    done = 0
    after_near_opener = False
    while opener := OPENER.compiled.search(text, done):
        comment = comment_at(text, opener)
        if closer_looks_like_opener(text, comment):
            # What a plainer reading cuts is cut here only to the end of its line, which puts the rest in doubt.
            end = text.index("\n", comment.start) if comment in plain else comment.inside_end
            yield comment._replace(inside_end=end, end=end)
            done = comment.inside_end
            after_near_opener = not _BLANK_LINE.compiled.search(text, comment.start, comment.end)
            continue
        if after_near_opener and not comment.closed and (blank := _BLANK_LINE.compiled.search(text, comment.start)):
            # Markers on line after line are remarks as a programmer writes them, which end with their paragraph.
            comment = comment._replace(inside_end=blank.start(), end=blank.start(), closed=True)
        yield comment
        done = comment.end
        after_near_opener = False


def closer_looks_like_opener(text: str, comment: Comment) -> bool:
    """Tells whether the `%%` that ends a comment of several lines stands where one would start."""
    if not comment.closed or text[comment.inside_end : comment.end] != "%%":
        return False
    inside = text[comment.inside_start : comment.inside_end]
    if "\n" not in inside:
        return False
    closer_starts_line = starts_its_line(text, comment.inside_end, after=" \t>")
    if _words_follow(text, comment.end):
        return closer_starts_line or bool(_BLANK_LINE.search(inside)) or _has_fresh_line(inside)
    has_gap_above = closer_starts_line and inside.rstrip(" \t>").endswith("\n\n")
    return has_gap_above and bool(_TEXT_ON_NEXT_LINE.compiled.match(text, comment.end))


def _has_fresh_line(text: str) -> bool:
    return any(not line["letter"] or not line["letter"].islower() for line in _FRESH_LINE.finditer(text))
