"""Works out from a query's words alone what it reads."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from journal.queries.syntax import Call, Constant, Expression, Lambda, LinkTo, Member, Name, Query, children, walk
from journal.text import keyword

_BUILT_IN = frozenset({"file", "this", "row", "rows"})


class KeyUse(NamedTuple):
    key: str  # The key is spelt as it was typed.
    of_this: bool  # It is read from the note that holds the query, and not from each row.


class Reach(NamedTuple):
    """Says what a query's result depends on, besides the keys of the notes that its FROM picks."""

    this: bool
    links: bool  # It reads who links to whom.
    any_note: bool  # It may follow a link, or make one.
    typed_links: tuple[str, ...]


def dotted(expression: Expression) -> list[str]:
    """Returns the names in `a.b.c`, or nothing for any other expression."""
    if isinstance(expression, Name):
        return [expression.name]
    if isinstance(expression, Member) and isinstance(expression.key, Constant):
        owner = dotted(expression.owner)
        if owner and isinstance(expression.key.value, str):
            return [*owner, expression.key.value]
    return []


def key_uses(expression: Expression, bound: Set[str]) -> Iterator[KeyUse]:
    """Yields the keys that an expression reads. `bound` are the names that the query itself has given."""
    if names := dotted(expression):
        of_this = names[0] == "this"
        rest = _from_note(names, bound)
        if rest and keyword(rest[0]) not in _BUILT_IN and (of_this or keyword(rest[0]) not in bound):
            yield KeyUse(rest[0], of_this)
        return
    if isinstance(expression, Lambda):
        bound = {*bound, *map(keyword, expression.parameters)}
    for child in children(expression):
        yield from key_uses(child, bound)


def _from_note(names: list[str], bound: Set[str]) -> list[str]:
    """Returns the names that are left after those which only lead to a note, such as `this` and `rows`."""
    while names and (names[0] in ("this", "row") or (names[0] == "rows" and "rows" in bound)):
        names = names[1:]
    return names[2:] if names[:2] == ["file", "frontmatter"] else names


def expressions_of(query: Query) -> Iterator[Expression]:
    for column in (*query.columns, *(column for step in query.steps for column in step.columns)):
        yield from walk(column.expression)


def reads_this(expression: Expression) -> bool:
    """Tells whether an expression's value may depend on the note that holds the query, as any typed link's does."""
    for part in walk(expression):
        if isinstance(part, LinkTo) or (isinstance(part, Name) and keyword(part.name) == "this"):
            return True
        if isinstance(part, Call) and part.function == "link":
            return True
    return False


def reach_of(query: Query) -> Reach:
    parts = list(expressions_of(query))
    makes_links = any(isinstance(part, Call) and part.function == "link" for part in parts)
    any_note = makes_links or any(_may_follow_link(part) for part in parts)
    return Reach(
        this=any(reads_this(part) for part in parts if not isinstance(part, Member)),
        links=any(isinstance(part, Constant) and part.value in ("inlinks", "outlinks") for part in parts),
        any_note=any_note,
        typed_links=tuple(part.typed for part in parts if isinstance(part, LinkTo)),
    )


def _may_follow_link(expression: Expression) -> bool:
    if not isinstance(expression, Member):
        return False
    names = dotted(expression)
    if not names:
        return True
    rest = _from_note(names, {"rows"})
    return len(rest) > (2 if rest[:1] == ["file"] else 1)
