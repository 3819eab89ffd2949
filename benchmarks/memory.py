"""The memory of a program together with its workers, read from Linux's /proc.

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

from benchmarks.processes import Command

_PROC = Path("/proc")
_SAMPLE_SECONDS = 0.005


def resident(group: int) -> int:
    """The bytes that a process group holds now."""
    return _total(list(_members(group)))


def peak(command: Command) -> int:
    """The most bytes that one run holds. Sampling slows the run, so it is never a timed one."""
    most = 0
    with command.start() as running:
        while running.process.poll() is None:
            members = list(_members(running.process.pid))
            # The kernel's high-water mark catches a spike between two samples.
            most = max(most, _total(members), *(member.get("VmHWM", 0) for member in members))
            time.sleep(_SAMPLE_SECONDS)
        running.finish()
    return most


def _total(members: list[dict[str, int]]) -> int:
    own = sum(member.get("Pss_Anon", 0) + member.get("Pss_Shmem", 0) for member in members)
    return own + max((member.get("RssFile", 0) for member in members), default=0)


def _members(group: int) -> Iterator[dict[str, int]]:
    for folder in _PROC.glob("[0-9]*"):
        with suppress(OSError):  # it ended meanwhile
            if os.getpgid(int(folder.name)) == group:
                text = (folder / "status").read_text() + (folder / "smaps_rollup").read_text()
                yield {key: int(size) * 1024 for key, size in re.findall(r"(\w+):\s+(\d+) kB", text)}
