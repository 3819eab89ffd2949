"""Checks that a GM's own system uses the types of the interface.

Otherwise a wrong value would travel on, and fail later in the build, far from the line that made it.
"""

import inspect
import re
import reprlib
import types
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, wraps
from itertools import chain, repeat
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin, get_type_hints

from journal.ledger.base_system import BaseSystem
from journal.ledger.crashes import is_own
from journal.ledger.declarations import DeclaredSetting, declarations, parts_of
from journal.ledger.hooks import HOOK_NAMES
from journal.ledger.schema import PlacedText, reader_for
from journal.ledger.state import Line
from journal.ledger.system import System
from journal.ledger.working import Phrase, Term, Working
from journal.problems import Invalid, Position

_LABELS = ("title", "credit", "level_name", "account_names")
_SERVICES = ("post", "charge", "gain", "shares", "round", "describe", "remark", "warn", "refuse", "reject")
_PANELS = "a list of panels, such as Facts or Table, that hold only text and whole numbers"
_RETURNS = {
    "level": "a whole number, or None",
    "progress": "Progress(have, need, unit) with two whole numbers, or None",
    "sheet": "a dictionary of whole numbers or True and False, by name",
    "panels": _PANELS,
    "party_panels": _PANELS,
    "explain": f"a list of paragraphs, or {_PANELS}",
    "factors": "a list of (character, [(Fraction, words)])",
}
_NOTHING = "nothing: to give XP, call self.gain"
_IN_WORDS: dict[object, str] = {
    str: "text",
    Line: "text",
    Collection[int | None]: "a list or set that holds the session of each event",
    int | Working: "a whole number; use self.round()",
    int | Fraction: "a whole number or a Fraction, since decimals such as 0.1 are not exact",
    int | Fraction | Working: "a whole number or a Fraction, since decimals such as 0.1 are not exact",
}

_ALSO_ACCEPTED: dict[object, tuple[type, ...]] = {
    int: (int, bool),
    Fraction: (Fraction, int),
    str: (str, Phrase, PlacedText),
    PlacedText: (PlacedText, str),
    Working: (Working, Term),
}

_short = reprlib.Repr()
_short.maxother = _short.maxstring = 100
_hints = cache(get_type_hints)


def checked(system: type[System], text: str) -> type[System]:
    """Checks now what the class declares, and as it runs, what it returns and hands to the engine."""
    _check_setting_types(system, text)
    declared = declarations(system)
    for name in _LABELS:
        _check_value(name, _hints(BaseSystem)[name], getattr(system, name), "text", text)
    for field in (setting.field for setting in declared.settings.values()):
        _check_value(field.parameter, field.annotation, field.default, field.reader.description, text)
    # Where a verb's method is a built-in one, a GM's method of that name is only a helper.
    own_verbs = [verb for verb in declared.verbs.values() if is_own(inspect.unwrap(verb.method.function))]
    names = {*HOOK_NAMES, *(verb.method.name for verb in own_verbs)}
    names.update(opening.method.name for opening in declared.openings)
    _check_results(system, names | {"factors", "__init__"})
    for part in parts_of(system):
        _check_results(part, names)
    for name in _SERVICES:
        setattr(system, name, _checking_arguments(getattr(System, name), getattr(system, name)))
    return system


def _check_value(name: str, kind: Any, value: object, wanted: str, text: str) -> None:
    if not _test_for(kind)(value):
        hint = 'Write it as a Python value: 3, True, "words", [0, 300] or Fraction(1, 2), and never as a decimal.'
        raise Invalid(_assignment(name, text), f"{name} is {_short.repr(value)}, but must be {wanted}", hint)


def _check_results(holder: type, names: set[str]) -> None:
    """Makes each of the GM's own methods with one of these names check what it returns."""
    for base in holder.__mro__:
        for name, function in list(vars(base).items()):
            if name in names and is_own(function):
                setattr(base, name, _checking_result(name, function))


