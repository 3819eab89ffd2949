"""Describes what is wrong with a campaign, as values that every stage collects.

A message or hint puts any text that it takes from a note between “curly quotes”. The players' preview relies on that
to leave the text out, since it may be a secret.
"""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Literal, NamedTuple, Protocol


class Located(Protocol):
    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...


class Position(NamedTuple):
    line: int = 1
    column: int = 1


TOP = Position()


class Fix(NamedTuple):
    """Suggests a change: on one line of the file, the text `old` becomes `new`, which may be several lines."""

    line: int
    old: str
    new: str

    def applied_to(self, row: str) -> str:
        """Returns the file's line with the change made, keeping what is around it, such as a callout's `>`."""
        if self.old not in row:
            return self.new
        return row.replace(self.old, self.new, 1)


class Cause(Enum):
    """Names the causes that other code acts on, so that no code depends on a message's wording."""

    UNKNOWN_MEMBER = auto()  # A name fits no member of the party, or fits several.
    EVENTS_IN_LIKELY_SECRET = auto()  # A passage is withheld on a guess, and there are events in it.


class Problem(NamedTuple):
    path: str  # The path starts at the content folder.
    line: int
    column: int
    severity: Literal["error", "warning"]
    message: str
    hint: str
    kind: str = ""  # Warnings of one kind are folded together. This names them, in the plural.
    fix: Fix | None = None
    is_public: bool = False  # The message and hint quote nothing that could be secret, so players may see them whole.
    shows_line: bool = True  # If not, a report leaves out the source line, because it holds a secret.
    cause: Cause | None = None

    @property
    def path_and_line(self) -> tuple[str, int]:
        return self.path, self.line

    def as_error(self) -> "Problem":
        return self._replace(severity="error", kind="")

    def as_warning(self) -> "Problem":
        return self._replace(severity="warning")


def error(
    path: str,
    at: Located,
    message: str,
    hint: str,
    *,
    fix: Fix | None = None,
    is_public: bool = False,
    cause: Cause | None = None,
) -> Problem:
    return Problem(path, at.line, at.column, "error", message, hint, fix=fix, is_public=is_public, cause=cause)


def warning(
    path: str, at: Located, message: str, hint: str, kind: str = "", *, fix: Fix | None = None, is_public: bool = False
) -> Problem:
    return Problem(path, at.line, at.column, "warning", message, hint, kind, fix, is_public)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


class Invalid(Exception):
    """Says that something in a file cannot be read. Whoever knows the file's path turns it into a problem."""

    def __init__(
        self,
        at: Located,
        message: str,
        hint: str,
        *,
        fix: Fix | None = None,
        is_public: bool = False,
        cause: Cause | None = None,
    ) -> None:
        super().__init__(message)
        self.at = at
        self.message = message
        self.hint = hint
        self.fix = fix
        self.is_public = is_public
        self.cause = cause
        self.further: list[Invalid] = []  # These are other failures in the same text or mapping.

    @staticmethod
    def together(failures: "list[Invalid]") -> "Invalid":
        """Joins several failures into one that can be raised."""
        first, *further = [
            Invalid(each.at, each.message, each.hint, fix=each.fix, is_public=each.is_public, cause=each.cause)
            for failure in failures
            for each in (failure, *failure.further)
        ]
        first.further = further
        return first

    def problems(self, path: str) -> list[Problem]:
        """Returns an error for this failure and for each further one."""
        return [failure.problem(path) for failure in (self, *self.further)]

    def problem(self, path: str) -> Problem:
        return error(path, self.at, self.message, self.hint, fix=self.fix, is_public=self.is_public, cause=self.cause)


class ProblemFound(Exception):
    """Carries a problem that shows only when a page is made, as a template's mistake does."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class Stop(Exception):
    """Stops a command, for a reason that has no line in a note."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint
