"""Reads players.key, and adds keys to it. No message here quotes the file, since any part of it may be a key."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from journal.private.party import Party, roster_of
from journal.problems import Invalid, Position, Problem, Stop, error
from journal.source.files import Source
from journal.text import fold

_KEY_BYTES = 32
_LINE = re.compile(r"(?P<name>.+?)\s*:\s*(?P<key>[0-9a-fA-F]{64})")
_OWNER_ONLY = 0o600
_HEADING = """\
# Each player's key to their private page. Keep this file to yourself, and keep a copy in a safe place.
# To replace a key, delete its line and run journal link again.
"""
_TO_REPLACE = "Or delete the line, and run journal link for a new key and a new link."


class Key(NamedTuple):
    name: str  # This is the member's name as the file spells it.
    secret: str  # This is hexadecimal, as it stands in a link.
    line: int


def read_keys(file: Source, party: Party) -> tuple[dict[str, str], list[Problem]]:
    """Returns each member's key by their name, and an error for each damaged line. Others' keys are passed over."""
    keys: list[Key] = []
    problems = []
    try:
        rows = list(_rows(file))
    except Invalid as failure:
        return {}, [problem._replace(shows_line=False) for problem in failure.problems(file.path)]
    for line, row in rows:
        try:
            keys.append(_key_in(row, line, keys))
        except Invalid as failure:
            problem = error(file.path, Position(line), failure.message, failure.hint, is_public=True)
            problems.append(problem._replace(shows_line=False))
    return _by_member(keys, party), problems


def _rows(file: Source) -> Iterator[tuple[int, str]]:
    for line, row in enumerate(file.text().split("\n"), 1):
        if row.strip() and not row.lstrip().startswith("#"):
            yield line, row.strip()


def _key_in(row: str, line: int, earlier: list[Key]) -> Key:
    at = Position(line)
    match = _LINE.fullmatch(row)
    if not match:
        hint = f"Each line holds a name, a colon, and 64 digits and letters. Restore it from a copy. {_TO_REPLACE}"
        raise Invalid(at, "this line of the key file is damaged", hint)
    key = Key(match["name"].removeprefix("\\"), match["key"].lower(), line)
    for other in earlier:
        if fold(other.name) == fold(key.name):
            raise Invalid(at, f"line {other.line} has a key for this name too", "Keep the one that is in their link.")
        if other.secret == key.secret:
            hint = "Delete both lines, and run journal link for new keys and new links."
            raise Invalid(at, f"line {other.line} has the same key, so each could read the other's page", hint)
    return key


def _by_member(keys: list[Key], party: Party) -> dict[str, str]:
    """Matches keys to members. A key under a member's own name wins over one under a former name that is an alias."""
    roster = roster_of(party)
    found: dict[str, str] = {}
    for key in keys:
        member = roster.find(key.name)
        if member and (member.name not in found or fold(member.name) == fold(key.name)):
            found[member.name] = key.secret
    return found


def add_keys(place: Path, names: list[str]) -> dict[str, str]:
    """Adds a random key for each name to the end of the file, which it makes if need be. Returns the new keys."""
    keys = {name: os.urandom(_KEY_BYTES).hex() for name in names}
    lines = "".join(f"{_escaped(name)}: {key}\n" for name, key in keys.items())
    try:
        _append(place, lines)
    except OSError as failure:
        hint = "Make room or check your permissions, and try again."
        raise Stop(f"{place} could not be written: {failure.strerror}", hint) from None
    return keys


def _escaped(name: str) -> str:
    """Returns a name on one line, and so that it cannot be taken for a comment."""
    name = " ".join(name.split())
    return f"\\{name}" if name.startswith(("#", "\\")) else name


def _append(place: Path, lines: str) -> None:
    """Appends all of the lines or none. The keys that are there are never rewritten, so no failure can lose one."""
    place.touch(_OWNER_ONLY)
    before = place.read_bytes()
    if not before:
        lines = _HEADING + lines
    elif not before.endswith(b"\n"):
        lines = "\n" + lines
    try:
        with place.open("ab") as file:
            file.write(lines.encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        os.truncate(place, len(before))
        raise
