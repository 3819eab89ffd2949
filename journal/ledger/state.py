"""Keeps where a replay stands. The state holds no history, so it stays small enough to copy and to keep."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from journal.ledger.accounts import Balances, Character, Row
from journal.ledger.event import Event
from journal.ledger.hooks import Hooks
from journal.ledger.inputs import SystemFinder, in_no_system
from journal.ledger.results import Entries
from journal.ledger.roster import Roster
from journal.ledger.translating import Translator
from journal.ledger.working import Working
from journal.problems import Problem

Line = str | Working  # This is one line of a row's working.


class Owed(NamedTuple):
    """Holds XP that waits for the adventure's end."""

    who: Character
    amount: int
    reason: str
    lines: tuple[Line, ...]
    origin: Event
    earned_in: tuple[int, ...]


@dataclass(eq=False)
class Adventure:
    name: str = ""  # This is empty until `begin` or `end` gives one.
    owed: list[Owed] = field(default_factory=list, repr=False)
    sessions: list[int] = field(default_factory=list, repr=False)  # These sessions have an event in it.

    def note_session(self, session: int) -> None:
        if session not in self.sessions[-1:]:
            self.sessions.append(session)


class Ending(NamedTuple):
    """Describes an adventure that is being paid."""

    event: Event  # This event ends it.
    sessions: tuple[int, ...]


class Refused(Exception):
    """Stops an event that the rules do not allow."""

    def __init__(self, message: str, hint: str, shortfall: bool = False) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.shortfall = shortfall


class Output:
    """Collects what the current step has produced so far. It is handed over, and replaced, when the step ends."""

    def __init__(self) -> None:
        self.entries: defaultdict[Balances, Entries] = defaultdict(Entries)
        self.first_levels: dict[Character, int] = {}  # This says where each changed level stood at first.
        self.last_levels: dict[Character, int] = {}
        self.history: list[object] = []
        self.problems: list[Problem] = []
        self.shortfalls: list[Problem] = []
        # These three cover only the current event.
        self.remarks: list[str] = []
        self.posted: list[tuple[Character, Row]] = []
        self.promised: list[Owed] = []


class State:
    """Holds all that the engine itself knows of a replay."""

    def __init__(self) -> None:
        self.language = "en"  # Rows and reports are in this language.
        self.translate: Translator = str  # This puts a line into that language.
        self.systems_with: SystemFinder = in_no_system
        self.roster = Roster([])
        self.party_accounts = Balances()
        self.units: dict[str, str] = {}  # This says what each coin's account is called at this point.
        self.event = Event("", "", 1, 1)
        self.next_event: Event | None = None  # This is the one after the current event in its list.
        self.session: int | None = None
        self.ending: Ending | None = None
        self.present: list[Character] = []
        self.levels: dict[Character, int | None] = {}
        self.in_doubt: set[Character] = set()  # An unread event may have changed their totals.
        self.has_events = False  # This tells whether any session of the campaign has one.
        self.named: set[Character] = set()  # These have been named by a roster, a join or a leave.
        self.always_listed = True  # No session with events has left its roster to the default.
        self.parts: dict[type, Hooks] = {}  # Each part is under its class and that class's bases.
        self.common_parts: dict[str, list[Hooks]] = {}  # These two are by hook.
        self.game_parts: dict[str, list[Hooks]] = {}
        self.output = Output()

    def sessions_behind(self, event: Event) -> tuple[int, ...]:
        """Returns the sessions that earned the XP which is being paid for an event, or none if it did not wait."""
        if self.ending and event is self.ending.event:
            return self.ending.sessions  # The system gave no earlier event, so the whole adventure earned the XP.
        if event.session is not None and (self.ending or event.session != self.session):
            return (event.session,)
        return ()

    def enter(
        self,
        holder: Balances,
        account: str,
        amount: int | Working,
        lines: tuple[Line, ...],
        event: Event,
        reason: str = "",
        spent: bool = False,
        earned_in: tuple[int, ...] = (),
    ) -> Row:
        """Changes a balance, and adds the row for it to the output.

        A working that is given as the amount becomes the first line, unless it is among the lines already.
        """
        if type(amount) is int:
            working = lines[0] if lines and isinstance(lines[0], Working) else None
        elif isinstance(amount, Working):
            working = amount
            amount = _whole(working)
            if working not in lines:
                lines = (working, *lines)
        else:
            raise TypeError(f"a row takes a whole number, not {amount!r}; use self.round()")
        balance = holder.add_to_balance(account, amount, spent)
        translate = self.translate
        reason = reason or event.reason
        title = translate(event.title) if reason == event.note else ""
        why_zero = "" if amount else translate(_why_zero(lines, event))
        row = Row(
            self.session,
            account,
            amount,
            balance,
            translate(reason),
            tuple(map(translate, lines)),
            event.override,
            title,
            event.secret,
            spent,
            event.told_at,
            earned_in,
            why_zero,
            not (amount or why_zero or event.note or event.override),
        )
        entries = self.output.entries[holder]
        entries.rows.append(row)
        entries.sources.append(event.place)
        entries.workings.append(working)
        return row


def _why_zero(lines: tuple[Line, ...], event: Event) -> Line:
    """Returns the line that says why a row is 0, if one does. A sum such as "0 awarded" only repeats what was typed."""
    is_typed_as_zero = event.value == 0 or not event.verb
    for line in lines:
        if isinstance(line, Working) and is_typed_as_zero:
            continue
        if line != "":
            return line
    return ""


def _whole(working: Working) -> int:
    if working.amount.denominator != 1:
        raise TypeError(f"a row takes a whole number, and “{working}” is not one; use self.round()")
    return working.amount.numerator
