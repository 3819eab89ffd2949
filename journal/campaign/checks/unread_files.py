"""Reports files that are not read although a GM may expect them to be."""

import re
from collections.abc import Iterator

from journal.campaign.library import Library
from journal.campaign.party import Member
from journal.campaign.roles import Roles
from journal.notes.dates import find_date
from journal.notes.note import Note
from journal.notes.numbering import find_number
from journal.problems import TOP, Problem, error, warning
from journal.source.files import ATTACHMENT_SUFFIXES, Skipped, Source, Sources, Stray, folder_of, is_note, name_of, stem
from journal.source.kinds import DOCUMENT_SUFFIXES, SETTINGS_FILE, is_copy_of_settings, is_settings, secrecy_settings_in
from journal.source.tools.settings_files import tool_of
from journal.text import fold


def unread_problems(
    sources: Sources, library: Library, roles: Roles, sessions: list[Note], members: list[Member]
) -> Iterator[Problem]:
    """Yields an error for each unread file that totals or secrets depend on, and a warning where they may."""
    for path, skipped in sorted(sources.skipped.items()):
        yield from _skipped(path, skipped, library, roles)
    if not sources.strays:
        return
    settings = next((file for path, file in sources.texts.items() if is_settings(path)), None)
    known = _KnownNotes(sources, sessions, members)
    for stray in sorted(sources.strays):
        if not is_copy_of_settings(stray.path):
            if not library.secret_paths.reason(stray.path.removeprefix("../")):
                yield from _stray(stray, roles, known)
        elif "/" not in stray.path.removeprefix("../"):
            yield from _copy_of_settings(stray, settings)


def _skipped(path: str, skipped: Skipped, library: Library, roles: Roles) -> Iterator[Problem]:
    meant = skipped.stands_for or path
    problem = warning(path.rstrip("/"), TOP, f"this is not read: {skipped.why}", skipped.fix, "files that are not read")
    if skipped.always_stops or (skipped.stands_for and is_settings(meant)):
        yield problem.as_error()
    elif library.secret_paths.reason(meant):
        return
    elif skipped.stands_for and _may_hide_others(meant, library):
        yield problem.as_error()
    elif not skipped.stands_for or is_note(meant):
        note_inside = meant + "note.md" if meant.endswith("/") else meant
        holds_numbers = roles.is_member(note_inside, "") or roles.meant_as_session(note_inside, "")
        yield problem.as_error() if holds_numbers and not skipped.by_design else problem
    elif meant.lower().endswith(ATTACHMENT_SUFFIXES):
        yield problem


def _may_hide_others(path: str, library: Library) -> bool:
    """Tells whether a file could hold another tool's settings, or the flags of a whole Hugo folder."""
    if tool_of(path):
        return stem(path) != "config" or not path.endswith((".json", ".yaml", ".yml"))
    uses_hugo = any(tool.name == "Hugo" for tool in library.tools.tools)
    return name_of(path) == "_index.md" or (uses_hugo and name_of(path) == "index.md")


def _copy_of_settings(copy: Stray, settings: Source | None) -> Iterator[Problem]:
    path = copy.path
    if settings is None:
        message = f"this copy of the settings is not read, and there is no {SETTINGS_FILE}, so secrets could be shown"
        yield error(path, TOP, message, f"Rename it to {SETTINGS_FILE}, in the notes' top folder, or delete it.")
    elif "conflict" in path.lower() or "konflikt" in path.lower() or "conflit" in path.lower():
        message = "this conflicting copy of the settings is not read"
        hint = f"Move anything that you need from it into {SETTINGS_FILE}, and delete it."
        if set(copy.secrecy_settings) <= set(secrecy_settings_in(settings.data)):
            yield warning(path, TOP, message, hint)
        else:
            yield error(path, TOP, f"{message}, and what it keeps from players is not the same", hint)


class _KnownNotes:
    """Tells whether an unread file is only another form of a note that is read, such as a printout."""

    def __init__(self, sources: Sources, sessions: list[Note], members: list[Member]) -> None:
        self._paths = {fold(path.rpartition(".")[0]) for path in sources.texts}
        self._numbers = {note.number.label for note in sessions if note.number}
        self._members = [fold(member.name) for member in members]

    def has_twin(self, path: str) -> bool:
        return fold(re.sub(r"\.[^./]*$", "", path)) in self._paths

    def has_session(self, path: str) -> bool:
        number = find_number(stem(path))
        return number is not None and number.label in self._numbers

    def has_member(self, path: str) -> bool:
        words = re.findall(r"\w+", fold(stem(path)))
        return any(name.partition(" ")[0] in words for name in self._members)


def _stray(stray: Stray, roles: Roles, known: _KnownNotes) -> Iterator[Problem]:
    path = stray.path.removeprefix("../")
    is_beside_content = path != stray.path
    if known.has_twin(path):
        return
    # Beside content/, only a folder that is itself named for logs or members counts, and not a backup's inner one.
    place = f"{path.partition('/')[0]}/{name_of(path)}" if is_beside_content and folder_of(path) else path
    is_loose_log = not folder_of(path) and is_beside_content and "session" in fold(path)
    if (roles.meant_as_session(place, "") or is_loose_log) and (stray.holds_events or _is_named_as_log(path)):
        if known.has_session(path) and not stray.holds_events:
            return
        what = "a session's log"
    elif roles.is_member(place, "") and not known.has_member(path):
        what = "a party member's note"
    else:
        return
    why, fix = _why_unread(stray.path)
    problem = warning(
        stray.path, TOP, f"this looks like {what}, but is not read: {why}", fix, "files that are not read"
    )
    yield problem.as_error() if stray.holds_events else problem


def _is_named_as_log(path: str) -> bool:
    name = stem(path)
    return bool(find_date(name) or re.match(r"(?i)\d|s\d|.*(?:sess?i|sitzung|s[ée]ance)\D*\d", name))


def _why_unread(path: str) -> tuple[str, str]:
    """Returns the cause, and how to fix it."""
    ending = path.rpartition(".")[2]
    if path.startswith("../"):
        return "it is outside content/", "Move it into content/, where the other notes are."
    if path.lower().endswith(DOCUMENT_SUFFIXES):
        return f"it is a .{ending} document", "Save it as plain text, with a name that ends in .md."
    if "." not in name_of(path):
        return "its name has no ending", "Rename it so that it ends in .md."
    return f"its name ends in .{ending}", "Rename it so that it ends in .md."
