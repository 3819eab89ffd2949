"""Reads located values by the type annotations of a function's parameters."""

import inspect
import re
import types
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from journal.ledger.accounts import Character
from journal.ledger.roster import Receiver, Roster
from journal.problems import Invalid, Located
from journal.text import figure, keyword, listed, percent, suggest
from journal.yaml.values import (
    Fields,
    Items,
    Scalar,
    Value,
    as_flag,
    as_fraction,
    as_list,
    as_names,
    as_pairs,
    as_text,
    as_whole,
    as_words,
    is_blank,
    misfit,
    read_keys,
    text_of,
    unknown_key,
)


class Between(NamedTuple):
    """Bounds a number: `Annotated[int, Between(1, 6)]`."""

    least: int
    most: int | None = None


class Percent(NamedTuple):
    """Marks a part, as `Annotated[Fraction, Percent()]`, so that a forgotten % sign is an error."""

    least: int = 0


class Parsed(NamedTuple):
    """Reads text with your own function, whose `ValueError` says how to write it."""

    parse: Callable[[str], object]
    description: str


class PlacedText(str):
    """Holds text along with where the GM typed it, so that a warning or an error can point there."""

    line = 1
    column = 1


Count = Annotated[int, Between(1)]
Amount = Annotated[int, Between(0)]
Portion = Annotated[Fraction, Between(0)]

REQUIRED: Any = inspect.Parameter.empty


class Reader(NamedTuple):
    read: Callable[[Value, Roster], Any]
    description: str


class Field(NamedTuple):
    key: str  # This is the name as the GM types it.
    parameter: str
    annotation: Any
    reader: Reader
    default: Any


@lru_cache(maxsize=256)
def fields_of(function: Callable[..., Any]) -> tuple[Field, ...]:
    """Returns a field for each parameter but `self`. `party_level` is typed `party-level`, and `class_` is `class`."""
    hints = get_type_hints(function, include_extras=True)
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    if untyped := [p.name for p in parameters if p.name not in hints]:
        raise TypeError(f"give {listed(untyped)} of {function.__name__} a type, such as {untyped[0]}: int")
    return tuple(
        Field(keyword(p.name), p.name, hints[p.name], reader_for(hints[p.name]), p.default) for p in parameters
    )


class Form:
    """Reads mappings that may have these keys. `owner` is what messages call such a mapping."""

    def __init__(self, fields: Mapping[str, Field], owner: str) -> None:
        self._owner = owner
        self._readers = {key: field.reader.read for key, field in fields.items()}
        self._required = [field for field in fields.values() if field.default is REQUIRED]
        self._other_parameters = {key: field.parameter for key, field in fields.items() if field.parameter != key}

    def read(self, pairs: Mapping[str, tuple[Scalar, Value]], at: Located, roster: Roster) -> dict[str, Any]:
        """Returns the values given, by parameter name."""
        readers = self._readers
        values, failures = read_keys(pairs, readers, lambda key, value: readers[key](value, roster), self._unknown)
        if not failures:
            for field in self._required:
                if field.key not in pairs:
                    hint = f"Add {field.key}: with {field.reader.description}."
                    failures.append(Invalid(at, f"{self._owner} needs “{field.key}”", hint))
        if failures:
            raise Invalid.together(failures)
        if self._other_parameters:
            return {self._other_parameters.get(key, key): value for key, value in values.items()}
        return values

    def _unknown(self, key: Scalar) -> Invalid:
        return unknown_key(key, self._owner, self._readers)


def _fraction_in(value: Value) -> Fraction:
    """Reads a fraction. That is slow, and logs repeat the same few, so each text is remembered."""
    try:
        return _fraction_written(text_of(value))
    except Invalid:
        return as_fraction(value)  # This fails again, at the value's own place.


@lru_cache(maxsize=256)
def _fraction_written(text: str) -> Fraction:
    return as_fraction(Scalar(text, 1, 1))


def _placed_text(value: Value) -> PlacedText:
    text = PlacedText(as_words(value))
    text.line = value.line
    text.column = value.column
    return text


_SIMPLE: dict[object, Reader] = {
    PlacedText: Reader(lambda value, _: _placed_text(value), "text"),
    str: Reader(lambda value, _: as_words(value), "text"),
    int: Reader(lambda value, _: as_whole(value), "a whole number"),
    bool: Reader(lambda value, _: as_flag(value), "true or false"),
    Fraction: Reader(lambda value, _: _fraction_in(value), "a number, fraction or percentage"),
    Character: Reader(lambda value, roster: roster.one(value), "a member's name"),
    list[Character]: Reader(lambda value, roster: roster.several(value), "one or more members' names"),
    Receiver: Reader(lambda value, roster: roster.receiver(value), "members' names, the party or an outsider"),
    Value: Reader(lambda value, _: value, "a value"),
}


