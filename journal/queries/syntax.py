"""Defines a parsed query, as plain data."""

from collections.abc import Iterator
from typing import NamedTuple


class Constant(NamedTuple):
    value: str | float | bool | None


class LinkTo(NamedTuple):
    typed: str  # The text includes the link's brackets.


class Name(NamedTuple):
    name: str


class Member(NamedTuple):
    """Stands for `owner.key` or `owner[key]`."""

    owner: "Expression"
    key: "Expression"


class Call(NamedTuple):
    """Stands for a call of a function. A list or an object in brackets is a call of `list` or `object`."""

    function: str
    arguments: "tuple[Expression, ...]"


class Operation(NamedTuple):
    """Joins operands with an operator between each two, worked from left to right. `!` has a single operand."""

    operators: tuple[str, ...]
    operands: "tuple[Expression, ...]"


class Lambda(NamedTuple):
    parameters: tuple[str, ...]
    body: "Expression"


Expression = Constant | LinkTo | Name | Member | Call | Operation | Lambda


class Source(NamedTuple):
    """Stands for what follows FROM."""

    kind: str  # This is tag, folder, links_to, linked_from, not or joined.
    text: str = ""
    parts: "tuple[Source, ...]" = ()
    operators: tuple[str, ...] = ()  # An "and" or an "or" stands between each two parts.


class Column(NamedTuple):
    expression: Expression
    name: str  # This is what follows AS, if anything does.
    typed: str


class Step(NamedTuple):
    """Stands for a clause that changes the rows."""

    kind: str  # This is where, flatten, group, sort or limit.
    columns: tuple[Column, ...]  # Only SORT has more than one.
    descending: tuple[bool, ...]
    typed: str


class Query(NamedTuple):
    is_table: bool
    shows_id: bool
    columns: tuple[Column, ...]
    source: Source | None
    steps: tuple[Step, ...]


def children(expression: Expression) -> tuple[Expression, ...]:
    if isinstance(expression, Member):
        return expression.owner, expression.key
    if isinstance(expression, Call):
        return expression.arguments
    if isinstance(expression, Operation):
        return expression.operands
    if isinstance(expression, Lambda):
        return (expression.body,)
    return ()


def walk(expression: Expression) -> Iterator[Expression]:
    """Yields an expression and all that is in it."""
    yield expression
    for child in children(expression):
        yield from walk(child)


def walk_source(source: Source | None) -> Iterator[Source]:
    if source:
        yield source
        for part in source.parts:
            yield from walk_source(part)
