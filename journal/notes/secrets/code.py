"""Finds the code in a text that still has its comments, since a marker in code may be only text.

The Markdown parser cannot do this: a fence or a backtick inside a comment would change what it sees after the comment.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.fences import OPENING_FENCE
from journal.notes.foreign import FOREIGN_FENCES
from journal.notes.secrets.comments import OPENER

_FENCE = rf"^(?P<lead>(?:[ \t>]|[-*+] |\d{{1,9}}[.)] )*+)(?P<fence>{OPENING_FENCE})(?P<info>.*)"
_FENCE_LINE = LazyRegex(_FENCE, re.MULTILINE)
_SPAN = r"(?<![`\\])(?P<ticks>`{1,9}+)(?P<code>[^`\n].{0,500}?)(?<!`)(?P=ticks)(?!`)"
_CLOSER = r"-->|\{%-?\s*endcomment\s*-?%\}|#\+END_COMMENT"
_TOKEN = LazyRegex(
    rf"{_FENCE}|{_SPAN}|(?P<element><code>.{{0,500}}?</code>)|(?P<opener>{OPENER.pattern})|(?P<closer>{_CLOSER})",
    re.MULTILINE | re.IGNORECASE,
)
_KIND_OF_CLOSER = {"%": "%", "-": "<", "{": "{", "#": "#"}
_QUOTES = LazyRegex(r"[ \t>]*")
_LINE = LazyRegex(r"^.*$", re.MULTILINE)


class Code(NamedTuple):
    start: int
    end: int
    lone_marker_is_text: bool  # This is true of a plain code span, and of a block that is never shown.
    in_comment: bool


def find_code(text: str) -> Iterator[Code]:
    """Yields the code spans and fenced blocks of a text, in order."""
    open_comment = ""  # This is the first character of its opener.
    done = 0
    while token := _TOKEN.compiled.search(text, done):
        done = token.end()
        if token["opener"] or token["closer"]:
            open_comment = _comment_after(token, open_comment)
        elif code := _code_at(text, token, in_comment=bool(open_comment)):
            yield code
            done = code.end
        elif token["fence"]:
            done = token.end("fence")
        else:
            done = token.start() + 1


def _comment_after(marker: re.Match[str], open_comment: str) -> str:
    first = marker[0][0]
    if not open_comment:
        return first if marker["opener"] else ""
    closes = marker["closer"] or marker[0] == "%%"
    return "" if closes and _KIND_OF_CLOSER[first] == open_comment else open_comment


def _code_at(text: str, token: re.Match[str], in_comment: bool) -> Code | None:
    """Returns the code that starts at a token. In a comment only tidy code counts, or it could hide the closer."""
    if token["fence"]:
        if in_comment and not _is_closed_by_next_fence(text, token):
            return None
        end, closed = _end_of_block(text, token)
        language = token["info"].strip().lower().partition(" ")[0]
        return Code(token.start(), end, closed and bool(FOREIGN_FENCES.fullmatch(language)), in_comment)
    is_plain = bool(token["element"]) or _is_plain_span(text, token)
    if in_comment and not is_plain:
        return None
    return Code(token.start(), token.end(), is_plain, in_comment)


def _is_plain_span(text: str, span: re.Match[str]) -> bool:
    """Tells a code span from two backticks that were typed as apostrophes, or left astray."""
    neighbours = text[max(span.start() - 1, 0) : span.start()] + text[span.end() : span.end() + 1]
    if any(character.isalnum() for character in neighbours):
        return False
    return span["code"].strip() in (span["code"], "%%")


def _closes(line: re.Match[str] | None, opening: re.Match[str]) -> bool:
    return bool(line and line["fence"].startswith(opening["fence"]) and not line["info"].strip())


def _is_closed_by_next_fence(text: str, opening: re.Match[str]) -> bool:
    """Tells whether a block in a comment is closed. A fence beyond the comment's plain end belongs to another."""
    following = _FENCE_LINE.compiled.search(text, opening.end())
    if not following or not _closes(following, opening):
        return False
    return text.find("\n%%\n\n", opening.end(), following.start()) < 0


def _end_of_block(text: str, opening: re.Match[str]) -> tuple[int, bool]:
    """Returns where a fenced block ends, and whether by a fence. It also ends with the quote or item that it is in."""
    depth = opening["lead"].count(">")
    is_in_item = not depth and len(opening["lead"]) > 1
    for line in _LINE.compiled.finditer(text, opening.end() + 1):
        lead = _QUOTES.match(line[0])
        quotes = lead[0] if lead else ""
        if quotes.count(">") < depth:
            return line.start(), False
        if _closes(_FENCE_LINE.match(line[0]), opening):
            return line.end(), True
        if is_in_item and line[0] and not quotes:
            return line.start(), False
    return len(text), False
