"""Keeps results between runs, in the user's cache folder. A cache that is missing, damaged or full only costs time."""

import os
import pickle
import sqlite3
import sys
import threading
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from journal.hashing import fingerprint, stamp_of

_KEYS_PER_QUERY = 500
_LIBRARIES = (
    "anyascii",
    "babel",
    "cssselect2",
    "jinja2",
    "lark",
    "markdown_it",
    "markupsafe",
    "mdit_py_plugins",
    "nh3",
    "PIL",
    "ruamel.yaml",
    "tinycss2",
)


def cache_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen) / "campaign-journal"
    from platformdirs import user_cache_path

    return user_cache_path("campaign-journal", appauthor=False)


@cache
def _installation() -> str:
    """Returns a key that changes with any upgrade of the product, of Python or of a library."""
    own = _own_files(str(Path(__file__).parent.parent))
    libraries = [spec.origin for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    return fingerprint(sys.version, [stamp_of(file) for file in sorted([*own, *libraries])])[:12]


def _own_files(folder: str) -> Iterator[str]:
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".toml")):
            yield entry.path
        elif entry.name != "__pycache__" and entry.is_dir():
            yield from _own_files(entry.path)


class Cache:
    """Stores one kind of result for one folder. Each value carries a checksum."""

    def __init__(self, kind: str, owner: Path, writable: bool = True) -> None:
        self._file = cache_folder() / f"{fingerprint(str(owner))[:16]}-{kind}.db"
        self._uri = self._file.absolute().as_uri()
        self._writable = writable
        self._lock = threading.Lock()

    @contextmanager
    def _open(self, to_write: bool) -> Iterator[sqlite3.Connection]:
        if to_write:
            self._file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        address = f"{self._uri}?mode={'rwc' if to_write else 'ro'}"
        try:
            with self._lock, closing(sqlite3.connect(address, uri=True)) as database, database:
                if to_write:
                    # What was public may since have become secret, so deleted rows are wiped.
                    database.executescript(
                        "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA secure_delete = ON;"
                        "PRAGMA page_size = 16384;"
                        "CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, sum INTEGER, value BLOB)"
                    )
                yield database
        except sqlite3.DatabaseError as failure:
            is_in_use = getattr(failure, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
            if self._writable and not is_in_use:
                self._file.unlink(missing_ok=True)
            raise

    def load(self, keys: Sequence[str]) -> dict[str, Any]:
        found = {}
        prefix = _installation()
        with (
            suppress(OSError, sqlite3.Error, UnicodeError, TypeError, MemoryError),
            self._open(to_write=False) as database,
        ):
            for start in range(0, len(keys), _KEYS_PER_QUERY):
                wanted = [prefix + key for key in keys[start : start + _KEYS_PER_QUERY]]
                query = f"SELECT key, sum, value FROM results WHERE key IN ({', '.join('?' * len(wanted))})"
                for stored_key, checksum, data in database.execute(query, wanted):
                    key = stored_key.removeprefix(prefix)
                    if checksum == _checksum(key, data):
                        found[key] = pickle.loads(data)
        return found

    def save(self, results: dict[str, Any]) -> None:
        if self._writable and results:
            pickled = ((key, pickle.dumps(value, pickle.HIGHEST_PROTOCOL)) for key, value in results.items())
            rows = ((_installation() + key, _checksum(key, data), data) for key, data in pickled)
            with suppress(OSError, sqlite3.Error, UnicodeError), self._open(to_write=True) as database:
                database.executemany("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", rows)

    def keep_only(self, keys: Iterable[str]) -> None:
        if self._writable and os.path.exists(self._file):  # noqa: PTH110  (pathlib raises where it may not look)
            kept = {_installation() + key for key in keys}
            with suppress(OSError, sqlite3.Error, UnicodeError), self._open(to_write=True) as database:
                stale = [row for row in database.execute("SELECT key FROM results") if row[0] not in kept]
                database.executemany("DELETE FROM results WHERE key = ?", stale)


def _checksum(key: str, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(key.encode()))
