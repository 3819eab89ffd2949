"""Reports XP that is written in a note which does not count as a session."""

import re
from collections.abc import Iterator

from journal.campaign.roles import is_named_as_a_log, is_template
from journal.notes.note import Note
from journal.notes.note_names import is_index
from journal.notes.numbering import find_number
from journal.notes.record import BY_HABIT
from journal.problems import TOP, Problem, error, warning
from journal.source.files import folder_of, name_of


def events_without_a_number(note: Note) -> Iterator[Problem]:
    """Reports the events of a log that has no place in the order of sessions."""
    # A folder's index may well list what each session earned.
    by_habit = None if is_index(note.path) else note.place_of(BY_HABIT)
    if at := note.place_of("xp") or note.place_of("events") or by_habit:
        message = "this has neither a session number nor a date, so its events would not count"
        yield error(note.path, at, message, "Add session: with its number, or put the number in the file name.")


def habits_outside_sessions(sessions: list[Note], wiki: list[Note]) -> Iterator[Problem]:
    """Reports what the `read` setting finds in a note of many sessions, in the text that belongs to none of them."""
    paths = {session.path for session in sessions if session.section}
    for note in wiki:
        if note.path in paths and (at := note.place_of(BY_HABIT)):
            hint = "To count it, move it under the heading of a session."
            yield warning(note.path, at, "this line is in no session, so it does not count", hint, is_public=True)


def xp_of_member(note: Note) -> Iterator[Problem]:
    if at := note.place_of("xp"):
        hint = "To bring XP along, write start: {xp: …}. Later XP goes in the session logs."
        yield warning(note.path, at, "xp: in a member's note is not counted", hint, "members' notes with xp")


def xp_of_wiki_note(note: Note) -> Iterator[Problem]:
    """Reports the `xp` of a wiki note, unless it is what a creature is worth."""
    at = note.place_of("xp")
    if not at or note.clues.has_statistics or note.clues.is_monster or (note.secret and is_template(note.path)):
        return
    hint = "If it is a session, name its folder under sessions: in campaign.yaml, or give it type: session."
    problem = warning(note.path, at, "this is not a session, so its xp does not count", hint, "other notes with xp")
    yield problem.as_error() if note.clues.seems_a_session and not note.secret else problem


def numbered_beside_a_log(log: Note) -> Iterator[Problem]:
    """Reports a note such as `Session 1/Goblin 2.md`, whose XP would count as that of session 2."""
    if not log.event_keys or not log.number or is_named_as_a_log(log):
        return
    folder = name_of(folder_of(log.path))
    number = find_number(folder) if re.match(r"(?i)session[\W_]*\d", folder) else None
    if number and number.order != log.number.order:
        message = f"this is in the folder of session {number.label}, but would count as session {log.number.label}"
        hint = "If it is a session, write type: session. If it is a monster or a person, write type: npc."
        yield error(log.path, TOP, message, hint)
