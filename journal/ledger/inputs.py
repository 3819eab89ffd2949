"""Defines the plain data that a replay takes."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from journal.notes.habits.findings import StoryEvent
from journal.yaml.values import Value

SystemFinder = Callable[[str], list[str]]  # This gives the built-in systems that have a verb.


def in_no_system(verb: str) -> list[str]:
    """Stands in for a `SystemFinder` where the built-in systems are not known."""
    return []


class MemberStart(NamedTuple):
    """Describes a party member, as they are before the first session."""

    name: str
    names: tuple[str, ...]  # These are the other names that they answer to, folded.
    path: str  # This is the path of their note, if they have one.
    keys: dict[str, Value]  # These are the note's `start`, `npc` and `player`.
    npc: bool = False


class Setup(NamedTuple):
    """Holds all that a replay needs besides the logs."""

    settings_path: str
    rules: Value | None
    members: list[MemberStart]
    incomplete: bool  # A session or a member could not be read.
    language: str = "en"
    systems_with: SystemFinder = in_no_system


class SessionLog(NamedTuple):
    """Holds the part of one session's log that counts."""

    path: str
    keys: dict[str, Value]  # These are its `party`, `absent`, `xp` and `adventure`.
    event_lists: list[list[Value]]  # The front matter's events come first, then each block's.
    story_events: tuple[StoryEvent, ...] = ()  # The `read` setting finds these.


class LookAhead(NamedTuple):
    """Holds all that a replay must know of later sessions before it plays the first."""

    out_at_first: tuple[str, ...]  # These are the members whose first `join` comes before any `leave`.
    has_events: bool


class FirstMoves(NamedTuple):
    """Holds what a run of sessions adds to the `LookAhead`."""

    joins_first: dict[str, bool]  # This tells whether each member who joins or leaves in it joins first.
    has_events: bool


def look_ahead(runs: Iterable[FirstMoves]) -> LookAhead:
    """Puts together what each run adds, in order. A member is out of the party until their first `join`."""
    joins_first: dict[str, bool] = {}
    has_events = False
    for run in runs:
        joins_first = run.joins_first | joins_first
        has_events = has_events or run.has_events
    return LookAhead(tuple(sorted(name for name, joins in joins_first.items() if joins)), has_events)
