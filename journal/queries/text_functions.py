"""Implements the functions that work on texts, numbers and dates."""

import math
import re
from collections.abc import Callable
from datetime import datetime

from journal.queries.limits import CannotRun, WrongType, check_text_length
from journal.queries.values import Link, Value, as_text, parse_date
from journal.source.files import name_of
from journal.text import unlink

_NUMBER = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]+)?")
_DATE_TOKEN = re.compile(r"'(?P<quoted>[^']*)'|(?P<letter>[A-Za-z])(?P=letter)*")
# Python names months and days in English unless a program sets its locale, which this one never does.
_DATE_FORMATS = {
    "yyyy": "{0.year:04}",
    "yy": "{0:%y}",
    "y": "{0.year}",
    "MMMM": "{0:%B}",
    "MMM": "{0:%b}",
    "MM": "{0.month:02}",
    "M": "{0.month}",
    "dd": "{0.day:02}",
    "d": "{0.day}",
    "EEEE": "{0:%A}",
    "EEE": "{0:%a}",
    "HH": "{0.hour:02}",
    "H": "{0.hour}",
    "hh": "{0:%I}",
    "mm": "{0.minute:02}",
    "ss": "{0.second:02}",
    "a": "{0:%p}",
    "D": "{0.month}/{0.day}/{0.year}",
    "DD": "{0:%b} {0.day}, {0.year}",
    "DDD": "{0:%B} {0.day}, {0.year}",
    "DDDD": "{0:%A}, {0:%B} {0.day}, {0.year}",
}


def containsword(text: str, word: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE))


def replace(text: str, old: str, new: str) -> str:
    check_text_length(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


def substring(text: str, start: float, end: float = math.inf) -> str:
    first, last = sorted(int(min(max(place, 0), len(text))) for place in (start, end))
    return text[first:last]


def truncate(text: str, length: float, suffix: str = "...") -> str:
    if len(text) <= length - len(suffix):
        return text
    return text[: max(int(length) - len(suffix), 0)] + suffix


def _padding(text: str, length: float, padding: str) -> str:
    check_text_length(length * len(padding))
    missing = max(int(length) - len(text), 0)
    return (padding * missing)[:missing]


def padleft(text: str, length: float, padding: str = " ") -> str:
    return _padding(text, length, padding) + text


def padright(text: str, length: float, padding: str = " ") -> str:
    return text + _padding(text, length, padding)


def display(value: Value) -> str:
    """Returns a value as it reads, without links or emphasis."""
    return "" if value is None else re.sub(r"\*+|==|~~|`", "", unlink(as_text(value)))


def number(value: Value) -> float | None:
    if isinstance(value, float):
        return value
    if not isinstance(value, str):
        raise WrongType
    found = _NUMBER.search(value)
    return float(found[0]) if found else None


def rounded(value: float, digits: float = 0) -> float:
    """Rounds a half upwards, as JavaScript does."""
    scale: float = 10.0 ** int(min(max(digits, 0), 12))
    return math.floor(value * scale + 0.5) / scale


def whole(rounding: Callable[[float], int]) -> Callable[[float], float]:
    return lambda value: float(rounding(value))


def date(value: Value) -> datetime | None:
    if isinstance(value, datetime):
        return value
    if isinstance(value, Link):
        return parse_date(value.label) or parse_date(name_of(value.target))
    if isinstance(value, str):
        return parse_date(value)
    raise WrongType


def striptime(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0)


def dateformat(moment: datetime, pattern: str) -> str:
    def written(token: re.Match[str]) -> str:
        if token["quoted"] is not None:
            return token["quoted"]
        if token[0] not in _DATE_FORMATS:
            raise CannotRun(f"“{token[0]}” is not a known part of a date", "Write it like yyyy-MM-dd.")
        return _DATE_FORMATS[token[0]].format(moment)

    return _DATE_TOKEN.sub(written, pattern)


def elink(address: str, label: str = "") -> str:
    scheme = "" if "://" in address else "https://"
    return f"[{label or address}](<{scheme}{address}>)"


def embed(link: Link, is_embed: bool = True) -> Link:
    return link._replace(is_embed=is_embed)


def meta(link: Link) -> dict[str, Value]:
    name, _, heading = link.target.partition("#")
    kind = "file"
    if heading:
        kind = "block" if heading.startswith("^") else "header"
    return {
        "display": link.label or None,
        "embed": link.is_embed,
        "path": link.path or name,
        "subpath": heading.removeprefix("^") or None,
        "type": kind,
    }
