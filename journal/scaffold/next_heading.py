"""Writes the heading of the next session in a note of many, in the words of the latest heading."""

import re

from journal.notes.note import Note
from journal.notes.numbering import SESSION_WORD


def next_heading(latest: Note, text: str, label: str, title: str) -> str:
    """Returns the heading as Markdown. `text` is that of the file."""
    row = re.split(r"\r\n?|\n", text)[latest.line - 1]
    signs = re.match(r" *(#+)", row)
    word = re.search(SESSION_WORD, latest.title, re.IGNORECASE)
    heading = f"{signs[1] if signs else '##'} {word[0] if word else 'Session'} {label}"
    return f"{heading}: {title}" if title else heading
