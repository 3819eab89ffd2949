"""Holds YAML as the GM typed it, as text, lists and mappings with their places, and reads each as the type wanted."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from journal.cache.tuples import quick_to_pickle
from journal.lazy_regex import LazyRegex
from journal.problems import Fix, Invalid, Problem
from journal.text import WIKILINK, keyword, split_wikilink, suggest, unlink

T = TypeVar("T")

MAX_NUMBER = 10**12


@quick_to_pickle
class Scalar(NamedTuple):
    text: str
    line: int
    column: int


@quick_to_pickle
class Items(NamedTuple):
    items: "list[Value]"
    line: int
    column: int


@quick_to_pickle
class Fields(NamedTuple):
    pairs: "list[tuple[Scalar, Value]]"
    line: int
    column: int


class BadValue(NamedTuple):
    """Stands where YAML would read something that the GM cannot have meant. It is an error only if it is used."""

    message: str
    hint: str
    line: int
    column: int
    fix: Fix | None = None

    def failure(self) -> Invalid:
        return Invalid(self, self.message, self.hint, fix=self.fix)

    def warning(self, path: str) -> Problem:
        return self.failure().problem(path).as_warning()


Value = Scalar | Items | Fields | BadValue

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SIGN = r"(?:\+|(?P<minus>[-−–]))?"
_IN_THOUSANDS = r"[1-9]\d{0,2}(?:[,_'\s]\d{3})+"
_WHOLE = LazyRegex(rf"{_SIGN} ?(?P<digits>\d+|{_IN_THOUSANDS})(?: ?xp)?", re.IGNORECASE)
_FRACTION = LazyRegex(rf"{_SIGN}(?:(?P<whole>\d+) )?(?P<top>\d+|\d*\.\d+)(?: ?/ ?(?P<bottom>\d+))? ?(?P<percent>%)?")
_VULGAR = str.maketrans({"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4", "⅛": " 1/8"})


def is_blank(value: Value | None) -> bool:
    return value is None or (isinstance(value, Scalar) and not value.text)


def is_empty(value: Value | None) -> bool:
    """Tells whether a value is blank, or is a list or mapping with nothing in it."""
    if isinstance(value, Items):
        return not value.items
    if isinstance(value, Fields):
        return not value.pairs
    return is_blank(value)


def text_of(value: Value | None) -> str:
    """Returns a scalar's text, and an empty string for any other value."""
    return value.text if isinstance(value, Scalar) else ""


def misfit(value: Value, wanted: str, hint: str) -> Invalid:
    """Describes a value that is not of the kind wanted."""
    if isinstance(value, BadValue):
        return value.failure()
    if isinstance(value, Items):
        found = "a list"
    elif isinstance(value, Fields):
        found = "keys and values"
    else:
        found = f"“{value.text[:60]}”" if value.text else "nothing"
    return Invalid(value, f"expected {wanted}, but found {found}", hint)


def as_text(value: Value) -> str:
    if isinstance(value, Scalar) and value.text:
        return value.text
    raise misfit(value, "some text", 'Write the text after the colon, in "double quotes" if it holds brackets.')


def as_words(value: Value) -> str:
    """Returns text for players to read: on one line, without link brackets."""
    return " ".join(unlink(as_text(value)).split())


def flag_in(value: Value) -> bool | None:
    """Returns the true or false that a value spells, or None if it is anything else."""
    return _FLAGS.get(text_of(value).lower())


def as_flag(value: Value) -> bool:
    if (flag := flag_in(value)) is None:
        raise misfit(value, "true or false", "Write true or false.")
    return flag


def as_whole(value: Value) -> int:
    text = text_of(value)
    if text.isdecimal() and len(text) < 13:
        return int(text)
    if not (match := _WHOLE.fullmatch(text)):
        raise misfit(value, "a whole number", "Write it in digits, without decimals or units: 1200.")
    number = _within_limit(value, re.sub(r"\D", "", match["digits"]))
    return -number if match["minus"] else number


def as_fraction(value: Value) -> Fraction:
    """Reads `0.5`, `1/2`, `50%` or `1 1/2` exactly."""
    not_a_number = misfit(value, "a number", "Write it like 2, 0.5, 1/2 or 50%.")
    match = _FRACTION.fullmatch(text_of(value).translate(_VULGAR).strip())
    if not match or (match["whole"] and not match["bottom"]):
        raise not_a_number
    bottom = _within_limit(value, match["bottom"] or "1")
    if bottom == 0:
        raise not_a_number
    units, _, decimals = match["top"].partition(".")
    top = _within_limit(value, units) + Fraction(_within_limit(value, decimals), 10 ** len(decimals))
    number = _within_limit(value, match["whole"] or "0") + top / bottom
    if match["percent"]:
        number /= 100
    return -number if match["minus"] else number


def _within_limit(value: Value, digits: str) -> int:
    if len(digits) > 30 or int(digits or 0) > MAX_NUMBER:
        raise Invalid(value, "this number is over the limit of 10^12", "Check it for extra digits.")
    return int(digits or 0)


def as_list(value: Value) -> list[Value]:
    """Returns a list's items. One thing alone is a list of one."""
    if isinstance(value, Items):
        return value.items
    return [] if is_blank(value) else [value]


def as_names(value: Value, separators: str = r"[,;]") -> list[Scalar]:
    """Returns the names in a list, between commas, or as links. A link stands for its note's name."""
    names = []
    for item in as_list(value):
        text = WIKILINK.sub(lambda link: f",{_note_name(link[2])},", as_text(item))
        parts = (part.strip() for part in re.split(separators, text))
        names += [Scalar(part, item.line, item.column) for part in parts if part not in ("", "and", "&")]
    return names


def _note_name(inside: str) -> str:
    target, _ = split_wikilink(inside)
    path, _, _ = target.partition("#")
    return path.split("/")[-1].removesuffix(".md")


def as_pairs(value: Value) -> dict[str, tuple[Scalar, Value]]:
    """Returns a mapping's keys and values, by the form in which keys are compared."""
    if not isinstance(value, Fields):
        if is_blank(value):
            return {}
        raise misfit(value, "keys and values", "Write them like {key: value}, with a space after each colon.")
    pairs: dict[str, tuple[Scalar, Value]] = {}
    for pair in value.pairs:
        key, item = pair
        if isinstance(item, BadValue):
            raise item.failure()
        if (name := keyword(key.text)) in pairs:
            first_key, _ = pairs[name]
            raise repeated(key, first_key)
        pairs[name] = pair
    return pairs


def read_keys(
    pairs: Mapping[str, tuple[Scalar, Value]],
    declared: Container[str],
    read: Callable[[str, Value], T],
    describe_unknown: Callable[[Scalar], Invalid],
) -> tuple[dict[str, T], list[Invalid]]:
    """Reads the value of each declared key, and returns those values with a failure for every other pair."""
    values, failures = {}, []
    for name, (key, value) in pairs.items():
        if name not in declared:
            failures.append(describe_unknown(key))
            continue
        try:
            values[name] = read(name, value)
        except Invalid as failure:
            failures.append(failure)
    return values, failures


def unknown_key(key: Scalar, owner: str, declared: Iterable[str]) -> Invalid:
    """Describes a key that its owner does not have, and suggests the one that was meant."""
    return Invalid(key, f"{owner} has no “{key.text}”", suggest(key.text, declared))


def repeated(key: Scalar, first: Scalar) -> Invalid:
    """Describes a key that is given twice."""
    return Invalid(key, f"“{key.text}” is given twice, here and on line {first.line}", "Keep one, or merge the two.")
