"""Holds the `read` setting as plain data, once it is checked."""

from typing import NamedTuple

from journal.notes.habits.vocabulary import USUAL, Kind, Vocabulary


class Blank(NamedTuple):
    name: str  # This is empty for `{}`.
    kind: Kind
    coin: str = ""  # This is the coin that the pattern names after a number, as in "{loot} sp".
    in_brackets: bool = False  # The pattern has opened a bracket before it.


Part = str | Blank  # A part is the form of one token, or a blank.


class Pattern(NamedTuple):
    parts: tuple[Part, ...]
    verb: str  # This is empty if it makes no event.
    fixed: tuple[tuple[str, str], ...] = ()  # The setting gives these to every event, such as a note.
    is_list: bool = False  # What follows its label may be repeated after a comma.


class TableForm(NamedTuple):
    columns: tuple[tuple[str, str], ...]  # These pair each `header_key` with what its column means.
    verbs: tuple[str, ...]  # Each row makes an event of each.
    fixed: tuple[tuple[str, str], ...] = ()


class Habits(NamedTuple):
    keys: tuple[tuple[str, str], ...] = ()  # These pair each key of the GM's, as a `keyword`, with its meaning.
    lines: tuple[Pattern, ...] = ()
    tables: tuple[TableForm, ...] = ()
    vocabulary: Vocabulary = USUAL

    @property
    def reads_stories(self) -> bool:
        return bool(self.lines or self.tables)


NO_HABITS = Habits()
