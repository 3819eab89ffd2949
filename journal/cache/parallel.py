"""Shares pure work among the processor's cores."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, TypeVar

T = TypeVar("T")
Jobs = Sequence[tuple[Any, ...]]

JOBS_PER_CORE = 50  # With fewer jobs of about a millisecond, starting a process costs more than it saves.
_BATCHES_PER_CORE = 3  # This is the least, so that the cores finish at about the same time.


def usable_cores() -> int:
    return min(os.cpu_count() or 1, 8)


def _cores() -> int:
    # Forking beside other threads can deadlock.
    return 1 if threading.active_count() > 1 else usable_cores()


def on_this_core(stage: Callable[..., T], jobs: Jobs) -> Iterator[T]:
    """Yields the results in order, for work that is too quick to be worth sharing."""
    return (stage(*inputs) for inputs in jobs)


def on_all_cores(stage: Callable[..., T], jobs: Jobs, jobs_per_core: int = JOBS_PER_CORE) -> Iterator[T]:
    """Starts the jobs on the other cores at once, and returns their results in order.

    This core is free until the results are asked for. Then it takes its share of the jobs that are left.
    """
    cores = min(_cores(), len(jobs) // jobs_per_core)
    if cores < 2:
        return on_this_core(stage, jobs)
    from journal.cache.workers import Workers  # A small or warm build starts sooner without its libraries.

    first = stage(*jobs[0])  # This loads the stage's libraries once, before the fork.
    size = jobs_per_core // _BATCHES_PER_CORE
    batches = [jobs[start : start + size] for start in range(1, len(jobs), size)]
    return chain([first], Workers(cores - 1, stage, batches).results())
