"""Works out what `a.b` and `a[b]` give, for each kind of value."""

from collections.abc import Mapping, Set
from datetime import datetime

from journal.queries.limits import CannotRun, NeedsKeys, WrongType
from journal.queries.values import File, Link, Row, Value
from journal.text import keyword

_CLOCK_FACTS = ("ctime", "cday", "mtime", "mday")
# A file's size would tell how much of it is secret.
_OTHER_FACTS = ("size", "tasks", "lists", "starred")


def needs_clock(what: str) -> CannotRun:
    return CannotRun(f"“{what}” needs a clock, and a build has none", "Use a key of your own, or the file's name.")


def check_file_fact(name: str) -> None:
    """Raises `CannotRun` for one of Dataview's `file.` facts that a build does not have."""
    if name in _CLOCK_FACTS:
        raise needs_clock(f"file.{name}")
    if name in _OTHER_FACTS:
        raise CannotRun(f"“file.{name}” is not known to a build", "docs/queries.md lists the file facts that are.")


class Members:
    """Looks into values, and follows links to the public notes."""

    def __init__(self, rows: Mapping[str, Row], public_keys: Set[str]) -> None:
        self._rows = rows
        self._public_keys = public_keys

    def get(self, owner: Value, key: Value) -> Value:
        if owner is None or key is None:
            return None
        if type(key) is str:
            return self._named(owner, key)
        if type(key) is float and type(owner) in (list, str):
            return owner[int(key)] if 0 <= key < len(owner) else None
        raise WrongType

    def _named(self, owner: Value, key: str) -> Value:
        kind = type(owner)
        if kind is File:
            return self._of_file(owner, key)
        if kind is Row:
            return self._of_row(owner, key)
        if kind is Link:
            return self._of_row(self._rows[owner.path], key) if owner.path in self._rows else None
        if kind is dict:
            return owner.get(key)
        if kind is list:
            return [self._named(item, key) for item in owner if type(item) not in (str, float, bool)]
        if kind is datetime:
            return _of_date(owner, key)
        if owner is None:
            return None
        raise WrongType

    def _of_file(self, file: File, key: str) -> Value:
        if key in file:
            return file[key]
        if key == "frontmatter":
            return self._rows.get(file["path"])
        check_file_fact(key)
        return None

    def _of_row(self, row: Row, key: str) -> Value:
        name = keyword(key)
        if name in row or name in self._public_keys:
            return row.get(name)
        raise NeedsKeys((key,))


def _of_date(moment: datetime, part: str) -> float | None:
    if part in ("year", "month", "day", "hour", "minute", "second"):
        return float(getattr(moment, part))
    weeks = {"weekday": moment.isoweekday(), "weekyear": moment.isocalendar().week, "week": moment.day // 7 + 1}
    return float(weeks[part]) if part in weeks else None
