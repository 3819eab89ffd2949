"""Runs batches of jobs in other processes, and in this one whenever it is free.

The pools of the standard library will not do. They start threads in this process, after which it may not fork again,
and so two stages could never run at once.
"""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from ctypes import Array, c_bool
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from multiprocessing.sharedctypes import RawArray
from queue import SimpleQueue
from typing import Any, Generic, NamedTuple, TypeVar

from journal.problems import Stop

T = TypeVar("T")
_Batches = Sequence[Sequence[tuple[Any, ...]]]

_SWITCH_SECONDS = 0.0001


class _Work(NamedTuple):
    stage: Callable[..., Any]
    batches: _Batches
    # These marks need no lock: at worst, two cores both do a batch and get the same results.
    taken: "Array[c_bool]"

    def take_free_batches(self) -> Iterator[int]:
        """Yields the number of each batch that no core has taken yet, and marks it as taken."""
        for number in range(len(self.batches)):
            if not self.taken[number]:
                self.taken[number] = True
                yield number

    def run(self, number: int) -> list[Any]:
        return [self.stage(*inputs) for inputs in self.batches[number]]


class Workers(Generic[T]):
    """Starts other processes, which begin on the batches at once."""

    def __init__(self, count: int, stage: Callable[..., T], batches: _Batches) -> None:
        self._work = _Work(stage, batches, RawArray(c_bool, len(batches)))
        self._done: dict[int, list[T]] = {}
        self._pipes: list[Connection] = []
        self._processes: list[Process] = []
        for _ in range(count):
            receiving, sending = Pipe(duplex=False)
            with sending:
                # Handed over at the start, the jobs reach a forked worker without being copied.
                process = Process(target=_work_and_send, args=(self._work, sending), daemon=True)
                process.start()
            self._pipes.append(receiving)
            self._processes.append(process)

    def results(self) -> Iterator[T]:
        """Yields each job's result in order. While a worker has the next batch, this core takes later ones."""
        free = self._work.take_free_batches()
        try:
            for number in range(len(self._work.batches)):
                while number not in self._done:
                    self._receive_or_work(free)
                yield from self._done.pop(number)
        finally:
            for process in self._processes:
                process.kill()
                process.join()
            for pipe in self._pipes:
                pipe.close()

    def _receive_or_work(self, free: Iterator[int]) -> None:
        if self._receive(seconds=0):
            return
        number = next(free, None)
        if number is None:
            self._receive(seconds=None)
        else:
            self._done[number] = self._work.run(number)

    def _receive(self, seconds: float | None) -> bool:
        """Waits that long for a worker's batch, and tells whether one came."""
        ready = wait(self._pipes, seconds)
        for pipe in (pipe for pipe in self._pipes if pipe in ready):
            try:
                number, results = pipe.recv()
            except (EOFError, OSError):
                hint = "Close other programs to free memory."
                raise Stop("part of the build was stopped from outside", hint) from None
            # A batch that failed is run again here, where its exception can be raised with all that it holds.
            self._done[number] = self._work.run(number) if results is None else results
        return bool(ready)


def _work_and_send(work: _Work, pipe: Connection) -> None:
    """Runs free batches in a worker, which then waits to be ended."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to handle.
    # By default the thread that sends would wait 5 ms for each of its turns, and the main process would wait with it.
    sys.setswitchinterval(_SWITCH_SECONDS)
    unsent: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_send_all, args=(unsent, pipe), daemon=True).start()
    watching = threading.Thread(target=_end_with_parent, daemon=True)
    watching.start()
    for number in work.take_free_batches():
        try:
            message = pickle.dumps((number, work.run(number)), pickle.HIGHEST_PROTOCOL)
        except Exception:
            message = pickle.dumps((number, None))
        unsent.put(message)
    watching.join()


def _send_all(unsent: SimpleQueue[bytes], pipe: Connection) -> None:
    """Sends results as they come. It has a thread of its own, so that work goes on while the main process is busy."""
    try:
        while True:
            pipe.send_bytes(unsent.get())
    finally:
        os._exit(1)


def _end_with_parent() -> None:
    """Ends this worker when its parent ends. Otherwise the workers of a killed build would wait for ever."""
    if parent := parent_process():
        parent.join()
    os._exit(1)
