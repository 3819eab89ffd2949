"""Picks the sessions from a campaign's notes, and puts them in order."""

import re
from typing import NamedTuple

from journal.campaign.roles import Roles, Sign, is_template
from journal.campaign.sessions.day_first import with_days_first
from journal.campaign.sessions.hinted import with_hints
from journal.campaign.sessions.index_order import with_indexed_logs
from journal.campaign.sessions.order import order_problems
from journal.campaign.sessions.runs import Run, entry_of, find_runs, groups_of, numbers_of, starts_again
from journal.lazy_regex import LazyRegex
from journal.notes.note import Note
from journal.notes.note_names import file_name, is_index
from journal.source.files import folder_of

_FRONT_PAGE = LazyRegex(r"0+[\W_]*(?:title[\W_]*page|cover|contents|toc|index|readme|template)", re.IGNORECASE)


class FoundSessions(NamedTuple):
    runs: list[Run]
    set_aside: set[str]  # These are the ids of other campaigns' logs, which `sessions` leaves out.


def find_sessions(notes: list[Note], roles: Roles, language: str) -> FoundSessions:
    """Returns the sessions, with the numbers and dates that their hints give where that moves no total."""
    meant = [note for note in notes if roles.is_meant_as_session(note) and not is_secret_template(note)]
    set_aside = _other_campaigns(notes, meant, roles)
    meant = [note for note in meant if note.id not in set_aside]
    runs = _runs_of(meant, roles)
    candidates = _open_to_hints(meant, roles)
    for with_dates in (True, False):
        hinted = with_hints(candidates, with_dates, language)
        hinted_runs = _runs_of(hinted, roles) if hinted != candidates else runs
        if hinted_runs is runs or _moves_no_total(runs, hinted_runs):
            runs = hinted_runs
            break
    runs = [run._replace(logs=with_days_first(run.logs, language)) for run in runs]
    return FoundSessions(with_indexed_logs(runs, meant, roles.listed), set_aside)


def _open_to_hints(meant: list[Note], roles: Roles) -> list[Note]:
    """Returns the notes that are sessions already, or that a hint may make into one."""
    # Where keys are what makes a session, `session_number` is as good as `session`.
    if Sign.KEY in roles.signs:
        return meant
    # A system may count sessions, so a hint adds none without events to a campaign that has them.
    if any(note.event_keys and _is_log(note) and not note.secret for note in meant):
        return [note for note in meant if note.event_keys or _is_log(note)]
    return meant


def is_secret_template(note: Note) -> bool:
    return bool(note.secret) and is_template(note.path)


def _runs_of(meant: list[Note], roles: Roles) -> list[Run]:
    return find_runs([note for note in meant if _is_log(note)], roles.listed)


def _is_log(note: Note) -> bool:
    if not note.number and not note.date:
        return False
    if note.event_keys or note.type or note.section:
        return True
    is_contents_page = is_index(note.path) and not note.number
    return not is_contents_page and not _FRONT_PAGE.fullmatch(file_name(note.path))


def _moves_no_total(runs: list[Run], hinted_runs: list[Run]) -> bool:
    """Tells whether hints bring no error, and leave in their order the public sessions, if those have events."""
    before, after = _public(runs), _public(hinted_runs)
    if not any(log.event_keys for run in before for log in run):
        return _count_errors(after) <= _count_errors(before) or any(log.event_keys for run in after for log in run)
    order = [log.id for run in before for log in run]
    known = set(order)
    if [log.id for run in after for log in run if log.id in known] != order:
        return False
    return _count_errors(after) <= _count_errors(before) and len(after) <= len(before)


def _public(runs: list[Run]) -> list[list[Note]]:
    return [[log for log in run.logs if not log.secret] for run in runs]


def _count_errors(runs: list[list[Note]]) -> int:
    return sum(1 for logs in runs for problem in order_problems(logs) if problem.severity == "error")


def _other_campaigns(notes: list[Note], meant: list[Note], roles: Roles) -> set[str]:
    """Returns the ids of the logs that `sessions` does not list, and that have a count of their own."""
    chosen = [note for note in meant if entry_of(note, roles.listed)]
    if not chosen:
        return set()
    # A setting that adds a folder to the usual ones leaves those in.
    kept = {note.id for note in (chosen if roles.only_listed else meant)}
    by_path = Roles.before_reading(())
    rest = [note for note in notes if note.id not in kept and not note.hints.is_split]
    set_aside = {note.id for note in rest if note.hints.session_headings > 1 and roles.notes_of_many}
    numbers, folders = numbers_of(chosen), {folder_of(note.path) for note in chosen}
    is_beside = roles.only_listed
    others = [
        note for note in rest if by_path.is_meant_as_session(note) or (is_beside and folder_of(note.path) in folders)
    ]
    for group in groups_of([note for note in others if _is_log(note)]):
        own_numbers = numbers_of(group.logs)
        if starts_again(own_numbers, numbers) or (roles.only_listed and not own_numbers):
            set_aside.update(log.id for log in group.logs)
    return set_aside
