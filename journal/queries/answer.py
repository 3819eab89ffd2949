"""Reads a query and answers it, in two stages that are cached separately."""

from typing import NamedTuple

from journal.queries.catalog import Catalog, Entry
from journal.queries.facts import Snippet
from journal.queries.limits import Budget, CannotRun, NeedsKeys
from journal.queries.needs import Reach, reach_of
from journal.queries.selection import Resolve, Selection
from journal.queries.syntax import Query


class Failure(NamedTuple):
    """Says why a query or a column was left out."""

    reason: str
    hint: str
    keys: tuple[str, ...] = ()  # If that is the reason, these keys would have to be under `show`.


class Parsed(NamedTuple):
    query: Query
    reach: Reach


class Answer(NamedTuple):
    result: Snippet | None = None  # There is none if the query found nothing or was left out.
    failure: Failure | None = None
    columns_left_out: tuple[Failure, ...] = ()


def read_query(text: str) -> Parsed | Failure:
    from journal.queries.parser import parse_query  # Lark loads only when a query has changed.

    try:
        query = parse_query(text)
    except CannotRun as failure:
        return _failure(failure)
    return Parsed(query, reach_of(query))


def answer_query(query: Query, selection: Selection, own: Entry, catalog: Catalog, resolve: Resolve) -> Answer:
    """Runs a query that stands in the note `own`."""
    from journal.queries.display import write_result
    from journal.queries.expressions import Compiler
    from journal.queries.members import Members
    from journal.queries.run import Run

    budget = Budget()
    this = catalog[own.id] if own.id in catalog.entries else catalog.row(own)
    compiler = Compiler(this, Members(catalog, catalog.all_public_keys), resolve, budget)
    try:
        table = Run(query, selection, catalog.public_keys([own]), compiler, budget).table()
        result = write_result(table.headers if query.is_table else None, table.rows)
    except CannotRun as failure:
        return Answer(failure=_failure(failure))
    return Answer(result, None, tuple(map(_failure, table.left_out)))


def _failure(failure: CannotRun) -> Failure:
    return Failure(failure.reason, failure.hint, failure.keys if isinstance(failure, NeedsKeys) else ())
