"""Reads one session's events, and hands them to the replay one at a time."""

from collections.abc import Iterator

from journal.ledger.accounts import StoryPlace
from journal.ledger.declarations import Verb
from journal.ledger.event import Event
from journal.ledger.event_order import Written, events_in_order
from journal.ledger.event_reader import EventReader
from journal.ledger.inputs import SessionLog
from journal.ledger.state import State
from journal.problems import Problem


class SessionEvents:
    def __init__(self, state: State, verbs: dict[str, Verb], log: SessionLog) -> None:
        self._state = state
        self._path = log.path
        self._reader = EventReader(verbs, state.roster, state.systems_with)
        self._written = events_in_order(log, bool(state.roster.members))
        self._problems: dict[int, list[Problem]] = {}  # These are by the event's index.
        self._active = self._who_is_active()
        self.all = [self._read(index) for index in range(len(self._written))]

    def in_turn(self, checks: bool) -> Iterator[tuple[Event, int]]:
        """Yields the checks, or else all other events, each with the number of the list that shows it."""
        for index, written in enumerate(self._written):
            if written.is_check != checks:
                continue
            # Once someone has joined or left, a player's name may stand for another of their characters.
            if self._active and self._active != self._who_is_active():
                self._active = self._who_is_active()
                self.all[index:] = [self._read(later) for later in range(index, len(self._written))]
            has_next = index + 1 < len(self._written) and _are_in_one_list(written, self._written[index + 1])
            self._state.next_event = self.all[index + 1] if has_next else None
            self._state.output.problems += self._problems[index]
            yield self.all[index], written.shown_in

    def _who_is_active(self) -> list[bool]:
        roster = self._state.roster
        return [member.active for member in roster.members] if roster.has_player_of_several else []

    def _read(self, index: int) -> Event:
        written = self._written[index]
        self._problems[index] = []
        event = self._reader.read(written.value, self._path, self._problems[index])
        event.session = self._state.session
        if written.anchor:
            event.told_at = StoryPlace(self._state.session or 0, written.anchor)
        return event


def _are_in_one_list(first: Written, second: Written) -> bool:
    return first.shown_in == second.shown_in and bool(first.anchor) == bool(second.anchor) and not second.is_check
