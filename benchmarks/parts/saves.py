"""The live preview: how soon a save shows, and what many saves cost."""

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

Save = Callable[[], str]  # writes a file, and returns the pattern that shows it has been served


def saves(bench: Bench) -> Iterator[Table]:
    prose: dict[str, Samples] = {}
    xp: dict[str, Samples] = {}
    for size in bench.sizes:
        timings = {tool: _both_edits(bench, tool, bench.campaign(size)) for tool in bench.tools if tool.serve}
        prose[f"{size:,}"] = {tool: pair[0] for tool, pair in timings.items()}
        xp[f"{size:,}"] = {tool: pair[1] for tool, pair in timings.items()}
    yield comparison("Save to served, a prose edit", prose)
    yield comparison("Save to served, an XP edit in session 1", xp)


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


def _both_edits(bench: Bench, tool: Tool, campaign: Campaign) -> tuple[list[float], list[float]]:
    project = bench.project(tool, campaign)
    first, latest, member = campaign.sessions[0], campaign.sessions[-1], campaign.party[0]
    # No amount comes twice, so no save can be answered from what an earlier one left in a cache.
    amounts = range(201, 201 + bench.saves)
    # Hugo adds nothing up: it has only to show the new amount, on the session's own page.
    page = member if tool is OURS else first
    shown = _totals(bench, campaign, amounts) if tool is OURS else amounts
    awards = [partial(_save_award, project, first, *pair) for pair in zip(amounts, shown, strict=True)]
    with preview(project) as server:
        edit = partial(project.edit_prose, latest)
        _spaced(server, latest, [edit])  # the first save pays for whatever a server puts off at its start
        return _spaced(server, latest, [edit] * bench.saves), _spaced(server, page, awards)


def _spaced(server: Server, page: Note, edits: Sequence[Save]) -> list[float]:
    """Times each save after a pause. A fixed pause would always meet Hugo's tick at one phase, lucky or not."""
    samples = []
    for index, save in enumerate(edits):
        time.sleep(_HUGO_TICK * (1 + (index + 0.5) / len(edits)))
        samples.append(server.save_to_served(page.address, save))
    return samples


def _totals(bench: Bench, campaign: Campaign, amounts: Sequence[int]) -> list[int]:
    """The first member's XP for each amount, asked of a copy: an early award moves levels, and so later pools."""
    copy = bench.project(OURS, campaign)
    ledger = copy.command("ledger", "--format", "json", "--who", campaign.party[0].title)
    totals = []
    for amount in amounts:
        _set_award(copy, campaign.sessions[0], amount)
        totals.append(int(json.loads(ledger.output())["characters"][0]["sheet"]["xp"]))
    return totals


def _set_award(project: Project, session: Note, amount: int) -> None:
    path = project.source(session)
    path.write_text(re.sub(r"award: \d+", f"award: {amount}", path.read_text("utf-8"), count=1), "utf-8")


def _save_award(project: Project, session: Note, amount: int, shown: int) -> str:
    _set_award(project, session, amount)
    return f"{shown:,}".replace(",", r"\D?")  # with any thousands separator, or none
