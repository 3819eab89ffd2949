"""Lists every function that a query may call, with the arguments that it takes."""

import math
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from journal.queries import list_functions as lists
from journal.queries import patterns
from journal.queries import text_functions as texts
from journal.queries.limits import Budget, WrongType
from journal.queries.selection import Resolve
from journal.queries.values import Link, Value, as_text, type_name

Implementation = Callable[..., Value]


class Function(NamedTuple):
    call: Implementation
    types: tuple[type, ...] = ()  # These are its arguments' types. With none listed, it takes any values as they are.
    each: int | None = None  # If the argument with this index is a list, it is called for each item.


def functions_for(budget: Budget, resolve: Resolve) -> dict[str, Function]:
    """Returns the functions by name, including those that need to know the query that calls them."""
    return _FUNCTIONS | {
        "link": Function(partial(_link, resolve)),
        "regextest": Function(partial(patterns.regextest, budget), (str, str), 1),
        "regexmatch": Function(partial(patterns.regexmatch, budget), (str, str), 1),
        "regexreplace": Function(partial(patterns.regexreplace, budget), (str, str, str), 0),
        "split": Function(partial(patterns.split, budget), (str, str, float), 0),
    }


def apply(function: Function, arguments: list[Value]) -> Value:
    """Calls a function. One that lists its types gives nothing if its first argument or a text is missing."""
    call, types, each = function
    if each is not None and each < len(arguments) and type(arguments[each]) is list:
        return [apply(function, [*arguments[:each], item, *arguments[each + 1 :]]) for item in arguments[each]]
    for index, (argument, wanted) in enumerate(zip(arguments, types, strict=False)):
        if argument is None and (index == 0 or wanted is not object):
            return None
        if not isinstance(argument, wanted):
            raise WrongType
    try:
        return call(*arguments)
    except (TypeError, OverflowError):  # It was given too few or too many arguments, or no function where it needs one.
        raise WrongType from None


def _link(resolve: Resolve, target: Value, label: Value = None) -> Value:
    if type(target) is list:
        labels = label if type(label) is list else [label] * len(target)
        return [_link(resolve, *pair) for pair in zip(target, labels, strict=False)]
    if target is None:
        return None
    if isinstance(target, str):
        target = Link(resolve(target), target)
    if not isinstance(target, Link):
        raise WrongType
    return target if label is None else target._replace(label=texts.display(label))


_FUNCTIONS = {
    "list": Function(lambda *items: list(items)),
    "array": Function(lambda *items: list(items)),
    "object": Function(lists.make_object),
    "string": Function(as_text),
    "typeof": Function(type_name),
    "number": Function(texts.number, (object,), 0),
    "date": Function(texts.date, (object,), 0),
    "embed": Function(texts.embed, (Link, bool), 0),
    "elink": Function(texts.elink, (str, str), 0),
    "meta": Function(texts.meta, (Link,), 0),
    "round": Function(texts.rounded, (float, float), 0),
    "trunc": Function(texts.whole(math.trunc), (float,), 0),
    "floor": Function(texts.whole(math.floor), (float,), 0),
    "ceil": Function(texts.whole(math.ceil), (float,), 0),
    "min": Function(lists.extreme(min)),
    "max": Function(lists.extreme(max)),
    "minby": Function(lists.extreme_by(min), (list,)),
    "maxby": Function(lists.extreme_by(max), (list,)),
    "sum": Function(partial(lists.reduce, sign="+")),
    "product": Function(partial(lists.reduce, sign="*")),
    "reduce": Function(lists.reduce, (list, str)),
    "average": Function(lists.average),
    "contains": Function(lists.contains),
    "icontains": Function(lists.icontains),
    "econtains": Function(lists.econtains),
    "containsword": Function(texts.containsword, (str, str), 0),
    "length": Function(lists.length),
    "sort": Function(lists.sort),
    "reverse": Function(lists.reverse),
    "nonnull": Function(lists.nonnull),
    "firstvalue": Function(lists.firstvalue, (list,)),
    "all": Function(lists.truth_of(all)),
    "any": Function(lists.truth_of(any)),
    "none": Function(lists.truth_of(lambda items: not any(items))),
    "join": Function(lists.join),
    # A key that a note has only once is no list, so these two take a single value as a list of one.
    "filter": Function(lambda items, test: [item for item in lists.as_list(items) if test(item)], (object,)),
    "map": Function(lambda items, change: [change(item) for item in lists.as_list(items)], (object,)),
    "unique": Function(lists.unique, (list,)),
    "flat": Function(lists.flat, (list, float)),
    "slice": Function(lists.sliced, (list, float, float)),
    "replace": Function(texts.replace, (str, str, str), 0),
    "lower": Function(str.lower, (str,), 0),
    "upper": Function(str.upper, (str,), 0),
    "startswith": Function(str.startswith, (str, str), 0),
    "endswith": Function(str.endswith, (str, str), 0),
    "padleft": Function(texts.padleft, (str, float, str), 0),
    "padright": Function(texts.padright, (str, float, str), 0),
    "substring": Function(texts.substring, (str, float, float), 0),
    "truncate": Function(texts.truncate, (str, float, str), 0),
    "default": Function(lists.default),
    "ldefault": Function(lists.ldefault),
    "choice": Function(lists.choice),
    "display": Function(texts.display),
    "striptime": Function(texts.striptime, (datetime,), 0),
    "dateformat": Function(texts.dateformat, (datetime, str), 0),
}
