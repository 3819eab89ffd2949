"""Finds Dataview's inline fields in a line: `key:: value`, `[key:: value]` and `(key:: value)`."""

from typing import NamedTuple

from journal.lazy_regex import LazyRegex

_KEY = r"\w(?:[\w /-]{0,58}\w)?"
_EMPHASIS = r"[*_~=]{0,3}"
_IN_BRACKETS = LazyRegex(rf"[\[(] *{_EMPHASIS}(?P<key>{_KEY}){_EMPHASIS} *::")
# Before the key may stand the marks of quotes, lists, tasks and headings, and emoji.
_LINE_START = r"(?:\d{1,9}[.)] |\[.\] |[^\w\[(`]){0,60}+"
_WHOLE_LINE = LazyRegex(rf"{_LINE_START}{_EMPHASIS}(?P<key>{_KEY}){_EMPHASIS} *::(?P<emphasis>[*_]{{1,3}}(?= |$))?")
_BRACKET = LazyRegex(r"\\.|[\[\]()]")
_OPENERS = {"]": "[", ")": "("}


class InlineField(NamedTuple):
    key: str
    value: str
    bracket: str  # It is "[" or "(", or empty for a field that takes the rest of its line.
    start: int  # It starts at its bracket, or else at its key.
    value_start: int  # The value starts just after the "::".
    end: int


def fields_in_line(line: str) -> list[InlineField]:
    """Returns a line's fields. As in Dataview, a line with fields in brackets is not a field itself."""
    if "::" not in line:
        return []
    if fields := _fields_in_brackets(line):
        return fields
    match = _WHOLE_LINE.match(line)
    if not match:
        return []
    value = line[match.end() :].strip()
    return [InlineField(match["key"].strip("_"), value, "", match.start("key"), match.end(), len(line))]


def _fields_in_brackets(line: str) -> list[InlineField]:
    closers = _closing_brackets(line)
    fields: list[InlineField] = []
    for match in _IN_BRACKETS.finditer(line):
        start = match.start()
        is_nested = bool(fields) and start < fields[-1].end
        if start in closers and not is_nested:
            value = line[match.end() : closers[start]].strip()
            fields.append(
                InlineField(match["key"].strip("_"), value, line[start], start, match.end(), closers[start] + 1)
            )
    return fields


def _closing_brackets(line: str) -> dict[int, int]:
    """Returns where each bracket closes, by where it opens. Round and square ones are paired apart."""
    still_open: dict[str, list[int]] = {"[": [], "(": []}
    closers = {}
    for bracket in _BRACKET.finditer(line):
        if bracket[0] in still_open:
            still_open[bracket[0]].append(bracket.start())
        elif bracket[0] in _OPENERS and still_open[_OPENERS[bracket[0]]]:
            closers[still_open[_OPENERS[bracket[0]]].pop()] = bracket.start()
    return closers
