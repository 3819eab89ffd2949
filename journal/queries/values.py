"""Defines the values that a query works with, and how they compare and read as text.

A value is None, a bool, a float, a str, a datetime, a `Link`, a list, a dict, a `Row` or a `File`.
"""

import unicodedata
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from journal.lazy_regex import LazyRegex
from journal.queries.limits import MAX_DEPTH, Budget, WrongType, check_text_length, too_deep
from journal.text import fold, split_wikilink

Value = Any
_ISO_DATE = LazyRegex(r"(\d{4})-(\d\d)(?:-(\d\d)(?:T(\d\d)(?::(\d\d)(?::(\d\d))?)?[\d:.+Z-]*)?)?")
_CHARACTERS_PER_STEP = 100


class Link(NamedTuple):
    path: str  # The link leads to this public note or file. It is empty if there is none.
    target: str  # The target is as it was typed, with any heading.
    label: str = ""  # This is empty unless the link has a label of its own.
    is_embed: bool = False

    @property
    def identity(self) -> str:
        """Returns what two links share if they lead to the same place."""
        return self.path or fold(self.target.partition("#")[0])

    @property
    def name(self) -> str:
        return self.label or split_wikilink(self.target)[1]


class Row(dict[str, Value]):
    """Holds a note's public keys and its `file`, with any names that the query has added."""


class File(dict[str, Value]):
    """Holds the facts that a query reads from `file`."""

    # The identities of the links under "inlinks" and "outlinks" are kept in sets, so that one is quick to find.
    linked: dict[str, frozenset[str]]


_TYPE_NAMES: dict[type, str] = {
    type(None): "null",
    bool: "boolean",
    float: "number",
    str: "string",
    datetime: "date",
    Link: "link",
    list: "array",
    dict: "object",
    Row: "object",
    File: "object",
}


def type_name(value: Value) -> str:
    return _TYPE_NAMES.get(type(value), "function")


def parse_date(text: str) -> datetime | None:
    """Returns the date that a text gives as year-month-day, perhaps with a time. Any time zone is ignored."""
    match = _ISO_DATE.fullmatch(text)
    if not match:
        return None
    year, month, day, hour, minute, second = (int(part or 0) for part in match.groups())
    try:
        return datetime(year, month, day if match[3] else 1, hour, minute, second)
    except ValueError:
        return None


def sort_key(value: Value) -> tuple[Any, ...]:
    """Returns a key that orders any values as Dataview does: nothing first, then by the name of their type."""
    kind = type(value)
    if kind is str:
        return "string", _alphabetical(value)
    if value is None:
        return ("",)
    if kind is Link:
        return "link", _alphabetical(value.identity)
    if kind is list:
        return "array", tuple(map(sort_key, value))
    if isinstance(value, dict):
        return "object", _object_key(value)
    if callable(value):
        raise WrongType
    return _TYPE_NAMES[kind], value


def _object_key(value: dict[str, Value]) -> tuple[Any, ...]:
    if isinstance(value, File):
        return (("path", sort_key(value["path"])),)
    if isinstance(value, Row):
        return (("row", sort_key(id_of(value))),)
    return tuple(sorted((key, sort_key(item)) for key, item in value.items()))


@lru_cache(maxsize=8192)
def _alphabetical(text: str) -> tuple[str, str]:
    """Returns a key by which letter case and accents count only between texts that are otherwise the same."""
    letters = text
    if not text.isascii():
        letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return letters.casefold(), text.swapcase()


def id_of(row: Row) -> Value:
    """Returns what stands for a row: a link to its note, or the value that its group shares."""
    file = row.get("file")
    return file["link"] if isinstance(file, File) else row.get("key")


def are_equal(left: Value, right: Value) -> bool:
    kind = type(left)
    if kind is not type(right):
        return False
    if kind is Link:
        return bool(left.path == right.path and (left.path or left.identity == right.identity))
    if kind is list or isinstance(left, dict):
        return sort_key(left) == sort_key(right)
    return bool(left == right)


def as_text(value: Value) -> str:
    """Returns a value as Markdown."""
    if isinstance(value, str):
        return value
    if isinstance(value, Link):
        mark = "!" if value.is_embed else ""
        return f"{mark}[[{value.target}|{value.label}]]" if value.label else f"{mark}[[{value.target}]]"
    if isinstance(value, list):
        return joined([as_text(item) for item in value], ", ")
    if isinstance(value, Row):
        return as_text(id_of(value))
    if isinstance(value, File):
        return as_text(value["link"])
    if isinstance(value, dict):
        return joined([f"{key}: {as_text(item)}" for key, item in value.items()], ", ")
    return _simple_text(value)


def _simple_text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value + 0.0:.15g}"  # Adding zero turns -0 into 0.
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    return "-"


def joined(texts: list[str], separator: str) -> str:
    check_text_length(sum(map(len, texts)) + len(separator) * len(texts))
    return separator.join(texts)


def pay_for(value: Value, budget: Budget, depth: int = 0) -> None:
    """Spends steps for the whole size of a value, so that none can grow without bounds."""
    kind = type(value)
    if kind is str:
        check_text_length(len(value))
        budget.spend(len(value) // _CHARACTERS_PER_STEP)
    elif kind is list or kind is dict:
        if depth > MAX_DEPTH:
            raise too_deep()
        budget.spend(len(value))
        for item in value if kind is list else value.values():
            pay_for(item, budget, depth + 1)
