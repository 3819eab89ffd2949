"""Holds what is known of a note once its file is read. Nothing here is secret, except in the GM's own view."""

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
    """Holds the part of a note that the ledger reads."""

    keys: dict[str, Value]  # These may be `party`, `absent`, `xp`, `adventure`, `start`, `npc` and `player`.
    event_lists: list[list[Value]]  # The front matter's events come first, and then each block's.
    story_events: tuple[StoryEvent, ...] = ()  # The `read` setting finds these. They count only in a session's log.


class Passage(NamedTuple):
    """Says where a secret was cut."""

    kind: str
    line: int
    last_line: int
    is_for_some: bool = False  # It is for some players. Their names are secret, so not even a digest is kept.


class Note(NamedTuple):
    """Describes a file, or a section of one, that has a page of its own. Its events and story are kept elsewhere."""

    id: str  # This is the file's path, followed by `#` and the section's name if it is only a section.
    path: str
    section: str
    title: str
    subtitle: str  # This is the title without a session number or a date that leads it.
    names: tuple[str, ...]  # These are folded: first the file's name, then the title, then the aliases.
    aliases: tuple[str, ...]
    summary: str
    image: ImageKey | None
    tags: tuple[str, ...]  # These are only the tags in the front matter.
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
    secret: str  # This says why players do not get it.
    passages: tuple[Passage, ...]
    problems: tuple[Problem, ...]
    line: int = 1  # It starts on this line of its file.
    pins: tuple[PinKey, ...] = ()

    def place_of(self, event_key: str) -> Position | None:
        """Returns where a key of its events first stands, if it has that key."""
        return Position(*self.event_keys[event_key]) if event_key in self.event_keys else None


class Withheld(NamedTuple):
    """Describes a note that players do not get. It may be stored, so it has neither the note's words nor its path."""

    reason: str
    name_keys: tuple[str, ...] = ()  # By these digests, a link to it is told from a dead one.
    type: str = ""
    numbered: bool = False  # It has a number or a date.
    has_events: bool = False
    clues: Clues = Clues()
    marked: bool = False
    is_guess: bool = False  # Only a likely sign withholds it, and no flag, mark or setting.
    sign_line: int = 0  # The warning about that sign goes on this line. With 0 there is none.
    problems: tuple[Problem, ...] = ()  # These say why it is unreadable.
    names: tuple[str, ...] = ()  # Only a note with problems keeps its names, since such a note is never stored.


BY_PATH = "its path makes it secret"
FOR_SOME = "it is for certain players only"
UNMARKED = "it is not marked publish: true"
UNREADABLE = "it is unreadable"
