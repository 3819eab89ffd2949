"""Rewrites Dataview's inline fields as the text that Obsidian shows for them."""

from collections.abc import Iterator

from journal.lazy_regex import LazyRegex
from journal.notes.inline_fields import InlineField, fields_in_line
from journal.source.mapped_text import Edit, Spans

_MAX_DEPTH = 5  # This is how deep fields may stand in one another.
_NEVER_CLOSED = LazyRegex(r"\((?<!\]\()\w[\w-]{0,40}::(?: +|(?=\[))")


def field_edits(text: str, code: Spans) -> Iterator[Edit]:
    """Yields the edits for the fields outside code, in order."""
    offset = 0
    for line in text.split("\n"):
        if "::" in line:
            yield from _edits_in_line(line, offset, code, 0)
        offset += len(line) + 1


def _edits_in_line(line: str, offset: int, code: Spans, depth: int) -> Iterator[Edit]:
    fields = fields_in_line(line)
    if not fields:
        opening = _NEVER_CLOSED.search(line)
        if opening and not code.touches(offset + opening.start(), offset + opening.end()):
            yield offset + opening.start(), offset + opening.end(), ""
    elif fields[0].bracket and not depth:
        # Dataview reads no field in the start of such a line, but its colons would look like code.
        fields = fields_in_line(line[: fields[0].start]) + fields
    for field in fields:
        if code.touches(offset + field.start, offset + field.value_start):
            continue
        if field.bracket:
            yield from _edits_of_brackets(line, field, offset, code, depth)
            continue
        colons = line.index("::", field.start)
        # Without a space after them, the colons may be part of a name, as in std::vector.
        if line[field.value_start : field.value_start + 1] in ("", " ", "\t", "[", "#"):
            space = " " if line.startswith(("[", "#"), colons + 2) else ""
            yield offset + colons, offset + colons + 2, ":" + space


def _edits_of_brackets(line: str, field: InlineField, offset: int, code: Spans, depth: int) -> Iterator[Edit]:
    """Yields the edits that show `(key:: value)` as its value, and `[key:: value]` as "key: value"."""
    before, after = line[field.start - 1 : field.start], line[field.end : field.end + 1]
    is_square = field.bracket == "["
    is_wikilink = is_square and before == "[" and after == "]"
    is_address = not is_square and before == "]" and " " not in line[field.start : field.end]
    if is_wikilink or is_address:
        return
    if not field.value:
        yield offset + field.start, offset + field.end, ""
        return
    value_start = line.index(field.value, field.value_start)
    value_end = value_start + len(field.value)
    yield offset + field.start, offset + value_start, f"{field.key}: " if is_square else ""
    if depth < _MAX_DEPTH and ("(" in field.value or "[" in field.value):
        yield from _edits_in_line(field.value, offset + value_start, code, depth + 1)
    yield offset + value_end, offset + field.end, ""
