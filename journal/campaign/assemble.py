"""Gives each note its role: a session, a party member or a page of the wiki."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from journal.campaign.find_roles import find_roles
from journal.campaign.home import find_home
from journal.campaign.library import Library
from journal.campaign.party import Member, gather_party
from journal.campaign.roles import Roles, has_placeholder_name
from journal.campaign.sessions.finding import find_sessions, is_secret_template
from journal.campaign.sessions.runs import Run
from journal.campaign.settings import Settings
from journal.campaign.titles import with_right_titles
from journal.notes.note import UNREADABLE, Note
from journal.notes.note_names import file_name

T = TypeVar("T")


class Campaign(NamedTuple):
    settings: Settings
    library: Library
    roles: Roles
    sessions: list[Note]  # These are in the order in which they count.
    runs: list[Run]  # These are the same sessions, divided where their numbers start again.
    members: list[Member]
    unreadable_members: list[Member]  # These stay on the roster, so that events which name them draw no false errors.
    wiki: list[Note]
    home: Note | None  # The home page shows this wiki note.
    unnumbered_logs: list[Note]  # These wiki notes stand among the sessions, but have neither a number nor a date.
    set_aside: set[str]  # These wiki notes are the logs of a campaign that `sessions` does not choose.

    @property
    def member_notes(self) -> list[Note]:
        return [self.library.notes[member.path] for member in self.members if member.path]


class Assembler(Protocol):
    def split_into_sessions(self, path: str) -> list[Note]: ...
    def reuse(self, stage: Callable[..., T], *inputs: object) -> T: ...


class _Sorted(NamedTuple):
    notes: dict[str, Note]  # Every note is here, with its final title, number and date.
    runs: list[Run]
    members: list[Member]
    wiki: list[Note]
    home: Note | None
    unnumbered_logs: list[Note]
    set_aside: set[str]


def assemble(settings: Settings, library: Library, stages: Assembler) -> Campaign:
    """Returns the campaign that the library's notes make."""
    # An edit to a story seldom changes its note, so a preview can usually reuse both steps.
    roles = stages.reuse(find_roles, settings, library.notes, library.withheld)
    notes = dict(library.notes)
    for path in roles.notes_of_many:
        notes |= {note.id: note for note in stages.split_into_sessions(path)}
    found = stages.reuse(_sort_by_role, settings, roles, notes)
    return Campaign(
        settings=settings,
        library=library._replace(notes=found.notes),
        roles=roles,
        sessions=[log for run in found.runs for log in run.logs],
        runs=found.runs,
        members=found.members,
        unreadable_members=[
            Member(file_name(path), note.names, path)
            for path, note in library.withheld.items()
            if note.reason == UNREADABLE and roles.is_member(path, note.type)
        ],
        wiki=found.wiki,
        home=found.home,
        unnumbered_logs=found.unnumbered_logs,
        set_aside=found.set_aside,
    )


def _sort_by_role(settings: Settings, roles: Roles, notes: dict[str, Note]) -> _Sorted:
    notes = with_right_titles(notes, roles)
    runs, set_aside = find_sessions(list(notes.values()), roles, settings.language)
    sessions = {log.id: log for run in runs for log in run.logs}
    member_notes, others = _members_and_others([note for note in notes.values() if note.id not in sessions], roles)
    members = gather_party(member_notes, settings.party, others)
    member_paths = {member.path for member in members}
    wiki = [note for note in others if note.id not in member_paths]
    among_sessions = [note for note in others if roles.is_meant_as_session(note) and not is_secret_template(note)]
    unnumbered_logs = [note for note in among_sessions if note.id not in set_aside]
    return _Sorted(notes | sessions, runs, members, wiki, find_home(settings, wiki), unnumbered_logs, set_aside)


def _members_and_others(notes: list[Note], roles: Roles) -> tuple[list[Note], list[Note]]:
    members, others = [], []
    for note in notes:
        if roles.is_member(note.path, note.type) and not has_placeholder_name(note) and not is_secret_template(note):
            members.append(note)
        else:
            others.append(note)
    return members, others
