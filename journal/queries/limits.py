"""Defines the limits on a query, and the ways in which one can fail."""

MAX_LENGTH = 4_000  # This counts the characters of a query.
MAX_DEPTH = 40  # This counts how deep an expression, or a value that it makes, is nested.
MAX_ROWS_IN_WORK = 100_000
MAX_ROWS_SHOWN = 1_000
MAX_STEPS = 3_000_000
MAX_TEXT = 100_000  # This counts the characters of one text that a query makes.
MAX_RESULT = 500_000  # This counts the characters of a whole result's HTML.


class CannotRun(Exception):
    """Says that a query, or one column of it, asks for something that a build does not do."""

    def __init__(self, reason: str, hint: str = "") -> None:
        super().__init__(reason)
        self.reason = reason  # It follows "because", and quotes the query only between curly quotes.
        self.hint = hint


class OverLimit(CannotRun):
    """Says that a query has passed one of the limits, so that none of it is shown."""

    def __init__(self, limit: str, hint: str = "Narrow it with FROM, WHERE or LIMIT, or split it in two.") -> None:
        super().__init__(f"it passes the limit of {limit}", hint)


class NeedsKeys(CannotRun):
    """Says that a query, or one column of it, reads keys that players may not see."""

    def __init__(self, keys: tuple[str, ...]) -> None:
        super().__init__("it reads keys that are not shown")
        self.keys = keys


class WrongType(Exception):
    """Says that an operator or function got a kind of value that it does not take. Only one row or cell is lost."""


class Budget:
    """Counts a query's work in steps, so that whether it is stopped never depends on the computer's speed."""

    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise OverLimit(f"{MAX_STEPS:,} steps of work")


def check_text_length(length: float) -> None:
    if length > MAX_TEXT:
        raise OverLimit(f"{MAX_TEXT:,} characters in one text", "Make its texts shorter.")


def too_deep() -> OverLimit:
    return OverLimit(f"{MAX_DEPTH} levels of nesting", "Write it with fewer brackets and operators.")
