"""Times builds and start-up beside those of the other tools."""

from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench, Job, cold_build
from benchmarks.tables import Samples, Table, comparison, megabytes


def builds(bench: Bench) -> Iterator[Table]:
    cold: dict[str, Samples] = {}
    edited: dict[str, Samples] = {}
    peaks: dict[str, Samples] = {}
    for size in bench.sizes:
        campaign, label = bench.campaign(size), f"{size:,}"
        projects = [bench.project(tool, campaign) for tool in bench.tools]
        # Memory comes first: that run also gets each program off the disk before it is timed.
        peaks[label] = {project.tool: [cold_build(project).peak()] for project in projects}
        cold[label] = bench.time_by_tool({project.tool: cold_build(project) for project in projects})
        latest = campaign.sessions[-1]
        edits = {each.tool: Job(each.command("build"), partial(each.edit_prose, latest)) for each in projects}
        edited[label] = bench.time_by_tool(edits)
    yield comparison("Cold build", cold)
    yield comparison("Build after one prose edit", edited)
    yield comparison("Peak memory of a cold build", peaks, megabytes)


def startup(bench: Bench) -> Iterator[Table]:
    jobs = {tool: Job(bench.project(tool).command("--help")) for tool in bench.tools}
    yield comparison("Start-up", {"`--help`": bench.time_by_tool(jobs)}, by="Command")
