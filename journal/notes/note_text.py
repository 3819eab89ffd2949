"""Holds what reading a file gives for each note in it."""

from typing import NamedTuple

from journal.notes.event_blocks import EventBlock
from journal.notes.habits.findings import Findings
from journal.notes.note import Note, Record
from journal.problems import Problem
from journal.source.mapped_text import MappedText
from journal.yaml.values import Fields


class NoteText(NamedTuple):
    """Holds the text that later stages read. It has the GM's own keys, so it is never stored."""

    fields: Fields
    story: MappedText  # This is the story as it was typed, with its secrets cut.
    markdown: MappedText  # This is the same story, with other tools' code translated or removed.
    event_blocks: list[EventBlock]
    swallowed_events: list[Problem]  # These report events that a cut may have taken by accident.
    findings: Findings  # The `read` setting finds these in the story.
    anchors: dict[int, str]  # This gives an id to each line that an event was read from.
    comments: tuple[str, ...] = ()  # These are the front matter's comments. Only the GM's view has any.


class Section(NamedTuple):
    """Holds a file, or a part of one, that becomes a page."""

    note: Note
    record: Record
    text: NoteText
