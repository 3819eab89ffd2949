"""Reads the memory of a program and its workers from Linux's /proc.

Adding up resident sizes would count shared pages once per worker, and `getrusage` reports only the largest process,
with the launcher's own size as a floor. So each process is charged its share of anonymous and shared pages, and
mapped files (the executable and its libraries) are counted once. For a single process that is its resident size.
Without /proc every figure is zero, which the tables show as not measured.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import TimeoutExpired
from typing import NamedTuple

from benchmarks.processes import Command

_PROC = Path("/proc")
_SAMPLE_SECONDS = 0.005
_CAP_SAMPLE_SECONDS = 0.05  # A capped run is also timed, so it is sampled less often.


class CappedRun(NamedTuple):
    seconds: float
    peak: int
    ending: str  # It is empty if the command succeeded.


def resident(group: int) -> int:
    """Returns the bytes that a process group holds now."""
    return _total(list(_members(group)))


def peak(command: Command) -> int:
    """Returns the most bytes that one run holds. Sampling slows the run, so it is not timed."""
    most = 0
    with command.start() as running:
        while running.process.poll() is None:
            most = max(most, _highest(running.process.pid))
            time.sleep(_SAMPLE_SECONDS)
        running.finish()
    return most


def run_capped(command: Command, most_bytes: int, most_seconds: float) -> CappedRun:
    """Runs a command once, and ends it if it passes either cap."""
    began = time.perf_counter()
    most = 0
    with command.start() as running:
        while running.process.poll() is None:
            most = max(most, _highest(running.process.pid))
            elapsed = time.perf_counter() - began
            if most > most_bytes or elapsed > most_seconds:
                return CappedRun(elapsed, most, "stopped at the cap")
            with suppress(TimeoutExpired):
                running.process.wait(_CAP_SAMPLE_SECONDS)
        elapsed = time.perf_counter() - began
        if running.was_refused():
            return CappedRun(elapsed, most, "refused")
        running.finish()
    return CappedRun(elapsed, most, "")


def _highest(group: int) -> int:
    """Returns the bytes that a process group holds now, or the most that one of its processes has held, if more."""
    members = list(_members(group))
    return max([_total(members), *(member.get("VmHWM", 0) for member in members)])


def _total(members: list[dict[str, int]]) -> int:
    own = sum(member.get("Pss_Anon", 0) + member.get("Pss_Shmem", 0) for member in members)
    return own + max((member.get("RssFile", 0) for member in members), default=0)


def _members(group: int) -> Iterator[dict[str, int]]:
    for folder in _PROC.glob("[0-9]*"):
        with suppress(OSError):  # The process may have ended meanwhile.
            if os.getpgid(int(folder.name)) == group:
                text = (folder / "status").read_text() + (folder / "smaps_rollup").read_text()
                yield {key: int(size) * 1024 for key, size in re.findall(r"(\w+):\s+(\d+) kB", text)}
