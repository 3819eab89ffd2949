"""Sorts sessions into runs. A new run begins where numbers start again, and runs are never interleaved."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from posixpath import commonpath
from typing import NamedTuple

from journal.campaign.roles import Places
from journal.campaign.sessions.order import in_order
from journal.campaign.settings import Settings
from journal.lazy_regex import LazyRegex
from journal.notes.note import Note
from journal.notes.note_names import file_name, is_index
from journal.notes.numbering import SESSION_WORD, find_number, has_numbered_session, without_date
from journal.problems import TOP, Problem, warning
from journal.source.files import folder_of, name_of
from journal.text import fold, listed, natural

_Order = tuple[int, ...]
_AROUND_A_PREFIX = LazyRegex(rf"^[\W_]+|[\W_]*(?:{SESSION_WORD}[\W_]*)?$", re.IGNORECASE)


class Run(NamedTuple):
    name: str  # This is a folder or a pattern that `sessions` could list.
    logs: list[Note]
    entry: str = ""  # This entry of `sessions` covers it.
    is_indexed: bool = False  # Its order, and so its numbers, come from the links in an index note.


def find_runs(logs: list[Note], places: Places) -> list[Run]:
    """Returns the runs in their order, each with its logs in theirs. Most campaigns have one."""
    public = [log for log in logs if not log.secret]
    if 0 < len(public) < len(logs):
        return _with_secret_logs(find_runs(public, places), [log for log in logs if log.secret])
    by_entry: dict[str, list[Note]] = {entry: [] for entry in (*places.entries, "")}
    for log in logs:
        by_entry[entry_of(log, places)].append(log)
    parts = {entry: part for entry, part in by_entry.items() if part}
    if not _share_a_number(list(parts.values())):
        parts = {next(iter(parts), ""): logs}
    return [Run(run.name, in_order(run.logs), entry) for entry, part in parts.items() for run in runs_among(part)]


def _with_secret_logs(runs: list[Run], secret_logs: list[Note]) -> list[Run]:
    """Adds each secret log to the nearest run, so that the GM's view has the same runs as the players'."""
    for log in secret_logs:
        pattern = _pattern_of(log)
        nearest = max(reversed(runs), key=lambda run: len(commonpath([run.name, pattern])))
        nearest.logs.append(log)
    return [run._replace(logs=in_order(run.logs)) for run in runs]


def entry_of(log: Note, places: Places) -> str:
    return places.entry_of(log.path) or (places.naming(log.path) if log.section else "")


def numbers_of(logs: list[Note]) -> set[_Order]:
    return {log.number.order for log in logs if log.number}


def _share_a_number(parts: list[list[Note]]) -> bool:
    numbers = [numbers_of(part) for part in parts]
    return sum(map(len, numbers)) > len(set().union(*numbers))


def starts_again(numbers: set[_Order], earlier: set[_Order]) -> bool:
    """Tells whether some numbers are a new count, and not a mistake that repeats one number."""
    shared = numbers & earlier
    return len(shared) > 1 or (bool(shared) and min(numbers)[0] <= 1)


class _NumberedRun(NamedTuple):
    run: Run
    numbers: set[_Order]


def runs_among(logs: list[Note]) -> list[Run]:
    """Returns the runs among some logs, with each run's logs in no particular order."""
    if not logs:
        return []
    if len(numbers_of(logs)) == sum(1 for log in logs if log.number):
        return [Run(_shared_folder(logs), logs)]
    runs: list[_NumberedRun] = []
    for group in groups_of(logs):
        numbers = numbers_of(group.logs)
        nearest = max(reversed(runs), key=lambda each: len(commonpath([each.run.name, group.name])), default=None)
        if nearest and not starts_again(numbers, nearest.numbers):
            nearest.run.logs.extend(group.logs)
            nearest.numbers.update(numbers)
        else:
            runs.append(_NumberedRun(group, numbers))
    return [_renamed(run, [other for other, _ in runs]) for run, _ in runs]


