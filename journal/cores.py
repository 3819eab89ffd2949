"""Shares pure work among the processor's cores."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
Jobs = Sequence[tuple[Any, ...]]

JOBS_PER_CORE = 50  # with fewer, starting a process costs more than it saves
_BATCH = 16
_work: tuple[Callable[..., Any], Jobs]  # in a worker, all that it may be asked to do


def _cores() -> int:
    # Forking beside other threads can deadlock.
    return 1 if threading.active_count() > 1 else min(os.cpu_count() or 1, 8)


def on_all_cores(stage: Callable[..., T], jobs: Jobs) -> Iterator[T]:
    """The results, in order."""
    if (cores := min(_cores(), len(jobs) // JOBS_PER_CORE)) < 2:
        yield from (stage(*inputs) for inputs in jobs)
        return
    yield stage(*jobs[0])  # loads the stage's libraries once, before the fork
    with _workers(cores - 1, stage, jobs) as pool:
        starts = range(1, len(jobs), _BATCH)
        # This process takes its turn too, which saves a copy of it in memory and the passing back of its share.
        shared = {start: pool.submit(_run_batch, start) for turn, start in enumerate(starts) if turn % cores}
        for start in starts:
            own = (stage(*inputs) for inputs in jobs[start : start + _BATCH])
            yield from shared.pop(start).result() if start in shared else own


def while_doing(other_work: Callable[[], object], stage: Callable[..., T], jobs: Jobs) -> list[T]:
    """The results of a few jobs, got on another core. `other_work` is done meanwhile, if there is a meanwhile."""
    if not jobs or _cores() < 2:
        return [stage(*inputs) for inputs in jobs]
    with _workers(1, stage, jobs) as pool:
        batches = [pool.submit(_run_batch, start) for start in range(0, len(jobs), _BATCH)]
        other_work()
        return [result for batch in batches for result in batch.result()]


@contextmanager
def _workers(count: int, stage: Callable[..., Any], jobs: Jobs) -> Iterator["Executor"]:
    from concurrent.futures import ProcessPoolExecutor

    # Handed over at the start, the jobs reach a forked worker without being copied.
    pool = ProcessPoolExecutor(count, initializer=_receive, initargs=(stage, jobs))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _receive(stage: Callable[..., Any], jobs: Jobs) -> None:
    import multiprocessing
    import signal

    global _work
    _work = stage, jobs
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to handle
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(parent.join,), daemon=True).start()


def _end_with(wait_for_parent: Callable[[], None]) -> None:
    """Or the workers of a killed build would wait for ever."""
    wait_for_parent()
    os._exit(1)


def _run_batch(start: int) -> list[Any]:
    stage, jobs = _work
    return [stage(*inputs) for inputs in jobs[start : start + _BATCH]]
