"""Checks a file's private text, and renders it as a letter for each reader.

The reader and the Markdown library are imported only where they are needed, so that a warm build starts quickly.
"""

from typing import TYPE_CHECKING, NamedTuple

from journal.campaign.stories import PackedStory, pack_story
from journal.notes.note import Note
from journal.notes.read_options import ReadOptions
from journal.private.party import Party
from journal.problems import Problem
from journal.source.files import Source
from journal.source.mapped_text import MappedText

if TYPE_CHECKING:
    from journal.private.texts import PrivateText


class Letter(NamedTuple):
    """Holds a private note or callout as one member gets it. It must never be stored."""

    reader: str
    path: str
    line: int
    title: str
    story: PackedStory
    note: Note | None  # A callout has none.


def check_letters(file: Source, options: ReadOptions, party: Party) -> list[Problem]:
    """Returns a warning for each private text, or part of one, that its reader does not get."""
    from journal.private.texts import find_private_texts

    _, problems = find_private_texts(file, options, party)
    return problems


def read_letters(file: Source, options: ReadOptions, party: Party) -> list[Letter]:
    from journal.private.texts import find_private_texts

    texts, _ = find_private_texts(file, options, party)
    return [_letter(text, reader, file.path, options) for text in texts for reader in sorted(text.readers)]


def _letter(text: "PrivateText", reader: str, path: str, options: ReadOptions) -> Letter:
    from journal.notes.event_blocks import find_event_blocks
    from journal.notes.foreign import translate_foreign_code
    from journal.prose.render import opening_heading, render_story
    from journal.queries.facts import NO_FACTS

    body = text.text_for(reader)
    title = text.note.title if text.note else ""
    if "[" in text.title:
        body = f"{text.title}\n\n{body}"  # A heading holds only words, so a title with a link opens the text instead.
    elif text.title:
        title = opening_heading(f"# {text.title}\n")
    if text.note and text.note.image and text.note.image.target not in body:
        body += f"\n\n![](<{text.note.image.target}>)\n"
    markdown = translate_foreign_code(MappedText.of(body), lambda _: "")
    event_rows = [block.row for block in find_event_blocks(markdown)]
    story, prose = render_story(markdown, title, event_rows, options.line_breaks, language=options.language)
    return Letter(reader, path, text.line, title, pack_story(story, prose, NO_FACTS, title, None), text.note)
