"""Reports what the notes that players do not get mean for their totals."""

from collections.abc import Iterator
from typing import NamedTuple

from journal.campaign.library import Library
from journal.campaign.roles import Roles, is_template
from journal.campaign.settings import Settings
from journal.notes.note import UNMARKED, Withheld
from journal.notes.note_names import name_key
from journal.problems import TOP, Position, Problem, error, warning


class PartyDependence(NamedTuple):
    """Says how much the public sessions depend on who is in the party."""

    has_events: bool
    shares_by_default: bool  # Some session has events and no `party`, so every member shares in it.


def withheld_problems(
    library: Library, settings: Settings, roles: Roles, dependence: PartyDependence
) -> Iterator[Problem]:
    """Reports withheld notes that cannot be read, and sessions and members that may be withheld by accident."""
    listed = {name_key(name.text) for name in settings.party}
    for path, note in library.withheld.items():
        counts = not is_template(path)
        is_session = counts and roles.meant_as_session(path, note.type) and (note.numbered or note.has_events)
        is_member = counts and roles.is_member(path, note.type)
        if note.problems:
            is_session |= counts and roles.found_no_session and _may_hold_the_only_sessions(note)
            yield from _unreadable(note, is_session or is_member or (counts and not listed.isdisjoint(note.name_keys)))
        elif is_session and note.has_events:
            yield from _withheld_session(path, note, settings)
        elif dependence.has_events and not listed.isdisjoint(note.name_keys):
            if note.reason == UNMARKED and not settings.notes:
                yield _unmarked(path, "party member", settings)
        elif dependence.has_events and is_member:
            yield from _withheld_member(path, note, library, settings, dependence)


def _may_hold_the_only_sessions(note: Withheld) -> bool:
    """Tells whether an unreadable note may be a log. An `xp` key alone is as likely what a creature is worth."""
    if note.clues.has_statistics or (note.clues.has_xp and not note.clues.seems_a_session):
        return False
    return note.has_events


def _unreadable(note: Withheld, affects_totals: bool) -> Iterator[Problem]:
    for problem in note.problems:
        if affects_totals and problem.severity == "error":
            yield problem
        else:
            yield problem.as_warning()._replace(message=f"{problem.message}; the note is withheld")


def _withheld_session(path: str, note: Withheld, settings: Settings) -> Iterator[Problem]:
    if note.reason == UNMARKED:
        yield _unmarked(path, "session", settings)
    elif note.is_guess:
        yield _hidden_by_a_guess(path, note, "its events would not count")


def _withheld_member(
    path: str, note: Withheld, library: Library, settings: Settings, dependence: PartyDependence
) -> Iterator[Problem]:
    if note.reason == UNMARKED:
        yield _unmarked(path, "party member", settings)
    elif note.is_guess:
        yield _hidden_by_a_guess(path, note, "the party would lack a member")
    elif dependence.shares_by_default and not library.secret_paths.is_secret_only_by_name(path):
        message = f"this party member is withheld, because {note.reason}, so the others share XP without them"
        hint = (
            "If they have played, list them under party: in campaign.yaml. "
            "If they are still to come, keep the note in a secret folder such as prep/."
        )
        yield warning(path, TOP, message, hint, "party members who are withheld")


def _unmarked(path: str, role: str, settings: Settings) -> Problem:
    if settings.notes:
        message = f"this {role} is not marked publish: true, so the players' totals leave it out"
        hint = "Mark it. If players are not to get it yet, write publish: false."
        return warning(path, TOP, message, hint, "unmarked notes that the totals leave out")
    message = f"other notes are marked publish: true and this {role} is not, so totals would be wrong"
    hint = "Mark it too. Or choose in campaign.yaml: notes: all shows unmarked notes, and notes: marked hides them."
    return error(path, TOP, message, hint)


def _hidden_by_a_guess(path: str, note: Withheld, consequence: str) -> Problem:
    message = f"this note is withheld, because {note.reason}, so {consequence}"
    hint = "If it is a secret, add secret: true. If not, list the wording under not-secret: in campaign.yaml."
    return error(path, Position(note.sign_line or 1), message, hint)
