"""Runs a query over the rows that its FROM has picked."""

from collections.abc import Callable, Iterator, Set
from itertools import groupby
from typing import NamedTuple

from journal.queries.expressions import Compiler, Evaluate, size_of
from journal.queries.limits import (
    MAX_ROWS_IN_WORK,
    MAX_ROWS_SHOWN,
    Budget,
    CannotRun,
    NeedsKeys,
    OverLimit,
    WrongType,
)
from journal.queries.list_functions import as_list
from journal.queries.needs import KeyUse, dotted, key_uses, reads_this
from journal.queries.selection import Selection
from journal.queries.syntax import Column, Query, Step, walk
from journal.queries.values import Row, Value, id_of, pay_for, sort_key
from journal.text import keyword, title_from


class Table(NamedTuple):
    headers: list[str | None]  # The column of the notes' names has None, since its header is among the theme's words.
    rows: list[list[Value]]
    left_out: list[CannotRun]  # There is a reason for each column that was left out.


class Run:
    """Runs one query once. It raises `CannotRun` if nothing of the query can be shown."""

    def __init__(
        self, query: Query, selection: Selection, own_keys: Set[str], compiler: Compiler, budget: Budget
    ) -> None:
        self._query = query
        self._selection = selection
        self._own_keys = own_keys  # These are the public keys of the note that holds the query.
        self._compiler = compiler
        self._budget = budget

    def table(self) -> Table:
        if not self._selection.rows:
            return Table([], [], [])
        # This comes first, so that no key is asked for on behalf of a query that could not run anyway.
        steps = [[self._compiler.compile(column.expression) for column in step.columns] for step in self._query.steps]
        hidden_in_steps, bound = self._hidden_keys_of_steps()
        hidden_by_column = [self._hidden_keys(column, bound) for column in self._query.columns]
        if hidden_in_steps:
            raise NeedsKeys((*hidden_in_steps, *(key for keys in hidden_by_column for key in keys)))
        rows = self._rows(steps)
        if len(rows) > MAX_ROWS_SHOWN:
            raise OverLimit(f"{MAX_ROWS_SHOWN:,} rows")
        return self._table(rows, hidden_by_column)

    def _hidden_keys_of_steps(self) -> tuple[list[str], set[str]]:
        """Returns the keys that the clauses need and may not see, and the names that the clauses give."""
        hidden: list[str] = []
        bound: set[str] = set()
        for step in self._query.steps:
            hidden += [key for column in step.columns for key in self._hidden_keys(column, bound)]
            if step.kind in ("flatten", "group"):
                bound.add(_name_of(step.columns[0]))
            if step.kind == "group":
                bound |= {"key", "rows"}
        return hidden, bound

    def _hidden_keys(self, column: Column, bound: Set[str]) -> tuple[str, ...]:
        return tuple(use.key for use in key_uses(column.expression, bound) if not self._may_see(use))

    def _may_see(self, use: KeyUse) -> bool:
        return keyword(use.key) in (self._own_keys if use.of_this else self._selection.public_keys)

    def _rows(self, steps: list[list[Evaluate]]) -> list[Row]:
        rows, after = self._selection.rows, self._selection.after
        clauses: tuple[str, ...] = ()
        is_shared = True
        for step, evaluators in zip(self._query.steps, steps, strict=True):
            clauses += (step.typed,)
            is_shared = is_shared and not any(reads_this(column.expression) for column in step.columns)
            if is_shared and clauses in after:
                rows, self._budget.steps = after[clauses]
                continue
            self._budget.spend(len(rows) * sum(size_of(column.expression) for column in step.columns))
            rows = _STEPS[step.kind](step, evaluators, rows)
            if step.kind == "flatten":
                self._budget.spend(len(rows))
            if is_shared:
                after[clauses] = rows, self._budget.steps
        return rows

    def _table(self, rows: list[Row], hidden_by_column: list[tuple[str, ...]]) -> Table:
        headers: list[str | None] = []
        columns: list[list[Value]] = []
        left_out: list[CannotRun] = []
        if self._query.shows_id or not self._query.columns:
            groups = [step for step in self._query.steps if step.kind == "group"]
            headers.append(_header(groups[-1].columns[0]) if groups else None)
            columns.append([id_of(row) for row in rows])
        for column, hidden in zip(self._query.columns, hidden_by_column, strict=True):
            try:
                columns.append(self._cells(column, hidden, rows))
                headers.append(_header(column))
            except OverLimit:
                raise
            except CannotRun as failure:
                left_out.append(failure)
        if not columns:
            keys = tuple(key for failure in left_out if isinstance(failure, NeedsKeys) for key in failure.keys)
            raise NeedsKeys(keys) if keys else left_out[0]
        pay_for(columns, self._budget)
        return Table(headers, [list(cells) for cells in zip(*columns, strict=True)], left_out)

    def _cells(self, column: Column, hidden: tuple[str, ...], rows: list[Row]) -> list[Value]:
        evaluate = self._compiler.compile(column.expression)
        if hidden:
            raise NeedsKeys(hidden)
        self._budget.spend(len(rows) * size_of(column.expression))
        values = {id(row): value for row, value in _evaluated(column, evaluate, rows)}
        return [values.get(id(row)) for row in rows]


