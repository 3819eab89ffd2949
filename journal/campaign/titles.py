"""Takes the title away from a first heading that is only a section, such as "Summary"."""

from collections import Counter
from functools import cache

from journal.campaign.roles import Roles, is_placeholder
from journal.languages import names_in_any_language
from journal.notes.note import Note
from journal.notes.note_names import file_name, loose
from journal.notes.numbering import without_number


@cache
def _usual_sections() -> frozenset[str]:
    return frozenset(map(loose, names_in_any_language("sections")))


def with_right_titles(notes: dict[str, Note], roles: Roles) -> dict[str, Note]:
    """Returns the notes, of which some are now called after their files. Each still answers to its heading.

    Only public notes decide, or a secret one could change a title.
    """
    public = [note for note in notes.values() if not note.secret]
    as_first = Counter(loose(note.title) for note in public if note.hints.file_title)
    as_later = {loose(heading) for note in public for heading in note.hints.later_headings}
    retitled = {}
    for note in notes.values():
        title = note.hints.file_title
        if not title or is_placeholder(title):
            continue
        heading = loose(note.title)
        if _is_named_after(note, heading):
            continue
        # A member's name is in ledgers and in scripts, so other notes do not change it.
        is_common = as_first[heading] > 1 or (bool(note.hints.later_headings) and heading in as_later)
        if heading in _usual_sections() or (is_common and not roles.is_member(note.path, note.type)):
            retitled[note.id] = note._replace(title=title, subtitle=without_number(title, note.number))
    return notes | retitled


def _is_named_after(note: Note, heading: str) -> bool:
    """Tells whether the file's name and the heading say much the same, as `mill.md` and "The Old Mill" do."""
    name = loose(file_name(note.path))
    return f"-{heading}-" in f"-{name}-" or f"-{name}-" in f"-{heading}-"
