"""The three kinds of comment: `%% %%`, `<!-- -->` and Liquid's."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LIQUID_OPEN = r"\{%-?\s*comment\s*-?%\}"
_OPENER = re.compile(rf"%%|<!--|{_LIQUID_OPEN}", re.IGNORECASE)
_NESTING = {
    "<": re.compile(r"(<!--)|-->"),
    "{": re.compile(rf"({_LIQUID_OPEN})|\{{%-?\s*endcomment\s*-?%\}}", re.IGNORECASE),
}


class Comment(NamedTuple):
    start: int
    inside_start: int
    inside_end: int
    end: int
    closed: bool = True  # an unclosed one runs to the end of the text


def find_comments(text: str) -> Iterator[Comment]:
    if "%" not in text and "<!--" not in text:
        return
    done = 0
    while opener := _OPENER.search(text, done):
        if not (closer := _closer(text, opener)):
            yield Comment(opener.start(), opener.end(), len(text), len(text), closed=False)
            return
        yield Comment(opener.start(), opener.end(), *closer)
        done = closer[1]


def _closer(text: str, opener: re.Match[str]) -> tuple[int, int] | None:
    if opener[0] == "%%":
        if text.startswith("%%", opener.end()) and (found := text.find("%%%%", opener.end() + 2)) >= 0:
            return found, found + 4  # doubled markers, and not two empty comments around a secret
        found = text.find("%%", opener.end())
        return (found, found + 2) if found >= 0 else None
    # A comment put around another ends at the outer closer, or the rest of it would show.
    depth, closer = 1, None
    for marker in _NESTING[opener[0][0]].finditer(text, opener.end()):
        if marker[1] and closer:
            break
        depth += 1 if marker[1] else -1
        if not marker[1]:
            closer = marker.span()
        if not depth:
            break
    return closer


def with_its_line(text: str, comment: Comment) -> tuple[int, int]:
    """What to cut: a comment alone on its lines takes them along, so that it splits no paragraph, table or callout."""
    start, end = comment.start, comment.end
    while start and text[start - 1] in " \t":
        start -= 1
    if start and text[start - 1] != "\n":
        return comment.start, end
    while end < len(text) and text[end] in " \t":
        end += 1
    return (start, end + 1) if text[end : end + 1] == "\n" else (comment.start, end)