def _evaluated(column: Column, evaluate: Evaluate, rows: list[Row]) -> Iterator[tuple[Row, Value]]:
    """Yields each row with its value. As in Dataview, a row that has none is passed over, unless all are."""
    failures = 0
    for row in rows:
        try:
            yield row, evaluate(row)
        except WrongType:
            failures += 1
    if rows and failures == len(rows):
        typed = " ".join(column.typed.replace("“", '"').replace("”", '"').split())
        raise CannotRun(
            f"“{typed[:60]}” cannot be worked out for any note", "Check the kinds of value that it is given."
        )


def _where(step: Step, evaluators: list[Evaluate], rows: list[Row]) -> list[Row]:
    [holds] = evaluators
    try:
        return list(filter(holds, rows))
    except WrongType:
        return [row for row, value in _evaluated(step.columns[0], holds, rows) if value]


def _sort(step: Step, evaluators: list[Evaluate], rows: list[Row]) -> list[Row]:
    # Sorting keeps the order of equal rows, so the last key goes first.
    for column, evaluate, descending in reversed(list(zip(step.columns, evaluators, step.descending, strict=True))):
        keyed = sorted(_evaluated(column, _key_of(evaluate), rows), key=_second, reverse=descending)
        rows = [row for row, _ in keyed]
    return rows


def _key_of(evaluate: Evaluate) -> Evaluate:
    return lambda row: sort_key(evaluate(row))


def _second(pair: tuple[Row, Value]) -> Value:
    _, value = pair
    return value


def _flatten(step: Step, evaluators: list[Evaluate], rows: list[Row]) -> list[Row]:
    [column], [evaluate] = step.columns, evaluators
    name = _name_of(column)
    flattened = []
    for row, value in _evaluated(column, evaluate, rows):
        for item in as_list(value):
            flattened.append(Row(row))
            flattened[-1][name] = item
        if len(flattened) > MAX_ROWS_IN_WORK:
            raise OverLimit(f"{MAX_ROWS_IN_WORK:,} rows after a FLATTEN")
    return flattened


def _group(step: Step, evaluators: list[Evaluate], rows: list[Row]) -> list[Row]:
    [column], [evaluate] = step.columns, evaluators
    groups = []
    for _, run in groupby(sorted(_evaluated(column, _key_of(evaluate), rows), key=_second), _second):
        members = [row for row, _ in run]
        shared = evaluate(members[0])
        groups.append(Row({_name_of(column): shared, "key": shared, "rows": members}))
    return groups


def _limit(step: Step, evaluators: list[Evaluate], rows: list[Row]) -> list[Row]:
    [(_, count)] = _evaluated(step.columns[0], evaluators[0], [Row()])
    if type(count) is not float:
        raise CannotRun("its LIMIT is not a number", "Write it like LIMIT 10.")
    return rows[: int(min(count, len(rows)))]


_STEPS: dict[str, Callable[[Step, list[Evaluate], list[Row]], list[Row]]] = {
    "where": _where,
    "sort": _sort,
    "flatten": _flatten,
    "group": _group,
    "limit": _limit,
}


def _name_of(column: Column) -> str:
    """Returns the name under which FLATTEN or GROUP BY puts its value in a row."""
    return keyword(column.name or column.typed)


def _header(column: Column) -> str | None:
    """Returns a column's name. Without one it is named after the first key in it, since readers should see no code."""
    if column.name:
        return column.name
    names = next(filter(None, map(dotted, walk(column.expression))), [""])
    if names[-2:] in (["file", "link"], ["file", "name"]):
        return None
    return title_from(names[-1])
