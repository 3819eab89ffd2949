"""Turns a crash in a rules file into a problem that names both the event and the file's own line."""

import inspect
from types import CodeType, FrameType
from typing import NamedTuple

from journal.ledger.event import Event
from journal.ledger.state import Refused
from journal.problems import Position, Problem, error

# A GM's rules file is compiled under this prefix, which tells its frames from the product's.
OWN_FILE = "campaign:"


class Crash(NamedTuple):
    path: str
    at: Position
    function: str  # This is empty at the top of the file.


def is_own(function: object) -> bool:
    """Tells whether this is a function from the GM's file."""
    return inspect.isfunction(function) and function.__code__.co_filename.startswith(OWN_FILE)


def locate(crash: BaseException) -> Crash | None:
    """Returns the last line of the GM's own code that ran, or their function that the engine found fault with."""
    if isinstance(crash, SyntaxError) and (crash.filename or "").startswith(OWN_FILE):
        return Crash(str(crash.filename).removeprefix(OWN_FILE), Position(crash.lineno or 1, crash.offset or 1), "")
    import traceback  # A replay without a crash starts sooner without it.

    frames = [frame for frame, _ in traceback.walk_tb(crash.__traceback__)]
    for frame, ran in reversed(list(zip(frames, traceback.extract_tb(crash.__traceback__), strict=True))):
        if ran.filename.startswith(OWN_FILE):
            return _crash_in(frame.f_code, Position(ran.lineno or 1, (ran.colno or 0) + 1))
        code = _own_argument(frame)
        if code and not isinstance(crash, RecursionError):
            return _crash_in(code, Position(code.co_firstlineno))
    return None


def _own_argument(frame: FrameType) -> CodeType | None:
    names, _, _, values = inspect.getargvalues(frame)
    return next((values[name].__code__ for name in names if is_own(values.get(name))), None)


def _crash_in(code: CodeType, at: Position) -> Crash:
    function = code.co_qualname.partition(".<locals>")[0].rpartition(".")[2] if code.co_argcount else ""
    return Crash(code.co_filename.removeprefix(OWN_FILE), at, "" if function.startswith("<") else function)


def what_happened(crash: BaseException) -> str:
    if isinstance(crash, Refused):
        return crash.message
    detail = crash.msg if isinstance(crash, SyntaxError) else str(crash)
    return f"{type(crash).__name__}: {detail}" if detail else type(crash).__name__


def crash_report(crash: Exception, event: Event) -> Problem:
    """Returns the problem for a crash during an event. Running out of memory is no fault of the rules."""
    if isinstance(crash, MemoryError):
        raise crash
    if own := locate(crash):
        name = own.path.removeprefix("../")
        message = f"the rules failed on this, at {name}:{own.at.line}: {what_happened(crash)}"
        return error(event.path, event, message, f"Fix line {own.at.line} of {name}, or this event.")
    message = f"the rules failed on this: {what_happened(crash)}"
    return error(event.path, event, message, "Check its values. If they are right, this is a fault in the system.")
