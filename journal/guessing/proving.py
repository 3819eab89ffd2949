"""Builds with the guesses, and turns into a comment each one that would give an error."""

from collections.abc import Callable

from journal.guessing.entries import Entry
from journal.guessing.trial import Trial
from journal.notes.habits.unread import UNREAD_LINES
from journal.problems import Cause, Problem

_WRONG_SHARE = 4  # An entry is dropped if more than one in this many of its lines draw a warning.


def prove(entries: list[Entry], before: Trial, attempt: Callable[[list[Entry]], Trial]) -> tuple[list[Entry], Trial]:
    """Returns entries that add no error to those that there were `before`, and the build that they give."""
    known = {(problem.severity, problem.path, problem.message) for problem in before.build.problems}
    while True:
        trial = attempt(_worth_trying(entries))
        new = [each for each in trial.build.problems if (each.severity, each.path, each.message) not in known]
        new = [problem for problem in new if problem.kind != UNREAD_LINES]
        changed = _without_faulty(entries, new, trial.campaign.settings.path)
        if changed == entries:
            return entries, trial
        entries = changed


def _worth_trying(entries: list[Entry]) -> list[Entry]:
    """Leaves out the patterns without a verb if no pattern counts anything, which saves reading every log again."""
    patterns = [entry for entry in entries if entry.section == "lines" and not entry.doubt]
    if any(entry.meaning for entry in patterns):
        return entries
    return [entry for entry in entries if entry not in patterns]


def _without_faulty(entries: list[Entry], problems: list[Problem], settings: str) -> list[Entry]:
    """Changes the entries that cause problems. Attendance goes first, since a wrong roster upsets the XP too."""
    for is_about_xp in (False, True):
        changed = [
            _judged(entry, problems) if (entry.counts_xp or bool(entry.otherwise)) == is_about_xp else entry
            for entry in entries
        ]
        if changed != entries:
            return changed
    error = next((problem for problem in problems if problem.severity == "error"), None)
    turned_on = [entry for entry in entries if not entry.doubt]
    if not error or not turned_on:
        return entries
    to_drop = [entry for entry in turned_on if entry.counts_xp and error.path != settings] or turned_on[-1:]
    return [_dropped(entry, error, settings) if entry in to_drop else entry for entry in entries]


def _judged(entry: Entry, problems: list[Problem]) -> Entry:
    own = [problem for problem in problems if _is_about(problem, entry)]
    if entry.doubt or not own:
        return entry
    if entry.otherwise:
        return _only_known(entry, own[0])
    errors = [problem for problem in own if problem.severity == "error"]
    if errors or len(own) * _WRONG_SHARE > len(entry.places):
        return _dropped(entry, (errors or own)[0])
    return entry


def _is_about(problem: Problem, entry: Entry) -> bool:
    if problem.path_and_line in entry.places:
        return True
    # A name in a list stands on a line below its key or label.
    if entry.meaning in ("party", "absent") and problem.cause is Cause.UNKNOWN_MEMBER:
        return any(path == problem.path for path, _ in entry.places)
    return False


def _only_known(check: Entry, problem: Problem) -> Entry:
    """Returns the entry for a running total with its check turned off, because the ledgers do not always match it."""
    advice = f"The ledgers first differ from it at {problem.path}:{problem.line}."
    if check.otherwise == check.text:
        return check._replace(doubt=f"{advice} To be told of each difference, turn this on.")
    evidence = f"{check.evidence} {advice} To be told of each difference, write {check.text} here."
    return check._replace(text=check.otherwise, meaning="", evidence=evidence, otherwise="", places=frozenset())


def _dropped(entry: Entry, problem: Problem, settings: str = "") -> Entry:
    place = "" if problem.path == settings else f" at {problem.path}:{problem.line}"
    doubt = f"First fix this{place}: {problem.message}. {problem.hint}".strip()
    return entry._replace(doubt=doubt, obstacle=problem if place else None)
