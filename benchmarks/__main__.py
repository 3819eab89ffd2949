"""Times Campaign Journal beside Hugo and Material for MkDocs, and prints Markdown tables."""

import argparse
import os
import platform
import shutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bench import PATIENCE, Bench
from benchmarks.parts import alone, builds, features, growth, saves, search
from benchmarks.processes import BenchmarkError
from benchmarks.tables import Table
from benchmarks.tools import OURS, TOOLS, earlier_version

PARTS: dict[str, Callable[[Bench], Iterator[Table]]] = {
    "builds": builds.builds,
    "saves": saves.saves,
    "startup": builds.startup,
    "commands": alone.commands,
    "systems": alone.systems,
    "messy": alone.messy,
    "photos": alone.photos,
    "illustrated": alone.illustrated,
    "growth": growth.growth,
    "init": features.init,
    "read": features.read,
    "queries": features.queries,
    "private": features.private,
    "soak": saves.soak,
    "search": search.search,
}
_SIDE_BY_SIDE = ("builds", "saves", "startup")
_ALSO_NEEDS = {"commands": "git", "search": "chromium"}


def main() -> int:
    options = vars(_parser().parse_args())
    parts = options.pop("parts")
    tools = [tool for program, tool in TOOLS.items() if program in options["tools"]]
    if OURS not in tools:
        parts = [part for part in parts if part in _SIDE_BY_SIDE]
    if not set(parts) & set(_SIDE_BY_SIDE):
        tools = [tool for tool in tools if tool is OURS]
    if checkout := options.pop("earlier"):
        tools.append(earlier_version(checkout))
    needed = [tool.program for tool in tools] + [_ALSO_NEEDS[part] for part in parts if part in _ALSO_NEEDS]
    if missing := [program for program in needed if not shutil.which(program)]:
        sys.exit(
            f"Not on PATH: {', '.join(missing)}. Install what is missing, or leave it out with --tools or --parts."
        )
    with TemporaryDirectory(prefix="benchmarks-") as scratch:
        bench = Bench(**{**options, "tools": tools, "scratch": Path(scratch)})
        print(_conditions(bench), flush=True)
        # Every part runs, so one failure does not cost the other results.
        return max([_run(part, bench) for part in parts], default=0)


def _run(part: str, bench: Bench) -> int:
    print(f"Measuring {part}...", file=sys.stderr)
    try:
        with TemporaryDirectory(dir=bench.scratch) as scratch:
            for table in PARTS[part](replace(bench, scratch=Path(scratch))):
                print(f"\n{table}", flush=True)
    except BenchmarkError as error:
        print(f"{part}: {error}", file=sys.stderr)
        return 1
    return 0


def _conditions(bench: Bench) -> str:
    lines = [
        f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}",
        f"Seed {bench.seed}; medians of {bench.saves} saves or {bench.repeats} runs (fewer past {PATIENCE} s in all)",
        # MkDocs goes on to say where it is installed.
        *(bench.project(tool).command(tool.version).output().split(" from ")[0].strip() for tool in bench.tools),
    ]
    return "\n".join(f"- {line}" for line in lines)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--parts", nargs="+", choices=PARTS, default=list(PARTS), metavar="PART", help="what to measure")
    add("--tools", nargs="+", choices=TOOLS, default=list(TOOLS), metavar="TOOL", help="what to compare")
    add("--earlier", type=Path, metavar="FOLDER", help="a checkout of an earlier version, to take turns with this one")
    add("--sizes", nargs="+", type=positive, default=[10, 100, 1000], metavar="N", help="sessions in the campaign")
    add("--repeats", type=positive, default=5, metavar="N", help="runs of each command")
    add("--seed", type=int, default=1, metavar="N", help="another seed gives other inputs of the same shape")
    add("--saves", type=positive, default=11, metavar="N", help="timed saves of each kind")
    add("--soak", type=positive, default=1000, metavar="N", help="saves over which the server's memory is watched")
    add("--photos", type=positive, default=200, metavar="N", help="large images to build")
    add("--notes", type=positive, default=400, metavar="N", help="notes in the illustrated folder")
    add("--scales", nargs="+", type=positive, default=[1, 10], metavar="N", help="messy folders, in units of 650 notes")
    add("--growth", type=positive, default=100, metavar="PERCENT", help="the growth part's inputs, of their usual size")
    return parser


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


if __name__ == "__main__":
    sys.exit(main())
