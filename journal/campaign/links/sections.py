"""Leads a link to a heading in a note of many sessions on to the page that has that heading."""

from journal.notes.note import Note
from journal.notes.numbering import session_named
from journal.prose.story import block_anchor
from journal.text import slug


class SectionFinder:
    def __init__(self, notes: dict[str, Note], anchors: dict[str, list[str]]) -> None:
        """`anchors` has those of each note whose file is split, by the note's id."""
        self._notes = notes
        self._anchors = anchors
        parts = [notes[note_id] for note_id in anchors]
        # For each file that is split, this has the id of the note that each heading, block or session's number is in.
        self._places: dict[str, dict[str, str]] = {note.path: {} for note in parts}
        for note in parts:
            if note.section:
                self._places[note.path].setdefault(slug(note.title), note.id)
        for note in parts:
            for name in (*anchors[note.id], note.section):
                self._places[note.path].setdefault(name, note.id)

    def find(self, target: str, fragment: str) -> str:
        """Returns the id of the note that a link to `target#fragment` means."""
        note = self._notes.get(target)
        if not fragment or not note or note.path not in self._places:
            return target
        places = self._places[note.path]
        headings = fragment.split("#")
        if note.section and len(headings) == 1 and _anchor(fragment) in self._anchors[target]:
            return target
        # In `Session 2#Loot`, the session says which of many such headings is meant.
        for heading in headings:
            number = session_named(heading.replace("-", " ") if " " not in heading else heading)
            if number and (found := places.get(slug(heading)) or places.get(f"session-{slug(number.label)}")):
                return found
        return places.get(_anchor(headings[-1]), note.path)


def _anchor(heading: str) -> str:
    return block_anchor(heading[1:]) if heading.startswith("^") else slug(heading)
