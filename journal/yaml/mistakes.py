"""Finds the everyday mistakes in a line of YAML, each with the line as it should be.

No fix here takes an event out of its list, or turns a flag, a remark or an event into text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.problems import Fix
from journal.yaml import keys
from journal.yaml.rows import (
    indent_of,
    is_list_item,
    key_column,
    key_of,
    outer_key,
    quote,
    space_after_colons,
    value_end,
    value_start,
)

ADD_QUOTES = 'Put the text in "double quotes".'
ADD_SPACE = "Put a space after the colon."
ONE_KEY_A_LINE = "Give each key a line of its own, or inside braces put a comma before it."
_LINE_UP = "Line it up with the lines that it belongs with, using spaces."
_LONGEST_ROW = 2000
_MOST_VALUES_TRIED = 12
_NEARBY_ROWS = 5
_KEY_INSIDE_BRACES = LazyRegex(r"[{,\[]\s*[\w-]+:\s+")
_OPENING_BRACKET = LazyRegex(r"\{(?![{%])|\[(?!\[)")  # This matches neither {{ a template's tag }} nor a [[link]].
BARE_LINK = LazyRegex(r"\[\[[^\[\]]+\]\]")


class Mistake(NamedTuple):
    """Holds a guess at what is wrong with one line. Its cause and advice quote nothing from the line."""

    row_index: int
    cause: str
    advice: str
    fixed_row: str
    is_safe: bool = True  # If not, the fixed line only shows that this is the broken one, and is not offered.
    only_lacks_quotes: bool = False  # The GM's meaning is beyond doubt.
    is_about_indent: bool = False


def fix_by_quoting(row: str, line: int, start: int, end: int) -> Fix | None:
    """Returns the fix that quotes a stretch of a line, unless that would turn a flag or an event into text."""
    if keys.holds_an_entry(row[start:end], in_event=is_list_item(row)):
        return None
    return Fix(line, row, quote(row, start, end))


def possible_mistakes(rows: list[str], index: int) -> Iterator[Mistake]:
    """Yields each mistake that a line may have, the likeliest first."""
    row = rows[index]
    if not row.strip() or len(row) > _LONGEST_ROW:
        return
    yield from _wrong_spaces(rows, index)
    yield Mistake(index, "a space is missing after the colon", ADD_SPACE, space_after_colons(row))
    with_space = re.sub(r"^(\s*-)(?=[^\s\d-])", r"\1 ", row)
    yield Mistake(index, "a space is missing after the dash", "Put a space after the dash.", with_space)
    start = value_start(row)
    if _OPENING_BRACKET.compiled.match(row, start):
        yield from _mistakes_in_brackets(rows, index, start)
    if row[:start].strip() and row[start:].strip():
        yield _missing_quotes(rows, index, start)
    if with_dash := _with_forgotten_dash(rows, index):
        advice = "Start it with a dash, level with the one above. If it adds to the event above, indent it instead."
        yield Mistake(index, "this event has no dash", advice, with_dash, is_about_indent=True)
    for fixed_row in _other_indents(rows, index):
        cause = "this line's indent does not line up with the lines around it"
        yield Mistake(index, cause, _LINE_UP, fixed_row, is_about_indent=True)


def _wrong_spaces(rows: list[str], index: int) -> Iterator[Mistake]:
    row = rows[index]
    if row[: indent_of(row)].strip(" "):
        cause = "a tab cannot indent YAML" if "\t" in row else "a no-break space cannot indent YAML"
        for fixed_row in filter(None, [_with_forgotten_dash(rows, index), *_other_indents(rows, index)]):
            yield Mistake(index, cause, "Indent it with ordinary spaces.", fixed_row)
    else:
        with_spaces = re.sub(r"[^\S \t]", " ", row)
        yield Mistake(index, "a no-break space is not a space to YAML", "Type its spaces again.", with_spaces)


def _mistakes_in_brackets(rows: list[str], index: int, start: int) -> Iterator[Mistake]:
    row = rows[index]
    if after := re.search(r"\} +([^#{}\"]+)$", row):
        # Words that follow a remark may be the rest of it, and a note would publish them.
        is_safe = not re.search(r"(?i)\b(?:gm|secret)\b", row) and not keys.holds_an_entry(after[1], in_event=True)
        fixed_row = f'{row[: after.start()]}, note: "{after[1]}"}}'
        yield Mistake(index, "text cannot follow the closing brace", "Move it inside the braces.", fixed_row, is_safe)
    closed = row.rstrip() + ("}" if row[start] == "{" else "]")
    yield Mistake(index, "a bracket is never closed", "Close it at the end of the line.", closed)
    for key in list(_KEY_INSIDE_BRACES.finditer(row))[:_MOST_VALUES_TRIED]:
        yield _missing_quotes(rows, index, key.end())
    yield Mistake(index, _why_quotes_are_needed("[["), ADD_QUOTES, BARE_LINK.sub(r'"\g<0>"', row))


def _missing_quotes(rows: list[str], index: int, start: int) -> Mistake:
    row = rows[index]
    end = value_end(row, start)
    value, fixed_row = row[start:end], quote(row, start, end)
    under = outer_key(rows, index)
    in_event = under == "events" or under in keys.VERBS | keys.DETAILS
    if _OPENING_BRACKET.match(value) and (in_event or ":" in value):
        advice = "Check that its brackets and quotes pair up, and that a comma stands before each key."
        return Mistake(index, "what is in these brackets cannot be read", advice, fixed_row, is_safe=False)
    if keys.holds_an_entry(value, in_event) or (in_event and not key_of(row) and "{" not in row[:start]):
        return Mistake(index, "a key has run into the text before it", ONE_KEY_A_LINE, fixed_row, is_safe=False)
    is_words = BARE_LINK.match(value) or (value[:1] not in "\"'“‘[{*&!|>" and ": " in value + " ")
    is_in_doubt = (
        under in keys.ABOUT_SECRECY
        or under in ("events", "xp")
        or key_of(row) in keys.FLAGS
        or keys.might_be_about_secrecy(value)
        or "{" in row[:start]
        or re.match(r"\s+#\S", row[end:])  # This may be a tag that is meant as part of the text.
    )
    only_lacks_quotes = bool(is_words and not is_in_doubt)
    return Mistake(index, _why_quotes_are_needed(value), ADD_QUOTES, fixed_row, only_lacks_quotes=only_lacks_quotes)


def _why_quotes_are_needed(value: str) -> str:
    if "[[" in value:
        return "a [[link]] needs quotes around it here"
    if value.startswith(("“", "‘")):
        return "YAML does not take curly quotes for quotes"
    if value.startswith(('"', "'")):
        return "the quotes here do not pair up"
    if ": " in value + " ":
        return "text with a colon in it needs quotes around it"
    if " #" in value:
        return "text with a # in it needs quotes around it"
    return "this text needs quotes around it"


def _event_above(rows: list[str], index: int) -> str:
    """Returns the first line of the event that a line follows, or an empty string if it follows none."""
    if index == 0 or outer_key(rows, index - 1) != "events":
        return ""
    items = []
    for row in reversed(rows[:index]):
        if is_list_item(row):
            items.append(row)
        elif indent_of(row) == 0 and key_of(row) == "events":
            break
    return min(items, key=indent_of, default="")


def _with_forgotten_dash(rows: list[str], index: int) -> str:
    """Returns the line as an event of its own, if it is among events and looks like the start of one."""
    row = rows[index]
    key = key_of(row)
    if is_list_item(row) or outer_key(rows, index) != "events" or key in keys.DETAILS | keys.NOTE_KEYS:
        return ""
    above = _event_above(rows, index)
    if not above:
        is_first_event = indent_of(row) > 0 and (key in keys.VERBS or row.lstrip().startswith("{"))
        return " " * indent_of(row) + f"- {row.lstrip()}" if is_first_event else ""
    is_level_with_dash = indent_of(row) <= indent_of(above) and "\t" not in row
    if key in keys.VERBS or row.lstrip().startswith("{") or (key and is_level_with_dash):
        return above[: key_column(above)] + row.lstrip()
    return ""


def _other_indents(rows: list[str], index: int) -> list[str]:
    """Returns the line at each indent that its neighbours suggest, and at which it keeps its meaning."""
    row = rows[index]
    first = max(index - _NEARBY_ROWS, 0)
    widths = [len(row[: indent_of(row)].expandtabs(2))]
    widths += [key_column(other) for other in reversed(rows[first:index])]
    widths += [indent_of(other) for other in reversed(rows[first : index + 2])]
    key = key_of(row)
    follows_event = index > 0 and outer_key(rows, index - 1) == "events"
    above = _event_above(rows, index)
    if above and is_list_item(row) and (key or "{" in row):
        widths = [indent_of(above)]
    elif is_list_item(row):
        pass
    elif follows_event and key in keys.DETAILS and (indent_of(row) or key not in keys.FLAGS):
        widths = [key_column(above)] if above else []
    elif key in keys.NOTE_KEYS and outer_key(rows, index) not in ("start", "cascade", "rules"):
        widths = [0]
    elif follows_event and indent_of(row):
        widths = [width for width in widths if width > indent_of(above)]
    return [" " * width + row.lstrip() for width in dict.fromkeys(widths)]
