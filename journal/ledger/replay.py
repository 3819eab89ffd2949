"""Runs a campaign's events through its system, one session at a time.

The system object is the whole state of a replay. Between two steps it can be copied, and the copy resumed.
The state depends on the `LookAhead`, which comes from all the logs, later ones too.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from journal.ledger.attempts import attempt
from journal.ledger.attendance import Attendance, first_moves
from journal.ledger.base_system import run_hook, state_of
from journal.ledger.declarations import Verb, declarations
from journal.ledger.event import Event
from journal.ledger.event_order import events_in_order
from journal.ledger.inputs import FirstMoves, SessionLog, Setup, look_ahead
from journal.ledger.named_adventures import adventure_name
from journal.ledger.parts.adventures import Adventures
from journal.ledger.parts.counters import verbs_of
from journal.ledger.reports import event_report, finish_step
from journal.ledger.results import EventReport, StepResult
from journal.ledger.session_events import SessionEvents
from journal.ledger.start import new_roster, start
from journal.ledger.state import Adventure, State
from journal.ledger.system import System
from journal.ledger.working import Phrase

_END_OF_THE_SESSION = Phrase("End of the session")


def find_first_moves(
    system_class: type[System], setup: Setup, logs: Iterable[SessionLog], with_moves: Iterable[SessionLog]
) -> FirstMoves:
    """Returns what the start of a replay depends on in these logs. Nobody joins or leaves outside `with_moves`."""
    return FirstMoves(
        joins_first=first_moves(declarations(system_class).verbs, new_roster(setup), with_moves),
        has_events=any(events_in_order(log, bool(setup.members)) for log in logs),
    )


def started(system_class: type[System], setup: Setup, logs: Sequence[SessionLog]) -> tuple[System, StepResult]:
    """Returns a system that stands before the first of these sessions, and the step that opened its ledgers."""
    system = system_class()
    return system, start(system, setup, look_ahead([find_first_moves(system_class, setup, logs, logs)]))


def play(system: System, log: SessionLog) -> StepResult:
    """Advances the system by one session, and returns that session's rows and report."""
    state = state_of(system)
    state.session = 0 if state.session is None else state.session + 1
    verbs = verbs_of(system)
    events = SessionEvents(state, verbs, log)
    attendance = Attendance(state, log, verbs, events.all)
    _run_session_hook(system, "on_session_start", log.path)

    adventures = Adventures.of(system)
    events_by_adventure: Counter[Adventure] = Counter()
    reports: list[list[EventReport]] = [[] for _ in log.event_lists]
    for event, shown_in in events.in_turn(checks=False):
        open_before = adventures.current
        if report := _apply(system, verbs, event):
            reports[shown_in].append(report)
        if within := adventures.current or open_before:
            events_by_adventure[within] += 1
        if adventures.current:
            adventures.current.note_session(state.session)
        if event.verb == "join":
            attendance.note_arrivals()

    _run_session_hook(system, "on_session_end", log.path)
    if state.output.posted or state.output.promised:
        reports[0].append(event_report(state))
    for check, _ in events.in_turn(checks=True):
        _apply(system, verbs, check)
    adventure = adventures.index_of(
        max(events_by_adventure, key=events_by_adventure.__getitem__, default=adventures.current)
    )
    return finish_step(state, attendance.played(), reports, adventure, adventure_name(log))


def _begin_event(state: State, event: Event) -> None:
    state.event = event
    state.output.posted = []
    state.output.promised = []
    state.output.remarks = []


def _run_session_hook(system: System, hook: str, path: str) -> None:
    state = state_of(system)
    _begin_event(state, Event("", path, 1, 1, title=_END_OF_THE_SESSION))
    attempt(state, run_hook, system, hook)


def _apply(system: System, verbs: dict[str, Verb], event: Event) -> EventReport | None:
    """Runs one event, and returns its report unless it has nothing to show."""
    state = state_of(system)
    if not event.verb:
        state.in_doubt.update(event.who)
        return None
    _begin_event(state, event)
    if not event.named:
        event.who = list(state.present)
    event.title = event.verb.replace("-", " ").capitalize()
    if isinstance(event.value, (str, int)):
        event.title += f": {event.value}"
    verb = verbs[event.verb]
    handler = verb.method.function
    if verb.who == "each":
        for character in event.who:
            attempt(state, handler, system, event.value, who=character, **event.details)
    elif verb.who == "all" or (verb.who == "any" and event.named and len(event.who) != 1):
        attempt(state, handler, system, event.value, who=event.who, **event.details)
    elif verb.who in ("optional", "any"):
        attempt(state, handler, system, event.value, who=event.who[0] if event.named else None, **event.details)
    else:
        attempt(state, handler, system, event.value, **event.details)
    return event_report(state) if event.title else None
