"""Decides who keeps a ledger, and under which name."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from journal.notes.note import Note
from journal.notes.note_names import file_name
from journal.text import fold, natural
from journal.yaml.values import Scalar

_ALIAS_RANK = 2  # A note's names start with its file's name and its title, and all that follow are aliases.


class Member(NamedTuple):
    name: str
    names: tuple[str, ...] = ()  # They also answer to these names, in the form that `fold` gives.
    path: str = ""  # This is empty if they have no note.
    npc: bool = False


def gather_party(member_notes: list[Note], listed: Sequence[Scalar], other_notes: list[Note]) -> list[Member]:
    """Returns the members: those listed in campaign.yaml in its order, and then the others by path."""
    names = _distinct_names(sorted(member_notes, key=lambda note: natural(note.path)))
    with_notes = {note.path: _member(names[note.path], note) for note in member_notes}
    members: dict[str, Member] = {}
    for name in listed:
        folded = fold(name.text)
        note = _note_called(folded, member_notes) or _note_called(folded, other_notes)
        if note:
            members.setdefault(note.path, with_notes.get(note.path) or _member(name.text, note))
        else:
            members.setdefault(f":{folded}", Member(name.text))
    return [*members.values(), *(with_notes[path] for path in names if path not in members)]


def _distinct_names(notes: list[Note]) -> dict[str, str]:
    """Returns each note's title, or its file's name where the title is shared, or its path where that is too."""
    names = {note.path: note.title for note in notes}
    for fallback in (file_name, lambda path: path.rpartition(".")[0]):
        uses = Counter(map(fold, names.values()))
        names = {path: fallback(path) if uses[fold(name)] > 1 else name for path, name in names.items()}
    return names


def _note_called(name: str, notes: list[Note]) -> Note | None:
    found = [note for note in notes if name in note.names]
    return min(found, key=lambda note: (min(note.names.index(name), _ALIAS_RANK), note.path.count("/")), default=None)


def _member(name: str, note: Note) -> Member:
    return Member(name, note.names, note.path, note.type == "npc")
