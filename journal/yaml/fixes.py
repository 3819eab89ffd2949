"""Works out which mistakes broke some YAML, by trying their fixes on the parser."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from journal.problems import Fix, Invalid, Position
from journal.source.mapped_text import MappedText
from journal.yaml.mistakes import Mistake, possible_mistakes

PARSER_FAILURES = (YAMLError, ValueError, OverflowError, AssertionError)
_LOOK_BACK = 3  # The parser often stops a line or two after the mistake.
_MOST_REPORTED = 10
_MOST_FIXED = 100
_LONGEST_TRIED = 20_000


def with_missing_quotes(excerpt: MappedText, failure: Exception, quotes_optional: bool) -> MappedText:
    """Returns broken YAML with quotes added, if they are optional and are all that it lacks.

    Otherwise raises `Invalid` for the first mistake, and for those that the parser meets as each is fixed.
    """
    rows = excerpt.text.split("\n")
    found: list[Invalid] = []
    next_failure: Exception | None = failure
    fixed = 0
    while next_failure and len(found) < _MOST_REPORTED:
        can_try = len(excerpt.text) < _LONGEST_TRIED and fixed < _MOST_FIXED
        mistake = _find_mistake(rows, next_failure) if can_try else None
        if not mistake:
            found.append(_unexplained(excerpt, next_failure))
            break
        if not (quotes_optional and mistake.only_lacks_quotes):
            found.append(_explained(mistake, rows[mistake.row_index], excerpt.line(mistake.row_index)))
        rows[mistake.row_index] = mistake.fixed_row
        fixed += 1
        next_failure = _failure_of(rows)
    if found:
        raise Invalid.together(found)
    return excerpt._replace(text="\n".join(rows))


def _find_mistake(rows: list[str], failure: Exception) -> Mistake | None:
    """Returns the likeliest mistake whose fix gets the parser past the place where it failed."""
    problem, context = _marks(failure)
    if not problem:
        return None
    stopped = min(problem.line, len(rows) - 1)
    suspects = list(range(stopped, max(stopped - _LOOK_BACK, -1), -1))
    if context and context.line < suspects[-1]:
        suspects.append(context.line)
    mistakes = [
        mistake for index in suspects for mistake in possible_mistakes(rows, index) if mistake.fixed_row != rows[index]
    ]
    # Many a broken line would parse at some other indent, so that is the last guess.
    for mistake in sorted(mistakes, key=lambda mistake: mistake.is_about_indent):
        if _gets_past([*rows[: mistake.row_index], mistake.fixed_row, *rows[mistake.row_index + 1 :]], stopped):
            return mistake
    return None


def _explained(mistake: Mistake, row: str, line: int) -> Invalid:
    differences = (index for index, (old, new) in enumerate(zip(row, mistake.fixed_row, strict=False)) if old != new)
    at = Position(line, next(differences, 0) + 1)
    fix = Fix(line, row, mistake.fixed_row) if mistake.is_safe else None
    return Invalid(at, mistake.cause, mistake.advice, fix=fix, is_public=True)


def _unexplained(excerpt: MappedText, failure: Exception) -> Invalid:
    problem, _ = _marks(failure)
    if not problem:
        at = excerpt.position(getattr(failure, "position", 0))
        return Invalid(at, "YAML cannot read a character here", "Type the line again, without hidden characters.")
    return Invalid(
        Position(excerpt.line(problem.line), problem.column + 1),
        f"this is not YAML that can be read: “{getattr(failure, 'problem', '')}”",
        "Check this line and the one above for a missing quote, bracket or colon, or an uneven indent.",
    )


def _marks(failure: Exception) -> tuple[Position | None, Position | None]:
    """Returns where the parser stopped and where the thing that it was reading began, both counted from zero."""
    problem, context = getattr(failure, "problem_mark", None), getattr(failure, "context_mark", None)
    began = Position(context.line, context.column) if context else None
    stopped = Position(problem.line, problem.column) if problem else began
    return stopped, began


def _gets_past(rows: list[str], index: int) -> bool:
    """Tells whether the parser now gets past a line. There may be other mistakes further down."""
    failure = _failure_of(rows)
    if not failure:
        return True
    problem, context = _marks(failure)
    is_in_brackets_or_quotes = "flow" in str(getattr(failure, "context", "")) or "quoted" in str(failure)
    if is_in_brackets_or_quotes and context and context.line <= index:
        return False
    return problem is not None and problem.line > index


def _failure_of(rows: list[str]) -> Exception | None:
    _, failure = _parse("\n".join(rows))
    return failure


def parse_slowly(text: str) -> Iterator[Any]:
    """Yields the events of the parser that is written in Python, and then raises its failure if it has one."""
    events, failure = _parse(text)
    yield from events
    if failure:
        raise failure


@lru_cache(maxsize=1)  # The text with a fix that works is parsed to try the fix, to go on from it, and to be read.
def _parse(text: str) -> tuple[list[Any], Exception | None]:
    """Returns the parser's events as far as it gets, and the failure that stops it."""
    events = []
    try:
        for event in YAML(typ="safe", pure=True).parse(text):
            events.append(event)
    except PARSER_FAILURES as failure:
        return events, failure
    return events, None
