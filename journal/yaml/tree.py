"""Builds located values from the events of ruamel.yaml's parser, refusing what YAML would silently misread."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ruamel.yaml import events as yaml
from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
from ruamel.yaml.error import YAMLError

from journal.lazy_regex import LazyRegex
from journal.problems import Fix, Invalid, Position
from journal.source.mapped_text import MappedText
from journal.yaml import keys
from journal.yaml.fixes import PARSER_FAILURES, parse_slowly, with_missing_quotes
from journal.yaml.mistakes import ADD_QUOTES, ADD_SPACE, BARE_LINK, fix_by_quoting
from journal.yaml.rows import indent_of, key_column, space_after_colons, value_end
from journal.yaml.values import BadValue, Fields, Items, Scalar, Value, flag_in, is_blank, is_empty, text_of

MAX_DEPTH = 20
_NULLS = frozenset({"~", "null", "Null", "NULL"})
_NUMBER_SIGN = LazyRegex(r"\s*# ?\d(?:(?!\s#\s).)*")  # This runs from `#9` up to a later comment.
# This finds lists like [1,200] and [5,000].
_COULD_BE_THOUSANDS = LazyRegex(r"[\[\s][1-9]\d{0,2}(?:,\d{3})+(?:\]|,\s)|,0\d\d\b")
# The manual allows bare links for names, although several on a line are not YAML.
_NAME_LINK = r"\[\[[^\[\]\"\\\n]+\]\]"
_BARE_NAMES = LazyRegex(
    rf"(?i)(\b(?:who|party|absent):[ \t]+)({_NAME_LINK}(?:(?:[ ,&]|and)*{_NAME_LINK})+)", needs=("]]",)
)
_STARTS_AN_ENTRY = LazyRegex(r"\s*(?P<dash>- +\{?)?(?P<key>[a-z][\w-]*):(?:\s|$)")


class Document(NamedTuple):
    value: Value
    cut_short: list[BadValue]  # There is one for each text that lost its end to a `#`.


def read_yaml(excerpt: MappedText, *, quotes_optional: bool = False) -> Document:
    """Reads YAML, or raises `Invalid`.

    With `quotes_optional`, a value that lacks only its quotes is read as typed, outside `events` and secrecy flags.
    """
    excerpt = MappedText(_BARE_NAMES.sub(r'\1"\2"', excerpt.text), excerpt.lines)
    try:
        return _Builder(excerpt).build(iter(CParser(excerpt.text).get_event, None))
    except YAMLError:
        pass  # The quick parser refuses some good YAML, such as {note: who?}.
    try:
        return _read_slowly(excerpt)
    except PARSER_FAILURES as failure:
        return _read_slowly(with_missing_quotes(excerpt, failure, quotes_optional))


def _read_slowly(excerpt: MappedText) -> Document:
    return _Builder(excerpt).build(parse_slowly(excerpt.text))


class _Builder:
    def __init__(self, excerpt: MappedText) -> None:
        self.excerpt = excerpt
        self.rows = [*excerpt.text.split("\n"), ""]
        self.lines = [*excerpt.lines, excerpt.lines[-1]]
        # YAML takes these characters for line ends too, so the parser may count more lines than there are.
        for _ in range(sum(map(excerpt.text.count, "\x85\u2028\u2029"))):
            self.rows.append("")
            self.lines.append(excerpt.lines[-1])
        self.has_hash = "#" in excerpt.text
        self.cut_short: list[BadValue] = []

    def build(self, events: Iterable[Any]) -> Document:
        children: list[Value] = []
        parents: list[tuple[Any, list[Value]]] = []
        for event in events:
            kind = type(event)
            if kind is yaml.ScalarEvent:
                children.append(self._scalar(event))
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._check_opening(event, depth=len(parents))
                parents.append((event, children))
                children = []
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                start, siblings = parents.pop()
                is_mapping = kind is yaml.MappingEndEvent
                siblings.append(self._fields(children, start) if is_mapping else self._items(children, start, event))
                children = siblings
            elif kind is yaml.AliasEvent:
                raise self._unsupported(event)
        if len(children) > 1 and not is_empty(children[1]):
            raise Invalid(children[1], "a line of dashes splits this in two", "Remove the --- above this line.")
        return Document(children[0] if children else Scalar("", self.lines[0], 1), self.cut_short)

    def _at(self, event: Any) -> Position:
        return Position(self.lines[event.start_mark.line], event.start_mark.column + 1)

    def _quoting_fix(self, event: Any) -> Fix | None:
        row, start = self.rows[event.start_mark.line], event.start_mark.column
        return fix_by_quoting(row, self._at(event).line, start, value_end(row, start))

    def _unsupported(self, event: Any) -> Invalid:
        message = "YAML takes a value that starts with *, & or ! for an alias or a tag, and those are not allowed"
        return Invalid(self._at(event), message, ADD_QUOTES, fix=self._quoting_fix(event))

    def _check_opening(self, event: Any, depth: int) -> None:
        if event.anchor or event.ctag:
            raise self._unsupported(event)
        if depth >= MAX_DEPTH:
            raise Invalid(self._at(event), f"this is nested over the limit of {MAX_DEPTH} deep", "Flatten it.")

    def _scalar(self, event: Any) -> Scalar:
        if event.anchor or event.ctag:
            raise self._unsupported(event)
        mark, text = event.start_mark, event.value.strip()
        if event.style:
            if event.style in "\"'" and event.end_mark.line > mark.line:
                self._check_closing_quote(event)
        elif text in _NULLS:
            text = ""
        elif self.has_hash:
            text = self._with_number_sign(event, text)
        return Scalar(text, self.lines[mark.line], mark.column + 1)

    def _check_closing_quote(self, event: Any) -> None:
        """Refuses quoted text that runs on over an event or a flag, as it does when its closing quote is missing."""
        first = event.start_mark.line
        for index in range(first + 1, event.end_mark.line + 1):
            if _is_an_entry(self.rows[index], self.rows[first]):
                message = f"the quote that opens here is not closed, so line {self.lines[index]} is taken for its text"
                hint = "Put a closing quote where this text ends."
                raise Invalid(self._at(event), message, hint, fix=self._quoting_fix(event))

    def _with_number_sign(self, event: Any, text: str) -> str:
        """Returns the text with the number that YAML takes for a comment in `Cell #9`.

        Any other `#word` stays a comment, as it may be private, and draws a warning.
        """
        row, end = self.rows[event.end_mark.line], event.end_mark.column
        rest = row[end:]
        if not rest.lstrip().startswith("#") or re.fullmatch(r"[-+\d,./%]+", text):
            return text
        if flag_in(Scalar(text, 0, 0)) is not None:
            return text
        number = _NUMBER_SIGN.match(rest)
        if number and (re.match(r"\s*#\d", rest) or re.fullmatch(r" # \d+", rest)):
            return (text + number[0]).strip()
        if re.match(r"\s*#[^\s#]", rest):
            at = self._at(event)
            fix = fix_by_quoting(row, self.lines[event.end_mark.line], min(event.start_mark.column, end), len(row))
            message = "YAML drops everything from a “ #” to the end of the line"
            self.cut_short.append(BadValue(message, ADD_QUOTES, at.line, at.column, fix))
        return text

    def _items(self, items: list[Value], start: Any, end: Any) -> Value:
        first, last = start.start_mark, end.end_mark
        line, column = self.lines[first.line], first.column + 1
        if start.flow_style and first.line == last.line:
            typed = self.rows[first.line][first.column : last.column]
            if BARE_LINK.fullmatch(typed):
                return Scalar(typed, line, column)
            if all(text_of(item).isdecimal() for item in items) and _COULD_BE_THOUSANDS.search(typed):
                message = "a comma here could separate two numbers or the thousands of one"
                hint = "Write thousands without a comma, and put a space after each comma between numbers."
                return BadValue(message, hint, line, column)
        return Items(items, line, column)

    def _fields(self, children: list[Value], start: Any) -> Value:
        pairs: list[tuple[Scalar, Value]] = []
        previous: Value | None = None
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                key = Scalar("", key.line, key.column)
            elif start.flow_style and is_blank(value):
                value = self._without_value(key, previous) or value
            pairs.append((key, value))
            previous = value
        return Fields(pairs, self.lines[start.start_mark.line], start.start_mark.column + 1)

    def _without_value(self, key: Scalar, previous: Value | None) -> BadValue | None:
        """Describes words inside braces that YAML takes for a key, although no colon and space follow them."""
        row = self.rows[self.lines.index(key.line)]
        end = key.column - 1 + len(key.text)
        if row[end:].lstrip("\"' ").startswith(":"):
            return None
        if re.match(r"[\w-]+:\S", key.text):
            with_space = Fix(key.line, row, space_after_colons(row))
            return BadValue("a space is missing after the colon", ADD_SPACE, key.line, key.column, with_space)
        message = f"inside braces a comma ends the value, which leaves “{key.text}” on its own"
        fix = None
        could_be_a_key = re.fullmatch(r"(?i)(?:secret|gm)\b.*|pending", key.text)
        if isinstance(previous, Scalar) and previous.line == key.line and not could_be_a_key:
            start = previous.column - 1
            fix = fix_by_quoting(row, key.line, start, value_end(row, start))
        hint = ADD_QUOTES if fix else 'Write it as key: value, or put the whole text in "double quotes".'
        return BadValue(message, hint, key.line, key.column, fix)


def _is_an_entry(row: str, opening_row: str) -> bool:
    """Tells whether a line inside quotes is an event or a key, and not the rest of a long text."""
    entry = _STARTS_AN_ENTRY.match(row)
    if not entry:
        return False
    is_outside_the_value = indent_of(row) <= key_column(opening_row)
    if is_outside_the_value and (entry["dash"] or entry["key"] in keys.KNOWN):
        return True
    return keys.holds_an_entry(row.strip(), in_event=False)
