"""Printing on any console, and never letting a note's text act on it."""

import codecs
import os
import re
import sys
from pathlib import Path

from journal.problems import Stop

ASCII_STAND_INS = "journal-ascii"
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _stand_ins(failure: UnicodeError) -> tuple[str, int]:
    from anyascii import anyascii

    assert isinstance(failure, UnicodeEncodeError)
    return anyascii(failure.object[failure.start : failure.end].replace("→", "->")), failure.end


codecs.register_error(ASCII_STAND_INS, _stand_ins)


def inert(text: str) -> str:
    return _CONTROLS.sub("�", text)


def say(*lines: str) -> None:
    if lines:
        print(inert("\n".join(lines)), flush=True)


def say_aside(*lines: str) -> None:
    """On standard error."""
    if lines:
        print(inert("\n".join(lines)), file=sys.stderr, flush=True)


def complain(stop: Stop) -> None:
    say_aside(f"journal: error: {stop.message}", *(f"  {line}" for line in stop.hint.splitlines()))


def shown(place: Path) -> str:
    """As short as it can be from where the GM is."""
    try:
        return min(os.path.relpath(place), str(place), key=len)
    except (OSError, ValueError):  # another drive, or the current folder is gone
        return str(place)
