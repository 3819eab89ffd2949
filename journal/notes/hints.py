"""Holds what a note's text and its less formal keys suggest. Whether that is true is decided with all notes in view."""

from typing import NamedTuple

from journal.notes.dates import Day
from journal.notes.numbering import Number


class Hints(NamedTuple):
    """Holds a note's hints. Unlike `Clues`, they quote the note, so a withheld note has none."""

    keyed_number: Number | None = None  # This comes from a key such as `session_number`.
    titled_number: Number | None = None  # This comes from a title or a first heading like "Session 12: The Fen".
    played_on: Day | None = None  # This comes from a key such as `session_date`, which is better than `date`.
    other_date: Day | None = None  # This comes from the first lines, or from a key such as `pubDate`.
    file_title: str = ""  # If the first heading gave the title, this is the title without that heading.
    later_headings: tuple[str, ...] = ()  # These are the other headings of the first level, folded.
    session_headings: int = 0  # This many public headings name a session.
    links: tuple[str, ...] = ()  # In a folder's index note, these are the names that its links end in.
    is_split: bool = False  # Its sessions have become notes of their own.
    is_empty: bool = False
