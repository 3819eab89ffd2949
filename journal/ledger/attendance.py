"""Works out who is in the party, and who is at each session."""

from collections.abc import Iterable

from journal.ledger.accounts import Character
from journal.ledger.declarations import Verb
from journal.ledger.event import Event
from journal.ledger.event_order import events_in_order
from journal.ledger.event_reader import EventReader
from journal.ledger.inputs import SessionLog
from journal.ledger.roster import Roster
from journal.ledger.state import State
from journal.problems import Invalid, Problem, error
from journal.text import keyword
from journal.yaml.keys import COMING_OR_GOING
from journal.yaml.values import Fields, Value


def _changes_the_party(event: Event, verbs: dict[str, Verb]) -> bool:
    """Tells whether an event's members join or leave. A GM's own `dies` may mean something else."""
    if event.verb == "dies":
        return verbs["dies"].is_common
    return event.verb in COMING_OR_GOING


def first_moves(verbs: dict[str, Verb], roster: Roster, logs: Iterable[SessionLog]) -> dict[str, bool]:
    """Returns, for each member who joins or leaves in these sessions, whether the first of those is a join."""
    reader = EventReader(verbs, roster)
    joins_first: dict[str, bool] = {}
    for log in logs:
        values = [written.value for written in events_in_order(log, bool(roster.members))]
        for value in filter(_may_join_or_leave, values):
            event = reader.read(value, log.path, [])  # Its problems are reported when its session is played.
            if _changes_the_party(event, verbs):
                for member in event.value:
                    joins_first.setdefault(member.name, event.verb == "join")
    return joins_first


def _may_join_or_leave(value: Value) -> bool:
    if isinstance(value, Fields):
        for key, _ in value.pairs:
            if keyword(key.text) in COMING_OR_GOING:
                return True
    return False


class Attendance:
    """Tracks who is at one session. Making it sets who is present at the start."""

    def __init__(self, state: State, log: SessionLog, verbs: dict[str, Verb], events: list[Event]) -> None:
        self._state = state
        self._path = log.path
        self._joining = {member for event in events if event.verb == "join" for member in event.value}
        listed = self._read(log.keys.get("party"))
        absent = self._read(log.keys.get("absent")) or []
        if listed is not None:
            self._check_in_party([member for member in listed if member not in absent], log.keys["party"], events)
        elif events:
            state.always_listed = False
        state.named.update(listed or (), absent)
        for event in events:
            if _changes_the_party(event, verbs):
                state.named.update(event.value)
        self._expected = [member for member in state.roster.members if member.active]
        there = self._expected if listed is None else listed
        state.present = [member for member in self._expected if member in there and member not in absent]
        self._came = set(state.present)

    def note_arrivals(self) -> None:
        """Counts those who have just joined as having played."""
        self._came.update(self._state.present)

    def played(self) -> dict[Character, bool]:
        """Returns whether each member who was in the party played."""
        return {member: member in self._came for member in (*self._expected, *self._came)}

    def _check_in_party(self, playing: list[Character], at: Value, events: list[Event]) -> None:
        if not all(event.verb for event in events):  # A malformed event might have been their `join`.
            return
        for member in playing:
            if not member.active and member not in self._joining:
                message = f"{member.name} is listed as playing, but is not in the party at this point"
                self._report(error(self._path, at, message, f"Add the event “- join: {member.name}”."))

    def _read(self, names: Value | None) -> list[Character] | None:
        if names is None:
            return None
        try:
            return self._state.roster.at_the_table(names, self._joining)
        except Invalid as failure:
            self._state.in_doubt.update(self._state.roster.members)
            self._report(failure.problem(self._path))
            return None

    def _report(self, problem: Problem) -> None:
        """Reports a faulty roster. Where no session has events it changes no number, so it is only a warning."""
        problems = self._state.output.problems
        if self._state.has_events:
            problems.append(problem)
        elif self._state.roster.members:
            problems.append(problem.as_warning()._replace(kind="rosters that cannot be read"))
