"""Reads the front matter's flags, which say whether a note is secret or marked for players."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.dates import find_date
from journal.problems import Invalid
from journal.text import keyword, one_typo_apart
from journal.yaml.values import Fields, Scalar, Value, as_list, flag_in, is_empty, text_of

# Each flag is listed with the value that makes a note secret.
FLAGS = {"secret": True, "private": True, "draft": True}
FLAGS |= {"publish": False, "published": False, "public": False, "dg-publish": False}
_OPT_IN = ("publish", "public", "dg-publish")
_FLAG_LINE = LazyRegex(r"""(?:^|[,{])[ \t]*["']?([\w-]+)["']?[ \t]*[:=][ \t]*["']?([^\s"',#}]*)""", re.MULTILINE)
# This finds a flag, a secret callout or a secret heading that has ended up inside another key's text.
_MARK_INSIDE_TEXT = LazyRegex(
    r"(?:^|\s)(?:secret|private|draft): ?(?:true|yes)\b|\[!(?:secret|gm|dm)\b|#+ [gd]m.{0,3}(?:notes|only)",
    re.IGNORECASE,
    needs=(":", "[!", "#"),
)
_YEAR = LazyRegex(r"(?<!\d)\d{4}(?!\d)")


class Secrecy(NamedTuple):
    reason: str  # This says why the note is secret, if it is.
    marked: bool  # The GM has opted it in, or tried to.
    doubts: list[Invalid]


_NO_FLAG = Secrecy("", False, [])


def read_flags(fields: Fields) -> Secrecy:
    """Returns what the flags say together, with a failure for each that cannot be understood."""
    found = [_read_key(key, value) for key, value in fields.pairs]
    return Secrecy(
        reason=next((each.reason for each in found if each.reason), ""),
        marked=any(each.marked for each in found),
        doubts=[doubt for each in found for doubt in each.doubts],
    )


def guess_flags(front_matter: str) -> Secrecy:
    """Returns the flags of front matter that does not parse. Any mark opts in, but only a sound line makes a secret."""
    lines = list(_FLAG_LINE.finditer(front_matter))
    sound_lines = [line for line in lines if re.match(r"[\w-]+ ?[:=] ", line[0])]
    return Secrecy(_read_lines(sound_lines).reason, _read_lines(lines).marked, [])


def _read_lines(lines: Iterable[re.Match[str]]) -> Secrecy:
    return read_flags(Fields([(Scalar(line[1], 1, 1), Scalar(line[2], 1, 1)) for line in lines], 1, 1))


def _read_key(key: Scalar, value: Value) -> Secrecy:
    name = keyword(key.text)
    if name in FLAGS:
        return _read_flag(name, key, value)
    if meant := _near_flag(name, value):
        doubt = Invalid(key, f"“{key.text}” does nothing, but looks like a flag", f"Did you mean “{meant}”?")
        return Secrecy("", meant in _OPT_IN and bool(flag_in(value)), [doubt])
    if isinstance(value, Fields) and name not in ("events", "cascade"):
        return _read_indented(key, value)
    if any(_MARK_INSIDE_TEXT.search(item.text) for item in as_list(value) if isinstance(item, Scalar)):
        message = f"“{key.text}” suggests that this note is secret, but hides nothing"
        return Secrecy("", False, [Invalid(key, message, "Write secret: true on a line of its own, or reword this.")])
    return _NO_FLAG


def _read_flag(name: str, key: Scalar, value: Value) -> Secrecy:
    flag = flag_in(value)
    marked = name in _OPT_IN and not is_empty(value) and flag is not False
    if flag == FLAGS[name]:
        return Secrecy(f"it has {name}: {str(flag).lower()}", marked, [])
    is_date = name == "published" and (find_date(text_of(value)) or _YEAR.search(text_of(value)))
    if flag is None and not is_date:
        doubt = Invalid(value, f"“{key.text}” must be true or false", f"Write {name}: true or false.")
        return Secrecy("", marked, [doubt])
    return Secrecy("", marked, [])


def _read_indented(key: Scalar, fields: Fields) -> Secrecy:
    nested = read_flags(fields)
    if not nested.reason and not nested.marked:
        return _NO_FLAG
    message = f"a flag is indented under “{key.text}”, where it does nothing"
    return Secrecy("", nested.marked, [Invalid(key, message, "Remove the spaces before the flag.")])


def _near_flag(name: str, value: Value) -> str:
    """Returns the flag that a key is a typo for. `publisher: Paizo` and `craft: true` are honest keys."""
    if flag_in(value) is None and text_of(value) not in ("0", "1", "y", "n"):
        return ""
    return next((meant for meant in FLAGS if name[:1] == meant[0] and one_typo_apart(name, meant)), "")
