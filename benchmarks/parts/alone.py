"""Times the work that Hugo and MkDocs do not do, or that is not compared with them."""

import shutil
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.bench import Bench, Job, cold_build
from benchmarks.inputs.campaign import Campaign
from benchmarks.inputs.events import GAMES
from benchmarks.inputs.messy import write_messy
from benchmarks.inputs.photos import write_photos
from benchmarks.inputs.pictures import write_illustrated
from benchmarks.processes import Command
from benchmarks.tables import Table, comparison, megabytes
from benchmarks.tools import Project, Tool


def commands(bench: Bench) -> Iterator[Table]:
    results: dict[str, dict[Tool, list[float]]] = {}
    for size in bench.sizes:
        jobs = [_command_jobs(bench, tool, bench.campaign(size)) for tool in bench.versions]
        # Each job is followed by the same one of the other version.
        in_turn = [(name, tool, own[name]) for name in jobs[0] for tool, own in zip(bench.versions, jobs, strict=True)]
        for (name, tool, _), times in zip(in_turn, bench.time(*(job for _, _, job in in_turn)), strict=True):
            results.setdefault(f"{name}, {size:,} sessions", {})[tool] = times
    yield comparison("Other commands", results, by="Command")


def _command_jobs(bench: Bench, tool: Tool, campaign: Campaign) -> dict[str, Job]:
    """Returns the jobs by name. In this order, each leaves the cache and the remote as the next one needs them."""
    project, remote = bench.project(tool, campaign), bench.folder() / "pages.git"
    check, ledger = project.command("check", "--strict"), project.command("ledger")
    publish = project.command("publish", "--to", str(remote))
    edit = partial(project.edit_prose, campaign.sessions[-1])
    return {
        "`check`, cold": Job(check, project.clean),
        "`ledger`, cold": Job(ledger, project.clean),
        "`publish`, cold": Job(publish, partial(_start_afresh, project, remote)),
        "`check`, after an edit": Job(check, edit),
        "`ledger`, after an edit": Job(ledger, edit),
        "`publish`, after an edit": Job(publish, edit),
    }


def systems(bench: Bench) -> Iterator[Table]:
    results = {}
    for system, size in product(GAMES, bench.sizes):
        projects = [bench.project(tool, bench.campaign(size, system)) for tool in bench.versions]
        # A campaign that draws warnings would time the wrong thing.
        projects[0].command("check", "--strict").output()
        results[f"{system}, {size:,} sessions"] = bench.time_by_tool({each.tool: cold_build(each) for each in projects})
    yield comparison("Cold build of each system", results, by="System")


def messy(bench: Bench) -> Iterator[Table]:
    times, peaks = {}, {}
    for scale in bench.scales:
        projects = [bench.project(tool) for tool in bench.versions]
        [count] = {len(write_messy(project.root, scale, bench.seed)) for project in projects}
        jobs = {project.tool: cold_build(project) for project in projects}
        peaks[f"{count:,}"] = {tool: [job.peak()] for tool, job in jobs.items()}
        times[f"{count:,}"] = bench.time_by_tool(jobs)
    yield comparison("Cold build of a messy folder", times, by="Notes")
    yield comparison("Its peak memory", peaks, megabytes, by="Notes")


def photos(bench: Bench) -> Iterator[Table]:
    projects = [bench.project(tool, bench.campaign(10)) for tool in bench.versions]
    for project in projects:
        write_photos(project.root / "content", bench.photos, bench.seed)
    yield from _cold_and_warm(bench, projects, f"Ten sessions with {bench.photos} photographs")


def illustrated(bench: Bench) -> Iterator[Table]:
    projects = [bench.project(tool) for tool in bench.versions]
    for project in projects:
        write_illustrated(project.root / "content", bench.notes, bench.seed)
    yield from _cold_and_warm(bench, projects, f"{bench.notes} notes with pictures, mostly PNG")


def _cold_and_warm(bench: Bench, projects: list[Project], title: str) -> Iterator[Table]:
    builds = {
        "Cold": {project.tool: cold_build(project) for project in projects},
        "Warm": {project.tool: Job(project.command("build")) for project in projects},
    }
    peaks = {label: {tool: [job.peak()] for tool, job in jobs.items()} for label, jobs in builds.items()}
    times = {label: bench.time_by_tool(jobs) for label, jobs in builds.items()}
    pictures = [path for path in (projects[0].root / "content").rglob("*") if path.suffix in (".jpg", ".png")]
    weight = megabytes([sum(path.stat().st_size for path in pictures)])
    yield comparison(f"{title} ({weight})", times, by="Build")
    yield comparison("Its peak memory", peaks, megabytes, by="Build")


def _start_afresh(project: Project, remote: Path) -> None:
    project.clean()
    if remote.exists():
        shutil.rmtree(remote)
    Command(("git", "init", "--bare", remote.name), remote.parent, {}).output()
