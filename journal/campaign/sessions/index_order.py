"""Orders logs that have neither a number nor a date by the links in their folder's index note."""

from journal.campaign.roles import Places, is_usual_session_folder
from journal.campaign.sessions.runs import Run
from journal.notes.note import Note
from journal.notes.note_names import file_name, is_index, loose, speaks_for_its_folder
from journal.notes.numbering import find_number
from journal.source.files import folder_of, name_of
from journal.text import natural


def with_indexed_logs(runs: list[Run], meant: list[Note], places: Places) -> list[Run]:
    """Returns the runs with the unnumbered logs in their places. `meant` are all notes that stand among sessions."""
    indexes = [note for note in meant if note.hints.links and not note.secret]
    if not indexes:
        return runs
    positions = {log.id: position for position, log in enumerate(log for run in runs for log in run.logs)}
    by_folder = _by_folder_and_name(meant)
    entries = [*places.entries, ""]
    indexes.sort(key=lambda note: (entries.index(places.entry_of(note.path)), natural(note.path)))
    before: dict[str, list[Note]] = {}
    after: dict[str, list[Note]] = {}
    alone: list[Note] = []
    placed: set[str] = set()
    for index in indexes:
        folder = folder_of(index.path)
        names = by_folder.get(folder, {})
        linked = {names[name].id: names[name] for name in index.hints.links if name in names}
        logs = [log for log in linked.values() if log.id not in placed and log is not index]
        is_for_logs = not positions or is_usual_session_folder(name_of(folder))
        logs = _likely_logs(logs, positions, is_for_logs)
        placed.update(log.id for log in logs)
        alone += _place_beside_others(logs, positions, before, after)
    runs = [
        run._replace(logs=[each for log in run.logs for each in (*before.get(log.id, ()), log, *after.get(log.id, ()))])
        for run in runs
    ]
    return _with_logs_added(runs, alone, places) if alone else runs


def _with_logs_added(runs: list[Run], logs: list[Note], places: Places) -> list[Run]:
    """Adds logs that stand beside no other. If they are all there is, they are numbered in their order."""
    entry = places.entry_of(logs[0].path)
    if not runs:
        numbered = [log._replace(number=find_number(str(count))) for count, log in enumerate(logs, 1)]
        return [Run(folder_of(logs[0].path), numbered, entry, is_indexed=True)]
    entries = [*places.entries, ""]
    later = next((run for run in runs if entries.index(run.entry) >= entries.index(entry)), None)
    if later:
        later.logs[:0] = logs
    else:
        runs[-1].logs.extend(logs)
    return runs


def _by_folder_and_name(notes: list[Note]) -> dict[str, dict[str, Note]]:
    """Returns each folder's notes by the names that a link may use. A file's own name wins over another's title."""
    folders: dict[str, dict[str, Note]] = {}
    for note in notes:
        folder = folder_of(note.path)
        names = folders.setdefault(folder_of(folder) if is_index(note.path) else folder, {})
        if speaks_for_its_folder(note.path) and len(note.hints.links) > 1 and not note.event_keys:
            continue
        names[loose(file_name(note.path))] = note
        for name in note.names[1:]:
            names.setdefault(loose(name), note)
    return folders


def _likely_logs(linked: list[Note], positions: dict[str, int], is_for_logs: bool) -> list[Note]:
    """Returns the linked notes, earliest first, without those that are only kept beside numbered logs."""
    known = [positions[note.id] for note in linked if note.id in positions]
    if len(known) > 1 and known[0] > known[-1]:
        linked = linked[::-1]
    are_most_unnumbered = len(linked) - len(known) > len(positions)
    if is_for_logs and are_most_unnumbered:
        return linked
    places = [place for place, note in enumerate(linked) if note.id in positions]
    between = range(places[0], places[-1]) if places else range(0)
    return [note for place, note in enumerate(linked) if note.id in positions or note.event_keys or place in between]


def _place_beside_others(
    logs: list[Note], positions: dict[str, int], before: dict[str, list[Note]], after: dict[str, list[Note]]
) -> list[Note]:
    """Notes which numbered or dated log each other one stands beside. Returns them all if there is none."""
    leading: list[Note] = []
    previous = ""
    for log in logs:
        if log.id in positions:
            if not previous:
                before[log.id] = leading
            previous = log.id
        elif previous:
            after.setdefault(previous, []).append(log)
        else:
            leading.append(log)
    return [] if previous else leading
