"""Runs a local server, and times how long a page takes to show a change."""

import re
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException

from benchmarks.processes import Command, Running
from benchmarks.tools import Project

HOST = "127.0.0.1"
_TIMEOUT = 120


@dataclass(frozen=True)
class Server:
    running: Running
    port: int

    def get(self, address: str) -> bytes:
        """Returns the page, or nothing while it is not being served."""
        try:
            with closing(HTTPConnection(HOST, self.port, timeout=_TIMEOUT)) as connection:
                connection.request("GET", f"/{address}")
                response = connection.getresponse()
                return response.read() if response.status == 200 else b""
        except (OSError, HTTPException):
            return b""

    def wait_for(self, address: str, pattern: str, stale: bytes = b"") -> None:
        """Polls until the page differs from `stale` and matches `pattern`."""
        began = time.perf_counter()
        while (page := self.get(address)) == stale or not re.search(pattern, page.decode()):
            waited = time.perf_counter() - began
            if self.running.process.poll() is not None or waited > _TIMEOUT:
                raise self.running.failure(f"never served /{address} with {pattern!r} in it")
            # Backing off leaves the cores to a long rebuild, and overstates it by 5% at most.
            time.sleep(max(0.002, waited / 20))

    def save_to_served(self, address: str, save: Callable[[], str]) -> float:
        """Returns the seconds from calling `save` until the page matches the pattern that it returns."""
        stale = self.get(address)
        began = time.perf_counter()
        self.wait_for(address, save(), stale)
        return time.perf_counter() - began


@contextmanager
def listen(command: Callable[[str], Command]) -> Iterator[Server]:
    """Starts the command for a free port, and waits for its home page."""
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        port = probe.getsockname()[1]
    with command(str(port)).start() as running:
        server = Server(running, port)
        server.wait_for("", "<")
        yield server


@contextmanager
def preview(project: Project) -> Iterator[Server]:
    with listen(lambda port: project.command(*project.tool.serve, port)) as server:
        yield server
