"""Turns a crash in a rules file into a problem that names both the event and the file's own line."""

import traceback
from typing import NamedTuple

from journal.ledger.events import Event
from journal.problems import Position, Problem, error

# A GM's rules file is compiled under this prefix, which tells its frames from the product's.
OWN_FILE = "campaign:"


class Crash(NamedTuple):
    path: str
    at: Position
    what: str


def locate(crash: BaseException) -> Crash | None:
    """The last line of the GM's own code that ran."""
    if isinstance(crash, SyntaxError) and (crash.filename or "").startswith(OWN_FILE):
        at = Position(crash.lineno or 1, crash.offset or 1)
        return Crash(str(crash.filename).removeprefix(OWN_FILE), at, f"{type(crash).__name__}: {crash.msg}")
    for frame in reversed(traceback.extract_tb(crash.__traceback__)):
        if frame.filename.startswith(OWN_FILE):
            at = Position(frame.lineno or 1, (frame.colno or 0) + 1)
            return Crash(frame.filename.removeprefix(OWN_FILE), at, f"{type(crash).__name__}: {crash}")
    return None


def crash_report(crash: Exception, event: Event) -> Problem:
    if own := locate(crash):
        message = f"the rules failed on this, at {own.path}:{own.at.line}: {own.what}"
        return error(event.path, event, message, f"Mend line {own.at.line} of {own.path}, or this event.")
    message = f"the rules failed on this: {type(crash).__name__}: {crash}"
    return error(event.path, event, message, "Check its values. If they are right, this is a fault in the system.")