def _shared_folder(logs: list[Note]) -> str:
    return commonpath([log.path if log.section else folder_of(log.path) for log in logs])


def _renamed(run: Run, runs: list[Run]) -> Run:
    """Names a run after the folder that it fills, if no other run is in there."""
    folder = _shared_folder(run.logs)
    is_shared = any(f"{_shared_folder(other.logs)}/".startswith(f"{folder}/") for other in runs if other is not run)
    return run if is_shared or not folder else run._replace(name=folder)


def groups_of(logs: list[Note]) -> list[Run]:
    """Returns the logs that are kept and named alike, earliest first if all are dated, or else by name."""
    alike: dict[str, list[Note]] = {}
    for log in logs:
        alike.setdefault(_pattern_of(log), []).append(log)
    groups = [Run(name, part) for name in sorted(alike, key=natural) for part in _split_at_restarts(alike[name])]
    if all(any(log.date for log in group.logs) for group in groups):
        groups.sort(key=lambda group: min(log.date.latest for log in group.logs if log.date))
    return groups


def _pattern_of(log: Note) -> str:
    """Returns a log's folder, with any words that its name has before the number: `_posts/*isle*`."""
    if log.section:
        return log.path
    folder = folder_of(log.path)
    if is_index(log.path) or has_numbered_session(name_of(folder)):
        return folder_of(folder) or "."
    name = without_date(file_name(log.path))
    number = find_number(name)
    prefix = fold(_AROUND_A_PREFIX.sub("", name[: number.span[0]])) if number else ""
    return f"{folder}/*{prefix}*".lstrip("/") if prefix else folder or "."


def _split_at_restarts(logs: list[Note]) -> list[list[Note]]:
    """Splits logs that are named alike, where their dates or their order in one note show a new count."""
    if len(numbers_of(logs)) == sum(1 for log in logs if log.number):
        return [logs]
    if logs[0].section:
        steps = list(pairwise(log.number.order for log in logs if log.number))
        is_latest_first = sum(1 for before, after in steps if after < before) > len(steps) / 2
        in_time = logs[::-1] if is_latest_first else logs
    elif all(log.date for log in logs):
        in_time = sorted(logs, key=lambda log: (log.date.earliest if log.date else "", natural(log.path)))
    else:
        return [logs]
    parts: list[list[Note]] = [[]]
    previous = 0
    for log in in_time:
        if log.number:
            if log.number.order[0] <= 1 < previous:
                parts.append([])
            previous = log.number.order[0]
        parts[-1].append(log)
    return parts


def run_problems(runs: list[Run], settings: Settings) -> Iterator[Problem]:
    """Reports runs whose order the GM has not chosen. It is an error if events depend on that."""
    # The order within one note is the GM's own.
    separate = [next(same) for _, same in groupby(runs, _note_of)]
    with_events = {_note_of(run) for run in runs if any(log.event_keys for log in run.logs)}
    counted = [run for run in separate if _note_of(run) in with_events]
    if _are_chosen(separate):
        return
    described = listed(f"{run.name} (from {run.logs[0].path})" for run in separate)
    message = f"session numbers start again, so there are {len(separate)} runs: {described}"
    names = list(dict.fromkeys(f'"{run.name}"' for run in separate))
    if len(names) == len(separate):
        hint = (
            f"If they are one campaign, list them in order in {settings.path}, as sessions: [{', '.join(names)}]. "
            "If they are several, list only the one that you want."
        )
    else:
        hint = (
            f"Move each into a folder of its own. Then list one, or all in order, under sessions: in {settings.path}."
        )
    problem = warning(separate[1].logs[0].path, TOP, message, hint)
    yield problem if _are_chosen(counted) else problem.as_error()


def _note_of(run: Run) -> str:
    return run.logs[0].path


def _are_chosen(runs: list[Run]) -> bool:
    entries = {run.entry for run in runs}
    return len(runs) < 2 or ("" not in entries and len(entries) == len(runs))
