"""Defines the plain data that a replay gives."""

from typing import NamedTuple

from journal.ledger.accounts import Row
from journal.ledger.panels import Panel, Progress
from journal.ledger.working import Number, Working
from journal.problems import Problem


class Entries:
    """Holds the rows that one step gave one holder. Each row has a source and a working, at the same index."""

    __slots__ = ("rows", "sources", "workings")

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.sources: list[str] = []  # A line number moves when a secret above it grows, so no page may show these.
        self.workings: list[Working | None] = []  # A working is None where the system wrote plain text.


class Outcome(NamedTuple):
    """Stands for rows that one event gave alike to several characters."""

    names: tuple[str, ...]
    account: str
    amount: int
    reason: str  # This is empty where it is the event's own.
    working: tuple[str, ...]
    unit: str = ""  # For a coin, this is what it was called at the time.
    why_zero: str = ""
    pending: bool = False  # It will be paid when the adventure ends.


class EventReport(NamedTuple):
    title: str
    note: str
    override: str
    remarks: tuple[str, ...]
    outcomes: tuple[Outcome, ...]
    gm: str
    secret: bool
    anchor: str = ""  # This is the id of the line of the story that it was read from.


class Attendee(NamedTuple):
    name: str
    played: bool
    gained: int
    spent: int
    level: int | None  # This is the level reached, if they gained one.


class SessionReport(NamedTuple):
    """Holds what a session's page shows."""

    attendees: list[Attendee]
    event_lists: list[list[EventReport]]  # The front matter's events come first, then each block's.


class Outline(NamedTuple):
    """Holds what summing up needs of a step, which is little. The first four lists are in the order of the roster."""

    played: list[bool | None]  # This is None for a member who was not in the party.
    new_levels: list[int | None]  # This is the level that each ended at, if it is not the one that they began at.
    xp_earned: list[int]
    has_rows: list[bool]
    party_rows: list[Row]
    history: list[object]  # This holds whatever the parts recorded.
    adventure: int | None  # This is the index of the adventure that most of its events belong to.
    adventure_name: str  # This is what the log's `adventure` key says.
    problems: list[Problem]
    shortfalls: list[Problem]  # These are the problems that a secret might explain.


class StepResult(NamedTuple):
    """Holds what one session, or the opening balances, gave. It refers to nothing in the state."""

    session: int | None  # This is None for the opening balances.
    member_entries: list[Entries]  # These are in the order of the roster.
    party_entries: Entries
    report: SessionReport
    outline: Outline


class Holding(NamedTuple):
    name: str
    number: int
    value: Number | None  # This is the worth of each, in the main coin.
    holder: str
    session: int | None  # The first of them was found or bought in this session.
    note: str
    worth: str  # This is the value in words.
    origin: str  # This is "found", "bought" or "found-or-bought", or empty for what has left the party.
    latest: int | None  # The last of them was found or bought in this session.
    handed: int | None  # One of them last changed hands in this session.
    handed_number: int  # This many of them have changed hands.


class Summary(NamedTuple):
    name: str
    npc: bool
    active: bool
    sheet: dict[str, int | bool]
    level: int | None
    progress: Progress | None
    has_xp: bool
    played: int
    died_in: int | None  # This is the session of their death, unless they are alive.
    first_session: int  # This is their first session in the party or with a row.
    session_count: int  # This counts the sessions from that one to their last.

    @property
    def sessions(self) -> range:
        """Returns the positions of the sessions from their joining to their leaving."""
        return range(self.first_session, self.first_session + self.session_count)


class Details(NamedTuple):
    panels: list[Panel]
    pending: list[Row]
    earned: list[int]  # This is their XP with nothing spent: on joining, then after each session of the campaign.
    levels: list[tuple[int, int]]  # Each change has its session and its level.
    missed: list[int]
    items: list[Holding]


class CharacterTotals(NamedTuple):
    """Says where a member stands after the last session."""

    summary: Summary
    details: Details
    pending_sources: list[str]


class CharacterLedger(NamedTuple):
    summary: Summary
    details: Details
    rows: list[Row]
    sources: list[str]  # There is one for each row, then one for each pending row.


class Hoard(NamedTuple):
    purse: list[Row]  # These are the party's rows in every coin.
    items: list[Holding]
    parted_with: list[Holding]  # Here `session` and `note` say when and why.


class ThreadStep(NamedTuple):
    """Describes one event in the history of a quest or a rumour."""

    session: int
    change: str  # This is "open", "advanced", "done" or "failed".
    note: str
    xp: int  # This is what the event names for each, before any share or bonus.
    secret: bool  # This is only ever true in the GM's own view.


class Thread(NamedTuple):
    """Describes a quest or a rumour."""

    name: str
    targets: tuple[str, ...]  # Its note is looked up by these names. They are never shown.
    kind: str
    status: str
    steps: list[ThreadStep]


class Terms(NamedTuple):
    """Says what the system calls things."""

    system: str
    credit: str
    xp: str
    level: str
    currency: str
    accounts: dict[str, str]
    coins: dict[str, str]  # This gives the coin's name for each account of a coin in use. The largest is first.
    headings: dict[str, str]  # This says what the ledger of each such account is called.


class Ledgers(NamedTuple):
    """Sums up a whole replay. Members' rows and sessions' reports stay with their steps."""

    terms: Terms
    verbs: list[str]
    common_verbs: list[str]  # These are the verbs of every system whose names the game has not taken.
    characters: list[CharacterTotals]
    players: list[tuple[str, ...]]  # These are the names of those who played each session.
    adventure_of: list[int | None]  # Each session has an index into `adventures`.
    adventures: list[str]
    open_adventure: int | None
    hoard: Hoard | None
    party_panels: list[Panel]
    party_counters: list[Row]
    threads: list[Thread]  # The one that moved last is first.
    rules: list[str | Panel]
    unnamed: list[str]  # If sessions have rosters, these members are on none of them.
    problems: list[Problem]
    shortfalls: list[Problem]  # A secret might explain these problems.
