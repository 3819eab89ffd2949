"""Tells the GM which queries were left out, and which keys would bring them back."""

from collections import Counter
from typing import NamedTuple

from journal.problems import Position, Problem, warning
from journal.queries.facts import NEVER_SHOWN
from journal.text import counted, keyword, listed

_MOST_KEYS_NAMED = 20


class LeftOut(NamedTuple):
    """Describes a query, or a column of one, that is not on the site."""

    path: str
    line: int
    reason: str
    hint: str
    keys: tuple[str, ...]  # If that is the reason, these keys would have to be under `show`.
    is_column: bool


class QueryReport(NamedTuple):
    total: int = 0
    left_out: tuple[LeftOut, ...] = ()

    @property
    def ran(self) -> int:
        """Returns how many queries ran, though some may lack columns."""
        return self.total - sum(1 for item in self.left_out if not item.is_column)

    @property
    def keys(self) -> dict[str, int]:
        """Returns how many queries need each key under `show`, the most needed first."""
        spellings: dict[str, str] = {}
        needs = dict.fromkeys(
            (spellings.setdefault(keyword(key), key), item.path, item.line)
            for item in self.left_out
            for key in item.keys
            if keyword(key) not in NEVER_SHOWN
        )
        return dict(Counter(key for key, _, _ in needs).most_common())


def query_problems(report: QueryReport, show: tuple[str, ...]) -> list[Problem]:
    """Returns one warning for all the keys that are needed, and one for each other thing that was left out."""
    for_keys = [item for item in report.left_out if any(keyword(key) not in NEVER_SHOWN for key in item.keys)]
    problems = [_keys_warning(report, for_keys, show)] if for_keys else []
    explained = set(for_keys)
    for item in report.left_out:
        if item not in explained:
            what = "a column of this query" if item.is_column else "this query"
            kind = "columns of queries that were left out" if item.is_column else "queries that could not be run"
            message = f"{what} is left out, because {item.reason}"
            problems.append(warning(item.path, Position(item.line), message, item.hint, kind))
    return problems


def _keys_warning(report: QueryReport, items: list[LeftOut], show: tuple[str, ...]) -> Problem:
    queries = sum(1 for item in items if not item.is_column)
    columns = len(items) - queries
    counts = [counted(queries, "query", "queries")] if queries else []
    if columns:
        counts.append(counted(columns, "column of a query", "columns of queries"))
    keys = list(report.keys)[:_MOST_KEYS_NAMED]
    verb = "is" if len(items) == 1 else "are"
    message = f"{listed(counts)} {verb} left out, for keys that players may not see: {listed(f'“{k}”' for k in keys)}"
    hint = f"Add those that hold no secret to campaign.yaml, like “show: [{', '.join([*show, *keys])}]”."
    return warning(items[0].path, Position(items[0].line), message, hint)
