"""Defines an event that has been read and checked."""

from dataclasses import dataclass, field
from typing import Any

from journal.ledger.accounts import Character, StoryPlace
from journal.ledger.working import Phrase

# These are the details that any event may have, with their types.
ON_ANY_EVENT = {"who": list[Character], "note": str, "override": str, "gm": str, "secret": bool}


@dataclass(eq=False, slots=True)
class Event:
    """Describes the event being replayed. A system may keep it, to post rows on its behalf later."""

    verb: str  # This is empty for a malformed event, and for what happens outside events.
    path: str
    line: int
    column: int
    value: Any = None
    details: dict[str, Any] = field(default_factory=dict)
    who: list[Character] = field(default_factory=list)  # These are those named, or else everyone present.
    named: bool = False  # This tells whether it has a `who`.
    note: str = ""
    override: str = ""
    gm: str = ""  # This and `secret` are only ever set in the GM's own view.
    secret: bool = False
    title: str = ""
    told_at: StoryPlace | None = None
    session: int | None = None  # This is the index of the session whose log has it.

    @property
    def place(self) -> str:
        """Returns its file and line, for messages to the GM. Never put that in a row: it moves when a secret does."""
        return f"{self.path}:{self.line}"

    @property
    def reason(self) -> str:
        """Returns the reason for its rows. A note replaces the title of an amount, and adds to that of a name."""
        if self.note and isinstance(self.value, str):
            return Phrase("{title}: {note}", title=self.title, note=self.note)
        return self.note or self.title

    @property
    def note_in_brackets(self) -> str:
        """Returns its note and override in brackets, for a line of working in a row that sums several events."""
        remarks = []
        if self.note:
            remarks.append(self.note)
        if self.override:
            remarks.append(f"the GM's ruling: {self.override}")
        return f" ({'; '.join(remarks)})" if remarks else ""
