"""The plain data that a replay gives."""

from typing import NamedTuple

from journal.ledger.accounts import Row
from journal.ledger.panels import Panel, Progress
from journal.ledger.working import Number, Working
from journal.problems import Problem


class Entries:
    """The rows that one step gave one holder. Each row has a source and a working, at the same index."""

    __slots__ = ("rows", "sources", "workings")

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.sources: list[str] = []  # A line number moves when a secret above it grows, so no page may show these.
        self.workings: list[Working | None] = []  # A working is None where the system wrote plain text.


class Outcome(NamedTuple):
    """Rows that one event gave alike to several characters."""

    names: tuple[str, ...]
    account: str
    amount: int
    reason: str  # This is empty where it is the event's own.
    working: tuple[str, ...]
    unit: str = ""  # For a coin, what it was called at the time.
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
    anchor: str = ""  # The id of the line of the story that it was read from.


class Attendee(NamedTuple):
    name: str
    played: bool
    gained: int
    spent: int
    level: int | None  # The level reached, if they gained one.


class SessionReport(NamedTuple):
    """What a session's page shows."""

    attendees: list[Attendee]
    event_lists: list[list[EventReport]]  # The front matter's events, then each block's.


class Outline(NamedTuple):
    """What summing up needs of a step, which is little. The first four lists are in the order of the roster."""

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
    """What one session, or the opening balances, gave. It refers to nothing in the state."""

    session: int | None  # This is None for the opening balances.
    member_entries: list[Entries]  # These are in the order of the roster.
    party_entries: Entries
    report: SessionReport
    outline: Outline


class Holding(NamedTuple):
    name: str
    number: int
    value: Number | None  # The worth of each, in the main coin.
    holder: str
    session: int | None  # When the first of them was found or bought.
    note: str
    worth: str  # The value in words.
    origin: str  # This is "found", "bought" or "found-or-bought", or empty for what has left the party.
    latest: int | None  # When the last of them was found or bought.
    handed: int | None  # When any of them last changed hands.
    handed_number: int  # How many of them have changed hands.


class Summary(NamedTuple):
    name: str
    npc: bool
    active: bool
    sheet: dict[str, int | bool]
    level: int | None
    progress: Progress | None
    has_xp: bool
    played: int
    died_in: int | None  # The session of their death, unless they are alive.
    first_session: int  # Their first session in the party or with a row.
    session_count: int  # How many there are from that one to their last.

    @property
    def sessions(self) -> range:
        """Returns the positions of the sessions from their joining to their leaving."""
        return range(self.first_session, self.first_session + self.session_count)


class Details(NamedTuple):
    panels: list[Panel]
    pending: list[Row]
    earned: list[int]  # Their XP with nothing spent: on joining, then after each session of the campaign.
    levels: list[tuple[int, int]]  # The session and the level of each change.
    missed: list[int]
    items: list[Holding]


class CharacterTotals(NamedTuple):
    """Where a member stands after the last session."""

    summary: Summary
    details: Details
    pending_sources: list[str]


class CharacterLedger(NamedTuple):
    summary: Summary
    details: Details
    rows: list[Row]
    sources: list[str]  # There is one for each row, then one for each pending row.


class Hoard(NamedTuple):
    purse: list[Row]  # The party's rows in every coin.
    items: list[Holding]
    parted_with: list[Holding]  # Here `session` and `note` say when and why.


class ThreadStep(NamedTuple):
    """One event in the history of a quest or a rumour."""

    session: int
    change: str  # This is "open", "advanced", "done" or "failed".
    note: str
    xp: int  # What the event names for each, before any share or bonus.
    secret: bool  # This is only ever true in the GM's own view.


class Thread(NamedTuple):
    """A quest or a rumour."""

    name: str
    targets: tuple[str, ...]  # The names that its note is looked up by. They are never shown.
    kind: str
    status: str
    steps: list[ThreadStep]


class Terms(NamedTuple):
    """What the system calls things."""

    system: str
    credit: str
    xp: str
    level: str
    currency: str
    accounts: dict[str, str]
    coins: dict[str, str]  # The account of each coin in use, with the coin's name. The largest is first.
    headings: dict[str, str]  # What the ledger of each such account is called.


class Ledgers(NamedTuple):
    """The sum of a whole replay. Members' rows and sessions' reports stay with their steps."""

    terms: Terms
    verbs: list[str]
    common_verbs: list[str]  # Those verbs of every system whose names the game has not taken.
    characters: list[CharacterTotals]
    players: list[tuple[str, ...]]  # The names of those who played each session.
    adventure_of: list[int | None]  # For each session, an index into `adventures`.
    adventures: list[str]
    open_adventure: int | None
    hoard: Hoard | None
    party_panels: list[Panel]
    party_counters: list[Row]
    threads: list[Thread]  # The one that moved last is first.
    rules: list[str | Panel]
    unnamed: list[str]  # The members whom no session's roster names, where sessions have rosters.
    problems: list[Problem]
    shortfalls: list[Problem]  # Those problems that a secret might explain.