def _check_setting_types(system: type[System], text: str) -> None:
    """Checks that each setting's type can be read. `declarations` does too, but cannot give a failure its line."""
    for name, kind in get_type_hints(system, include_extras=True).items():
        if isinstance(getattr(system, name, None), DeclaredSetting):
            try:
                reader_for(kind)
            except TypeError as failure:
                raise Invalid(_assignment(name, text), f"{name}: {failure}", "Change this setting's type.") from None


def _assignment(name: str, text: str) -> Position:
    """Returns where the file sets a class attribute."""
    found = re.search(rf"(?m)^([ \t]+){name}\s*[:=]", text)
    if not found:
        return Position()
    return Position(text.count("\n", 0, found.start()) + 1, len(found[1]) + 1)


def _checking_result(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    kind: Any = _hints(getattr(BaseSystem, name))["return"] if name in _RETURNS else types.NoneType
    fits = _test_for(kind)
    is_series = get_origin(kind) is Iterable

    # `function` is a parameter here, which is how `crashes.locate` knows whose fault a failure is.
    def run(function: Callable[..., Any], system: System, *arguments: Any, **keywords: Any) -> Any:
        result = function(system, *arguments, **keywords)
        if is_series and isinstance(result, Iterator):
            result = list(result)
        if not fits(result):
            raise TypeError(f"{name} returned {_short.repr(result)}, but must return {_RETURNS.get(name, _NOTHING)}")
        if name == "__init__" and function.__qualname__ == type(system).__init__.__qualname__:
            _check_set_up(system)
        return result

    @wraps(function)
    def method(*arguments: Any, **keywords: Any) -> Any:
        return run(function, *arguments, **keywords)

    return method


def _check_set_up(system: System) -> None:
    if not vars(System()).keys() <= vars(system).keys():
        raise TypeError("__init__ must first call super().__init__()")


def _checking_arguments(service: Callable[..., Any], function: Callable[..., Any]) -> Callable[..., Any]:
    kinds = _hints(service)
    tests = {name: _test_for(kind) for name, kind in kinds.items() if name != "return"}
    spec = inspect.getfullargspec(service)

    @wraps(function)
    def method(system: System, *arguments: Any, **keywords: Any) -> Any:
        names = chain(spec.args[1:], repeat(spec.varargs or ""))
        for name, value in chain(zip(names, arguments, strict=False), keywords.items()):
            if name in tests and kinds[name] is not bool and not tests[name](value):
                several = "a list of characters" if get_args(kinds[name]) else "one character"
                wanted = several if name == "who" else _IN_WORDS.get(kinds[name], "an event")
                raise TypeError(f"{name} of self.{service.__name__} is {_short.repr(value)}, but must be {wanted}")
        return function(system, *arguments, **keywords)

    return method


@cache
def _test_for(kind: Any) -> Callable[[Any], bool]:
    """Returns a test for values of a type. It refuses a subclass from the GM's file, since results outlive that."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Annotated, ClassVar):
        return _test_for(arguments[0])
    if origin is Literal:
        return lambda value: value in arguments
    parts = [_test_for(argument) for argument in arguments if argument is not Ellipsis]
    if origin in (Union, types.UnionType):
        return lambda value: any(fits(value) for fits in parts)
    if origin in (dict, Mapping):
        return lambda value: isinstance(value, dict) and all(parts[0](k) and parts[1](v) for k, v in value.items())
    if origin is tuple and Ellipsis not in arguments:
        return lambda value: type(value) in (tuple, list) and _each_fits(parts, value)
    if origin is Collection:
        return lambda value: type(value) in (tuple, list, set) and all(map(parts[0], value))
    if origin:
        return lambda value: type(value) in (tuple, list, range) and all(map(parts[0], value))
    if hasattr(kind, "_fields"):
        fields = [_test_for(field) for field in _hints(kind).values()]
        return lambda value: type(value) is kind and _each_fits(fields, value)
    exactly = _ALSO_ACCEPTED.get(kind, (kind,))
    return lambda value: type(value) in exactly


def _each_fits(tests: list[Callable[[Any], bool]], values: Any) -> bool:
    return len(values) == len(tests) and all(fits(value) for fits, value in zip(tests, values, strict=True))
