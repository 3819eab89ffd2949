"""Tells the GM when a new member takes a share in past sessions, and gives the `join` that prevents it."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from journal.build import Build
from journal.campaign.sessions.order import label
from journal.cli.console import shown
from journal.ledger.accounts import Character
from journal.ledger.roster import Roster
from journal.notes.note import Note, Record
from journal.problems import Invalid
from journal.scaffold.log_text import quoted
from journal.source.folder import Folder
from journal.text import counted, keyword, listed
from journal.yaml.keys import COMING_OR_GOING
from journal.yaml.values import Fields, Scalar, Value


class _Arrival(NamedTuple):
    shared: tuple[int, ...]  # These are the indexes of the past sessions that count them only by default.
    first_played: int | None  # This indexes the session where they most likely joined, if it has a log yet.


def newcomer_notice(build: Build, folder: Folder, known_members: Collection[str], past_sessions: int) -> list[str]:
    """Returns what to tell the GM about new members who have no `join`.

    `known_members` and the first `past_sessions` sessions are those of the last build, or of the published site.
    """
    campaign = build.campaign
    names = [member.name for member in campaign.members]
    new_names = [name for name in names if name not in known_members]
    if not build.ledgers or not known_members or not new_names:
        return []
    accounted_for = _who_joins_or_leaves(build)
    arrivals: dict[_Arrival, list[str]] = {}
    for character in build.ledgers.characters:
        name = character.summary.name
        if name in new_names and name not in accounted_for:
            arrival = _arrival(campaign.sessions, set(character.details.open().missed), past_sessions)
            if arrival.shared:
                arrivals.setdefault(arrival, []).append(name)
    gone = [name for name in known_members if name not in names]
    lines = []
    for arrival, newcomers in arrivals.items():
        lines += _advice(build, folder, arrival, newcomers, gone)
    return lines


def _who_joins_or_leaves(build: Build) -> set[str]:
    campaign = build.campaign
    roster = Roster([Character(member.name, member.names) for member in campaign.members])
    names: set[str] = set()
    for session in campaign.sessions:
        for value in _join_and_leave_values(build.records[session.id].open()):
            with suppress(Invalid):  # A GM's own system may give these verbs another meaning.
                names.update(member.name for member in roster.several(value))
    return names


def _join_and_leave_values(record: Record) -> list[Value]:
    values = []
    for events in record.event_lists:
        for event in events:
            if isinstance(event, Fields):
                values += [value for key, value in event.pairs if keyword(key.text) in COMING_OR_GOING]
    return values


def _arrival(sessions: list[Note], missed: set[int], past_sessions: int) -> _Arrival:
    shared: list[int] = []
    for index, session in enumerate(sessions):
        if index in missed:
            continue
        if index >= past_sessions or session.has_roster:
            return _Arrival(tuple(shared), index)
        if session.event_keys:
            shared.append(index)
    return _Arrival(tuple(shared), None)


def _advice(build: Build, folder: Folder, arrival: _Arrival, names: list[str], gone: list[str]) -> list[str]:
    sessions = build.campaign.sessions
    who = listed(names)
    lines = [
        f"The party now has {who}, and with no join they share in {counted(len(arrival.shared), 'past session')}, "
        f"from session {label(sessions[arrival.shared[0]])} on."
    ]
    log = sessions[-1] if arrival.first_played is None else sessions[arrival.first_played]
    instruction, *new_lines = _how_to_join(build.records[log.id].open(), build.sources.texts[log.path].text(), names)
    lines.append(
        f"  If they joined in session {label(log)}, open {shown(folder.place_of(log.path))} and {instruction}:"
    )
    lines += new_lines
    if arrival.first_played is None:
        lines.append("  If they have yet to play, leave them out of the party until their first log, and put it there.")
    if gone:
        lines.append(f"  If this is only a new name for {listed(gone, 'or')}, nothing needs doing.")
    else:
        lines.append("  If they have played from the start, nothing needs doing.")
    return lines


def _how_to_join(record: Record, text: str, names: list[str]) -> list[str]:
    """Returns where to edit the log, and then the lines to write, with the very indentation that they need."""
    who = quoted(names[0]) if len(names) == 1 else f"[{', '.join(map(quoted, names))}]"
    events = [f"join: {who}"]
    xp = record.keys.get("xp")
    if isinstance(xp, Scalar):
        # The xp key is paid before any event, so someone who joins in this session would miss it.
        amount = xp.text if xp.text.isdigit() else quoted(xp.text)
        events.append(f"{{award: {amount}, who: {who}}}")
    lines = text.split("\n")
    if record.event_lists[0]:
        return _before_first_event(record.event_lists[0][0], lines, events)
    as_list = [f"  - {event}" for event in events]
    if lines[0].strip() != "---":
        return ["write this at the very top", "---", "events:", *as_list, "---"]
    for number, line in enumerate(lines[1:], 2):
        if line.strip() == "---":
            break
        if re.fullmatch(r"events *: *(\[ *\])? *(#.*)?", line.rstrip(), re.IGNORECASE):
            return [f"replace line {number} with", "events:", *as_list]
    return ["add this below line 1", "events:", *as_list]


def _before_first_event(first: Value, lines: list[str], events: list[str]) -> list[str]:
    line = lines[first.line - 1].rstrip()
    before, after = line[: first.column - 1], line[first.column - 1 :]
    if before.strip() == "-":
        return [f"add this above line {first.line}", *(before + event for event in events)]
    if before.endswith(("[", "[ ")):
        return [f"replace line {first.line} with", f"{before}{', '.join(events)}, {after}"]
    return [f"put this first in the list of events, before the one on line {first.line}", *(f"- {e}" for e in events)]
