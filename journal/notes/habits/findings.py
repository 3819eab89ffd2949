"""Holds what the `read` setting finds in a log, as plain data."""

from collections.abc import Collection
from typing import NamedTuple

from journal.problems import Position
from journal.yaml.values import Fields, Scalar


class StoryEvent(NamedTuple):
    """Holds an event that was read from a key of the GM's, a line or a table's row."""

    fields: Fields
    anchor: str = ""  # This is the id of its line on the session's page.
    after_blocks: int = 0  # This many blocks of events come before it.
    is_check: bool = False  # It waits for the session's end.


class Findings(NamedTuple):
    events: list[Fields]  # These are in the order written.
    facts: list[tuple[str, Scalar]]  # Each is a `party`, `absent`, `date` or `when`.
    unread: list[Position]  # These lines mention XP, and nothing read them.

    def on_lines(self, lines: Collection[int]) -> "Findings":
        """Returns what was found on these lines of the file."""
        return Findings(
            [event for event in self.events if event.line in lines],
            [(name, value) for name, value in self.facts if value.line in lines],
            [place for place in self.unread if place.line in lines],
        )


def verb_of(event: Fields) -> str:
    """Returns the verb of an event that the `read` setting made, which is always its first key."""
    key, _ = event.pairs[0]
    return key.text
