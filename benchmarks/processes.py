"""Finds, times and ends the programs under test."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO


class BenchmarkError(Exception):
    """Says that a measurement could not be made, in a message for the person running it."""


def locate(program: str) -> str:
    found = shutil.which(program)
    if found is None:
        raise BenchmarkError(f"`{program}` is not on PATH")
    return str(Path(found).absolute())


@dataclass(frozen=True)
class Running:
    command: Sequence[str]
    process: subprocess.Popen[bytes]
    stdout: IO[bytes]
    stderr: IO[bytes]

    def failure(self, what: str) -> BenchmarkError:
        printed = _read(self.stdout)[-2000:] + _read(self.stderr)[-2000:]
        return BenchmarkError(f"`{' '.join(self.command)}` {what}. Its last output:\n{printed}")

    def was_refused(self) -> bool:
        """Tells whether a command that has ended did so with an error about its input."""
        return self.process.returncode == 1 and ": error: " in _read(self.stderr)

    def finish(self) -> str:
        """Waits for a successful end, and returns the standard output."""
        if status := self.process.wait():
            raise self.failure(f"exited with status {status}")
        return _read(self.stdout)


def _read(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    folder: Path
    environment: Mapping[str, str]

    @contextmanager
    def start(self) -> Iterator[Running]:
        """Starts the command in a process group of its own, so that its workers can be counted and ended."""
        # Output goes to files, because a server stops once a pipe that nobody reads is full.
        with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
            process = subprocess.Popen(
                [locate(self.words[0]), *self.words[1:]],
                cwd=self.folder,
                env={**os.environ, **self.environment},
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
            try:
                yield Running(self.words, process, stdout, stderr)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    def output(self) -> str:
        with self.start() as running:
            return running.finish()

    def seconds(self) -> float:
        began = time.perf_counter()
        with self.start() as running:
            running.process.wait()
            elapsed = time.perf_counter() - began
            running.finish()
        return elapsed
