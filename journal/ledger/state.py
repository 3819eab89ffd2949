"""Where a replay stands. Systems reach it only through `Services`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from journal.ledger.accounts import Character, Row
from journal.ledger.events import Event
from journal.ledger.roster import Roster
from journal.problems import Problem


@dataclass(eq=False)
class Adventure:
    name: str = ""  # none until `begin` or `end` gives one


class Owed(NamedTuple):
    """XP that waits for the adventure's end."""

    who: Character
    amount: int
    reason: str
    working: tuple[str, ...]
    origin: Event


class Refused(Exception):
    def __init__(self, message: str, hint: str, shortfall: bool = False) -> None:
        super().__init__(message)
        self.message, self.hint, self.shortfall = message, hint, shortfall


@dataclass
class State:
    roster: Roster
    event: Event
    session: int | None = None
    present: list[Character] = field(default_factory=list)
    adventure: Adventure | None = None
    adventures: list[Adventure] = field(default_factory=list)
    day: str = ""
    owed: list[Owed] = field(default_factory=list)
    levels: dict[Character, int | None] = field(default_factory=dict)
    level_changes: list[tuple[int, Character, int, int]] = field(default_factory=list)  # session, who, from, to
    problems: list[Problem] = field(default_factory=list)
    in_doubt: set[Character] = field(default_factory=set)  # an unread event may have changed their totals
    # What the current event has done, for its session's page.
    remarks: list[str] = field(default_factory=list)
    posted: list[tuple[Character, Row]] = field(default_factory=list)
