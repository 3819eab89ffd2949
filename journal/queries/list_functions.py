"""Implements the functions that work on lists and objects."""

import functools
from collections.abc import Callable, Iterable

from journal.queries.limits import WrongType
from journal.queries.operators import OPERATORS
from journal.queries.values import Link, Value, are_equal, as_text, joined, sort_key

Lambda = Callable[..., Value]


def contains(holder: Value, wanted: Value) -> Value:
    """Tells whether a text holds another, an object has a key, or any item of a list does either or is equal."""
    kind, wanted_kind = type(holder), type(wanted)
    if kind is str and wanted_kind is str:
        return wanted in holder
    if wanted_kind is list:
        return [contains(holder, item) for item in wanted]
    if kind is list:
        return any(contains(item, wanted) for item in holder)
    if wanted_kind is str and isinstance(holder, dict):
        return wanted in holder
    return are_equal(holder, wanted)


def icontains(holder: Value, wanted: Value) -> Value:
    return contains(_lowered(holder), _lowered(wanted))


def _lowered(value: Value) -> Value:
    if type(value) is list:
        return [_lowered(item) for item in value]
    return value.lower() if isinstance(value, str) else value


def econtains(holder: Value, wanted: Value) -> Value:
    if type(wanted) is list:
        return [econtains(holder, item) for item in wanted]
    if type(holder) is list:
        return any(are_equal(item, wanted) for item in holder)
    return contains(holder, wanted)


def as_list(value: Value) -> list[Value]:
    """Returns a list as it is, and any other value as a list of one."""
    return value if type(value) is list else [value]


def _items(arguments: tuple[Value, ...]) -> list[Value]:
    """Returns what a function works on when it takes either one list or several values."""
    return as_list(arguments[0]) if len(arguments) == 1 else list(arguments)


def make_object(*parts: Value) -> dict[str, Value]:
    if len(parts) % 2 or not all(isinstance(key, str) for key in parts[::2]):
        raise WrongType
    return dict(zip(parts[::2], parts[1::2], strict=True))


def length(value: Value) -> float:
    if value is None:
        return 0.0
    if type(value) is Link or not isinstance(value, str | list | dict):
        raise WrongType
    return float(len(value))


def join(value: Value, separator: str | None = None) -> str:
    return joined([as_text(item) for item in as_list(value)], ", " if separator is None else as_text(separator))


def sort(value: Value, key: Lambda = lambda item: item) -> Value:
    if type(value) is not list:
        return value
    return sorted(value, key=lambda item: sort_key(key(item)))


def reverse(value: Value) -> Value:
    return value[::-1] if type(value) in (list, str) else value


def unique(items: list[Value]) -> list[Value]:
    firsts: dict[object, Value] = {}
    for item in items:
        firsts.setdefault(sort_key(item), item)
    return list(firsts.values())


def flat(items: list[Value], depth: float = 1) -> list[Value]:
    if depth < 1:
        return items
    return [inner for item in items for inner in (flat(item, depth - 1) if type(item) is list else [item])]


def sliced(items: list[Value], start: float = 0, end: float | None = None) -> list[Value]:
    return items[int(start) : None if end is None else int(end)]


def nonnull(*arguments: Value) -> list[Value]:
    return [item for item in _items(arguments) if item is not None]


def firstvalue(items: list[Value]) -> Value:
    return next(iter(nonnull(items)), None)


def truth_of(combine: Callable[[Iterable[Value]], bool]) -> Lambda:
    """Returns the query function `any`, `all` or `none`, which takes values, a list, or a list and a test."""

    def test(*arguments: Value) -> bool:
        if len(arguments) == 2 and callable(arguments[1]):
            items = [] if arguments[0] is None else as_list(arguments[0])
            return combine(map(arguments[1], items))
        return combine(_items(arguments))

    return test


def extreme(pick: Lambda) -> Lambda:
    """Returns the query function `min` or `max`, which passes over missing values."""
    return lambda *arguments: pick(nonnull(*arguments), key=sort_key, default=None)


def extreme_by(pick: Lambda) -> Lambda:
    def choose(items: list[Value], key: Lambda) -> Value:
        keyed = [item for item in items if key(item) is not None]
        return pick(keyed or items, key=lambda item: sort_key(key(item)), default=None)

    return choose


def reduce(value: Value, sign: str) -> Value:
    work = OPERATORS.get({"&": "and", "|": "or"}.get(sign, sign))
    if not work:
        raise WrongType
    items = as_list(value)
    return functools.reduce(work, items) if items else None


def average(value: Value) -> Value:
    total = reduce(value, "+")
    return None if total is None else OPERATORS["/"](total, float(len(as_list(value))))


def ldefault(value: Value, fallback: Value) -> Value:
    return fallback if value is None else value


def default(value: Value, fallback: Value) -> Value:
    if type(value) is list:
        return [default(item, fallback) for item in value]
    return ldefault(value, fallback)


def choice(condition: Value, if_so: Value, if_not: Value) -> Value:
    if type(condition) is list:
        return [choice(item, if_so, if_not) for item in condition]
    return if_so if condition else if_not