@cache
def reader_for(annotation: Any) -> Reader:
    if annotation in _SIMPLE:
        return _SIMPLE[annotation]
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _annotated(*arguments[:2])
    if origin is Literal:
        return _choice(arguments)
    if origin in (Union, types.UnionType):
        return _either([reader_for(argument) for argument in arguments if argument is not types.NoneType])
    if origin in (list, tuple):
        return _several(reader_for(arguments[0]), origin, by_commas=arguments[0] is str or _is_choice(arguments[0]))
    if origin is dict:
        return _mapping(reader_for(arguments[0]), reader_for(arguments[1]))
    if inspect.isclass(annotation) and getattr(annotation, "__annotations__", None):
        return _record(annotation)
    raise TypeError(f"{annotation} cannot be read from a log; use int, str, bool, Fraction or a list of them")


def _annotated(kind: Any, mark: Between | Parsed | Percent | Reader) -> Reader:
    if isinstance(mark, Reader):
        return mark
    if isinstance(mark, Percent):
        return _percentage(mark.least)
    if isinstance(mark, Parsed):
        return _parsed(mark)
    return _bounded(kind, mark)


def _is_choice(annotation: Any) -> bool:
    return get_origin(annotation) is Literal


def _parsed(parsed: Parsed) -> Reader:
    def read(value: Value, _: Roster) -> object:
        try:
            return parsed.parse(as_text(value))
        except ValueError as failure:
            raise misfit(value, parsed.description, str(failure)) from None

    return Reader(read, parsed.description)


def _bounded(kind: Any, bounds: Between) -> Reader:
    inner = reader_for(kind)
    span = f"{figure(bounds.least)} or more" if bounds.most is None else f"from {bounds.least} to {bounds.most}"

    def read(value: Value, roster: Roster) -> Any:
        number = inner.read(value, roster)
        if number < bounds.least or (bounds.most is not None and number > bounds.most):
            raise misfit(value, f"a number {span}", f"Write {inner.description}, {span}.")
        return number

    return Reader(read, f"{inner.description}, {span}")


def _percentage(least: int) -> Reader:
    description = f"a percentage or fraction, {percent(least)} or more"

    def read(value: Value, _: Roster) -> Fraction:
        part = _fraction_in(value)
        typed = as_text(value).strip()
        if abs(part) > 1 and re.fullmatch(r"\D?[\d.]+", typed):
            raise misfit(value, "a percentage", f"Write its sign: {typed}%, or {percent(part)} if you mean that much.")
        if part < least:
            raise misfit(value, description, "Write it like 50%, 0.5 or 1/2.")
        return part

    return Reader(read, description)


def _choice(options: Iterable[object]) -> Reader:
    by_key = {keyword(str(option)): option for option in options}
    description = listed(by_key, "or")

    def read(value: Value, _: Roster) -> object:
        key = keyword(as_words(value))
        if key not in by_key:
            raise misfit(value, description, suggest(key, by_key))
        return by_key[key]

    return Reader(read, description)


def _either(readers: list[Reader]) -> Reader:
    """Returns a reader that takes the first form that fits. Text is tried last, as anything fits it."""
    if len(readers) == 1:
        return readers[0]
    readers.sort(key=lambda reader: reader is _SIMPLE[str])

    def read(value: Value, roster: Roster) -> Any:
        failures = []
        for reader in readers:
            try:
                return reader.read(value, roster)
            except Invalid as failure:
                # Its traceback would lead back to this list, and that cycle would keep the whole session in memory.
                failures.append(failure.with_traceback(None))
        # The forms for a list or a mapping come last, so theirs is the failure that helps with one.
        raise failures[-1] if isinstance(value, Items | Fields) else failures[0]

    return Reader(read, ", or ".join(reader.description for reader in readers))


def _several(item: Reader, container: Callable[[Any], Any], by_commas: bool) -> Reader:
    def read(value: Value, roster: Roster) -> Any:
        if is_blank(value):
            raise misfit(value, item.description, "Give it a value, or remove the key.")
        parts = as_names(value) if by_commas and isinstance(value, Scalar) else as_list(value)
        return container([item.read(part, roster) for part in parts])

    return Reader(read, f"one or a list, each {item.description}")


def _mapping(keys: Reader, values: Reader) -> Reader:
    def read(value: Value, roster: Roster) -> dict[Any, Any]:
        return {keys.read(key, roster): values.read(item, roster) for key, item in as_pairs(value).values()}

    return Reader(read, f"{{{keys.description}: {values.description}}}")


def _record(kind: Any) -> Reader:
    fields = {field.key: field for field in fields_of(kind)}
    form = Form(fields, "this")

    def read(value: Value, roster: Roster) -> Any:
        return kind(**form.read(as_pairs(value), value, roster))

    return Reader(read, f"{{{', '.join(fields)}}}")
