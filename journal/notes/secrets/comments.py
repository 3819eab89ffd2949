"""Finds the four kinds of comment: `%% %%`, `<!-- -->`, Liquid's and Logseq's."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.cuts import COMMENT, Cut

_LIQUID_OPENER = r"\{%-?\s*comment\s*-?%\}"
_LOGSEQ_OPENER = r"#\+BEGIN_COMMENT\b"
OPENER = LazyRegex(rf"%%|<!--|{_LIQUID_OPENER}|{_LOGSEQ_OPENER}", re.IGNORECASE, needs=("%%", "{%", "<!--", "#+"))
# By the first character of an opener, these give its closer as people type it, and a pattern for both of its markers.
CLOSERS = {"%": "%%", "<": "-->", "{": "{% endcomment %}", "#": "#+END_COMMENT"}
_MARKERS = {
    "<": LazyRegex(r"(?P<opener><!--)|-->"),
    "{": LazyRegex(rf"(?P<opener>{_LIQUID_OPENER})|\{{%-?\s*endcomment\s*-?%\}}", re.IGNORECASE),
    "#": LazyRegex(rf"(?P<opener>{_LOGSEQ_OPENER})|#\+END_COMMENT\b", re.IGNORECASE),
}


class Comment(NamedTuple):
    start: int
    inside_start: int
    inside_end: int
    end: int
    closed: bool = True  # An unclosed comment runs to the end of the text.


def find_comments(text: str) -> Iterator[Comment]:
    """Yields the comments of a text in which every marker counts, even one in code."""
    if not OPENER.may_match(text):
        return
    done = 0
    while opener := OPENER.compiled.search(text, done):
        comment = comment_at(text, opener)
        yield comment
        done = comment.end


def comment_at(text: str, opener: re.Match[str]) -> Comment:
    """Returns the comment that this opener starts."""
    closer = _next_percents(text, opener) if opener[0] == "%%" else _outer_closer(text, opener)
    if not closer:
        return Comment(opener.start(), opener.end(), len(text), len(text), closed=False)
    return Comment(opener.start(), opener.end(), *closer)


def _next_percents(text: str, opener: re.Match[str]) -> tuple[int, int] | None:
    # Doubled markers are one comment, and not two empty ones with a secret between them.
    if text.startswith("%%", opener.end()):
        doubled = text.find("%%%%", opener.end() + 2)
        if doubled >= 0:
            return doubled, doubled + 4
    found = text.find("%%", opener.end())
    return (found, found + 2) if found >= 0 else None


def _outer_closer(text: str, opener: re.Match[str]) -> tuple[int, int] | None:
    """Finds the end of a comment that may hold others. If it ended with the inner one, the rest of it would show."""
    depth = 1
    closer = None
    for marker in _MARKERS[opener[0][0]].compiled.finditer(text, opener.end()):
        if not marker["opener"]:
            depth -= 1
            closer = marker.span()
        elif closer:
            break
        else:
            depth += 1
        if depth == 0:
            break
    return closer


def starts_its_line(text: str, offset: int, after: str = " \t") -> bool:
    """Tells whether only these characters stand before an offset on its line."""
    while offset and text[offset - 1] in after:
        offset -= 1
    return offset == 0 or text[offset - 1] == "\n"


def comment_cut(text: str, comment: Comment) -> Cut:
    """Returns a comment's cut. One alone on its lines takes them along, so that it splits no paragraph or table."""
    start, end = comment.start, comment.end
    if starts_its_line(text, start):
        while end < len(text) and text[end] in " \t":
            end += 1
        if text.startswith("\n", end):
            start = text.rfind("\n", 0, start) + 1
            end += 1
    words = comment.inside_start, comment.inside_end
    if text.find("\n", comment.start, comment.end) >= 0:
        return Cut(start, end, COMMENT, mark="block", words=words)
    return Cut(start, end, COMMENT, mark="inline", words=words)
