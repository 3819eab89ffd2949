"""Times how soon the live preview shows a save, and measures its memory over many saves."""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from benchmarks import memory
from benchmarks.bench import Bench
from benchmarks.inputs.campaign import Campaign, Note
from benchmarks.server import Server, preview
from benchmarks.tables import Samples, Table, comparison, duration, megabytes
from benchmarks.tools import OURS, Project, Tool

# Hugo collects file events and acts on them at each tick of this clock.
_HUGO_TICK = 0.5
_SOAK_SESSIONS = 100

Save = Callable[[], str]  # It writes a file, and returns a pattern that the page will match once it is new.


_PROSE = "a prose edit"
_LATEST_XP = "an XP edit in the latest session"
_FIRST_XP = "an XP edit in session 1"


def saves(bench: Bench) -> Iterator[Table]:
    results: dict[str, dict[str, Samples]] = {_PROSE: {}, _LATEST_XP: {}, _FIRST_XP: {}}
    for size in bench.sizes:
        timings = {tool: _time_edits(bench, tool, bench.campaign(size)) for tool in bench.tools if tool.serve}
        for edit, by_size in results.items():
            by_size[f"{size:,}"] = {tool: times[edit] for tool, times in timings.items()}
    for edit, by_size in results.items():
        yield comparison(f"Save to served, {edit}", by_size)


def soak(bench: Bench) -> Iterator[Table]:
    campaign = bench.campaign(_SOAK_SESSIONS)
    project = bench.project(OURS, campaign)
    rows = []
    with preview(project) as server:
        recent = []
        for count in range(1, bench.soak + 1):
            note = campaign.sessions[count % _SOAK_SESSIONS]
            recent.append(server.save_to_served(note.address, partial(project.edit_prose, note)))
            if count in (1, bench.soak // 10, bench.soak // 4, bench.soak // 2, bench.soak):
                rows.append([f"{count:,}", megabytes([memory.resident(server.running.process.pid)]), duration(recent)])
                recent = []
    head = ["Saves", "Resident memory", "Save to served, since the row above"]
    yield Table(f"The server over saves without a pause, at {_SOAK_SESSIONS} sessions", head, rows)


def _time_edits(bench: Bench, tool: Tool, campaign: Campaign) -> dict[str, list[float]]:
    """Returns the times of each kind of edit, all made under one running server."""
    project = bench.project(tool, campaign)
    latest, member = campaign.sessions[-1], campaign.party[0]
    copy = bench.project(OURS, campaign)  # It gets the same edits beforehand, to find the totals to wait for.
    planned: dict[str, tuple[Note, list[Save]]] = {
        _PROSE: (latest, [partial(project.edit_prose, latest)] * bench.saves)
    }
    for edit, session, lowest in ((_LATEST_XP, latest, 201), (_FIRST_XP, campaign.sessions[0], 201 + bench.saves)):
        # No amount comes twice, so no save can be answered from what an earlier one left in a cache.
        amounts = range(lowest, lowest + bench.saves)
        # Hugo adds nothing up: it has only to show the new amount, on the session's own page.
        page = member if tool in bench.versions else session
        shown = _totals(copy, session, member, amounts) if tool in bench.versions else amounts
        planned[edit] = (
            page,
            [partial(_save_award, project, session, *pair) for pair in zip(amounts, shown, strict=True)],
        )
    with preview(project) as server:
        # The first save is not counted, since it pays for whatever a server puts off at its start.
        _spaced(server, latest, [partial(project.edit_prose, latest)])
        return {edit: _spaced(server, page, edits) for edit, (page, edits) in planned.items()}


def _spaced(server: Server, page: Note, edits: Sequence[Save]) -> list[float]:
    """Times each save after a pause. A fixed pause would always meet Hugo's tick at one phase, lucky or not."""
    samples = []
    for index, save in enumerate(edits):
        time.sleep(_HUGO_TICK * (1 + (index + 0.5) / len(edits)))
        samples.append(server.save_to_served(page.address, save))
    return samples


def _totals(copy: Project, session: Note, member: Note, amounts: range) -> list[int]:
    """Returns a member's XP for each amount of a session's award, and leaves the award at the last amount."""
    first, last = (_total(copy, session, member, amount) for amount in (amounts[0], amounts[-1]))
    if last - first == amounts[-1] - amounts[0]:
        return list(range(first, last + 1))
    # One of the amounts moves a level, and with it the worth of later fights, so each has to be replayed.
    return [_total(copy, session, member, amount) for amount in amounts]


def _total(copy: Project, session: Note, member: Note, amount: int) -> int:
    _set_award(copy, session, amount)
    ledger = copy.command("ledger", "--format", "json", "--who", member.title).output()
    return int(json.loads(ledger)["characters"][0]["sheet"]["xp"])


def _set_award(project: Project, session: Note, amount: int) -> None:
    path = project.source(session)
    path.write_text(re.sub(r"award: \d+", f"award: {amount}", path.read_text("utf-8"), count=1), "utf-8")


def _save_award(project: Project, session: Note, amount: int, shown: int) -> str:
    _set_award(project, session, amount)
    return f"{shown:,}".replace(",", r"\D?")  # The page may have any thousands separator, or none.
