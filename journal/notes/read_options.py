"""Says how a file is to be read. It is apart from the reader, whose libraries a warm build need not load."""

from typing import NamedTuple

from journal.audience import Audience
from journal.notes.habits.habits import NO_HABITS, Habits
from journal.notes.secrets.signs import NO_OWN_WORDS, OwnWords


class ReadOptions(NamedTuple):
    audience: Audience = Audience.PLAYERS
    only_marked: bool = False
    line_breaks: bool = False
    secret: str = ""  # This says why the note's path makes it secret.
    own_words: OwnWords = NO_OWN_WORDS
    habits: Habits = NO_HABITS
    show: tuple[str, ...] = ()  # Players may see these keys of the GM's.
    split: bool = False  # Each heading that names a session starts a note of its own.
    uses_hugo: bool = False
    uses_logseq: bool = False
    language: str = "en"
