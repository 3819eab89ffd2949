"""Reports a character who seems to belong to the party but is counted twice, or not at all."""

import re
from collections.abc import Iterator

from journal.campaign.library import Library
from journal.campaign.party import Member
from journal.campaign.roles import Roles, has_placeholder_name, is_template
from journal.campaign.settings import Settings
from journal.languages import names_in_any_language
from journal.lazy_regex import LazyRegex
from journal.notes.note import Note
from journal.notes.note_names import file_name, name_key
from journal.notes.secrets.wordings import joined, words_of
from journal.problems import TOP, Problem, error, warning
from journal.source.files import folder_of, name_of
from journal.text import fold, keyword, one_typo_apart

_FORMER_MEMBERS = LazyRegex(r"dead|deceased|fallen|former|retired|inactive|active|current|past|old|graveyard|archived?")
_PARTY_PAPERS = frozenset(map(joined, names_in_any_language("party-papers")))
_HOW_TO_SETTLE = "To count them, write type: pc in the note, with a leave event if they left. If not, write type: npc."


def renamed_members(settings: Settings, members: list[Member]) -> Iterator[Problem]:
    """Finds a listed name without a note, beside an unlisted member whose name is nearly the same."""
    listed = {fold(name.text): name for name in settings.party}
    unlisted = [member for member in members if member.path and listed.keys().isdisjoint(member.names)]
    for member in members:
        if member.path:
            continue
        for other in unlisted:
            if _may_be_one_person(member.name, other.name):
                message = f"“{member.name}” has no note, so they and “{other.name}” count as two members"
                hint = (
                    f"If they are one, add aliases: [{member.name}] to {other.path}. "
                    f"If they are two, list {other.name} here as well."
                )
                yield error(settings.path, listed[fold(member.name)], message, hint)


def _may_be_one_person(name: str, other: str) -> bool:
    words, other_words = (set(re.findall(r"\w+", fold(text))) for text in (name, other))
    if words and other_words and (words <= other_words or other_words <= words):
        return True
    return min(len(name), len(other)) > 2 and one_typo_apart(fold(name), fold(other))


def members_out_of_place(wiki: list[Note], roles: Roles, shares_by_default: bool) -> Iterator[Problem]:
    """Finds notes that read like a member's, but are not where members are looked for.

    `shares_by_default` says that some session has events and no `party`, so that leaving someone out moves a total.
    """
    for note in wiki:
        if note.type or note.secret:
            continue
        if roles.is_member(note.path, note.type) and has_placeholder_name(note):
            message = "this note has no name yet, so it is not counted as a party member"
            problem = warning(note.path, TOP, message, "Name it after the character, or delete it.")
            yield problem.as_error() if note.clues.has_start or note.clues.has_player else problem
        elif roles.is_below_party_folder(note.path) and (note.clues.has_start or note.clues.has_player):
            message = "this character is in a subfolder of the party's folder, so they are not counted as a member"
            problem = warning(note.path, TOP, message, _HOW_TO_SETTLE, "characters who are not counted")
            yield problem.as_error() if shares_by_default else problem
        elif note.clues.has_start or (shares_by_default and _may_be_a_member(note, roles)):
            message = "this reads like a party member's note, but it is not in the party's folder, so it is not counted"
            yield warning(note.path, TOP, message, _HOW_TO_SETTLE, "characters who are not counted")


def _may_be_a_member(note: Note, roles: Roles) -> bool:
    if note.clues.has_player:
        return True
    folder = name_of(folder_of(note.path))
    is_telling = bool(_FORMER_MEMBERS.search(keyword(folder))) or fold(folder) == fold(file_name(note.path))
    return is_telling and roles.is_below_party_folder(note.path)


def unlikely_members(member_notes: list[Note], settings: Settings) -> Iterator[Problem]:
    """Finds a note such as `party/Party Inventory.md`, which takes a share only because of its folder."""
    listed = {fold(name.text) for name in settings.party}
    for note in member_notes:
        is_meant = note.type or note.clues.has_player or note.clues.has_start or fold(note.title) in listed
        if not is_meant and not _PARTY_PAPERS.isdisjoint(words_of(file_name(note.path))):
            message = "this note is in the party's folder, so it counts as a member and takes a share of XP"
            hint = "If it is not a character, move it to another folder. If it is one, write type: pc in it."
            yield warning(note.path, TOP, message, hint, "notes that count as members")


def hidden_starts(library: Library, members: list[Member]) -> Iterator[Problem]:
    """Finds a listed member whose opening balance is in a note that players do not get."""
    without_notes = {name_key(member.name): member.name for member in members if not member.path}
    for path, note in library.withheld.items():
        if not note.clues.has_start or note.problems or is_template(path):
            continue
        if name := next((without_notes[key] for key in note.name_keys if key in without_notes), None):
            message = f"this note is withheld, because {note.reason}, so the start: of {name} would not count"
            hint = "Let players have the note, with its secrets between %% and %%. Or move start: to a public note."
            yield error(path, TOP, message, hint)
