"""Cuts short pieces from a story's plain text."""

from journal.lazy_regex import LazyRegex

# This is a line's end, or a stop with any closing mark and a space. Starting with one class makes it quick to find.
_SENTENCE_END = LazyRegex(r"[.!?…\n](?:(?<=\n)|[”’\")]?\s)")
_QUOTE_REACH = 160  # A quote has at most this many characters on each side of its link.
_TITLE_LENGTH = 4  # The full stop of a title such as "Mr." ends no sentence.


def sentence_at(text: str, offset: int) -> str:
    """Returns the sentence around an offset, shortened if it is very long."""
    return (_sentence_before(text, offset) + _sentence_after(text, offset)).strip().partition("\n")[0]


def _sentence_before(text: str, offset: int) -> str:
    earliest = max(offset - _QUOTE_REACH, 0)
    ends = list(_SENTENCE_END.compiled.finditer(text, earliest, offset))
    if ends:
        return text[ends[-1].end() : offset]
    if earliest == 0:
        return text[:offset]
    return "…" + text[earliest:offset].partition(" ")[2]


def _sentence_after(text: str, offset: int) -> str:
    latest = offset + _QUOTE_REACH
    if end := _SENTENCE_END.compiled.search(text, offset + _TITLE_LENGTH, latest):
        return text[offset : end.end()]
    return shorten(text[offset : latest + 1], _QUOTE_REACH)


def shorten(text: str, length: int) -> str:
    """Cuts text to a length, between words where it can, and marks the cut."""
    text = text.strip()
    if len(text) <= length:
        return text
    kept = text[:length].rpartition(" ")[0] or text[:length]
    return kept.rstrip(",;:") + "…"
