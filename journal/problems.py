"""What is wrong with a campaign, as values that every stage collects."""

from collections.abc import Iterable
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


class Problem(NamedTuple):
    path: str  # relative to the content folder
    line: int
    column: int
    severity: Literal["error", "warning"]
    message: str
    hint: str
    kind: str = ""  # warnings of one kind are folded together; names them in the plural

    def as_error(self) -> "Problem":
        return self._replace(severity="error", kind="")

    def as_warning(self) -> "Problem":
        return self._replace(severity="warning")


def error(path: str, at: Located, message: str, hint: str) -> Problem:
    return Problem(path, at.line, at.column, "error", message, hint)


def warning(path: str, at: Located, message: str, hint: str, kind: str = "") -> Problem:
    return Problem(path, at.line, at.column, "warning", message, hint, kind)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


class Invalid(Exception):
    """Something in a file cannot be read. Whoever knows the file's path turns it into a problem."""

    def __init__(self, at: Located, message: str, hint: str) -> None:
        super().__init__(message)
        self.at, self.message, self.hint = at, message, hint
        self.further: list[Invalid] = []  # others found in the same text or mapping

    @staticmethod
    def together(failures: "list[Invalid]") -> "Invalid":
        """Several, to be raised as one."""
        first, *further = (each for failure in failures for each in (failure, *failure.further))
        joined = Invalid(first.at, first.message, first.hint)
        joined.further = [Invalid(each.at, each.message, each.hint) for each in further]
        return joined

    def problems(self, path: str) -> list[Problem]:
        return [failure.problem(path) for failure in (self, *self.further)]

    def problem(self, path: str) -> Problem:
        return error(path, self.at, self.message, self.hint)


class ProblemFound(Exception):
    """A problem that shows only when a page is made, as a template's mistake does."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class Stop(Exception):
    """A command cannot go on, for a reason that has no line in a note."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint
