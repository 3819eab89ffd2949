"""What is known of a note once its file is read. Nothing here is secret, except in the GM's own view."""

from typing import NamedTuple

from journal.notes.clues import Clues
from journal.notes.dates import Day
from journal.notes.habits.findings import StoryEvent
from journal.notes.hints import Hints
from journal.notes.image_key import ImageKey
from journal.notes.numbering import Number
from journal.notes.pins import PinKey
from journal.problems import Position, Problem
from journal.yaml.values import Value


class Record(NamedTuple):
    """The part of a note that the ledger reads."""

    keys: dict[str, Value]  # Any of `party`, `absent`, `xp`, `adventure`, `start`, `npc` and `player`.
    event_lists: list[list[Value]]  # The front matter's events, then each block's.
    story_events: tuple[StoryEvent, ...] = ()  # What the `read` setting finds. They count only in a session's log.


class Passage(NamedTuple):
    """Where a secret was cut."""

    kind: str
    line: int
    last_line: int
    is_for_some: bool = False  # It is for some players. Their names are secret, so not even a digest is kept.


class Note(NamedTuple):
    """A file, or a section of one, that has a page of its own. Its events and its story are kept apart from it."""

    id: str  # The file's path, followed by `#` and the section's name if it is only a section.
    path: str
    section: str
    title: str
    subtitle: str  # The title without a session number or a date that leads it.
    names: tuple[str, ...]  # These are folded: first the file's name, then the title, then the aliases.
    aliases: tuple[str, ...]
    summary: str
    image: ImageKey | None
    tags: tuple[str, ...]  # Only those in the front matter.
    type: str
    number: Number | None
    date: Day | None
    when: str
    player: str
    # This has the line and column at which each key of its events first stands. Plain tuples are the quickest to load.
    event_keys: dict[str, tuple[int, int]]
    has_roster: bool  # It lists who played.
    clues: Clues
    hints: Hints
    marked: bool  # It has a mark such as `publish: true`.
    secret: str  # Why players do not get it.
    passages: tuple[Passage, ...]
    problems: tuple[Problem, ...]
    line: int = 1  # Where it starts in its file.
    pins: tuple[PinKey, ...] = ()

    def place_of(self, event_key: str) -> Position | None:
        """Returns where a key of its events first stands, if it has that key."""
        return Position(*self.event_keys[event_key]) if event_key in self.event_keys else None


class Withheld(NamedTuple):
    """A note that players do not get. It may be stored, so it holds none of the note's words, nor its path."""

    reason: str
    name_keys: tuple[str, ...] = ()  # By these digests, a link to it is told from a dead one.
    type: str = ""
    numbered: bool = False  # It has a number or a date.
    has_events: bool = False
    clues: Clues = Clues()
    marked: bool = False
    is_guess: bool = False  # Only a likely sign withholds it, and no flag, mark or setting.
    sign_line: int = 0  # Where to warn of that sign, or 0 for no warning.
    problems: tuple[Problem, ...] = ()  # Why it is unreadable.
    names: tuple[str, ...] = ()  # Only a note with problems keeps its names, since such a note is never stored.


BY_PATH = "its path makes it secret"
FOR_SOME = "it is for certain players only"
UNMARKED = "it is not marked publish: true"
UNREADABLE = "it is unreadable"
