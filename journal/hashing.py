"""Makes short keys that change whenever some bytes, a value or a file do."""

import hashlib
import os
import sys
from pathlib import Path
from typing import Any

import msgpack

_FIRST_BUFFER_BYTES = 4096  # The library would set aside 256 kB for each key.


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def fingerprint(*parts: object) -> str:
    """Returns a key for plain data. Any other object in it is represented by its own `key` attribute."""
    # A build hashes the input of every page, and this format takes a third less time to write than JSON.
    data = msgpack.packb(parts, default=_stand_in, unicode_errors="surrogatepass", buf_size=_FIRST_BUFFER_BYTES)
    return digest(data)


def _stand_in(value: Any) -> object:
    """Returns what is hashed for a whole number that is too large for the format, or for an object with a key."""
    return {"number": hex(value)} if isinstance(value, int) else value.key


def stamp_of(place: str) -> str:
    """Returns a text that changes whenever a file does.

    Windows keeps no time of last change that a program cannot set back, so there the whole file is read.
    """
    if sys.platform == "win32" and Path(place).is_file():
        with Path(place).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    return quick_stamp_of(place)


def quick_stamp_of(place: str) -> str:
    """Returns a file's size, times and identity, without opening it."""
    status = os.stat(place)  # noqa: PTH116  (quicker than pathlib)
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_ino}"
