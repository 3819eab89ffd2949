"""Holds what is found in a note once it is known to be a session's log."""

from typing import NamedTuple

from journal.notes.possible_events import PossibleEvent, PossibleRoster
from journal.problems import Problem


class Log(NamedTuple):
    """Holds what a session's log has besides its record of events."""

    problems: list[Problem]
    possible_events: list[PossibleEvent]
    possible_rosters: list[PossibleRoster]
