"""Packs the named tuples that a replay gives very many of. Plain tuples pickle in about half the time."""

from typing import Any

from journal.cache.memo import Packed
from journal.cache.tuples import quick_to_pickle
from journal.ledger.accounts import Row
from journal.ledger.results import Attendee, EventReport, Holding, Outcome, Outline, SessionReport

# These also travel inside other values, where the classes below do not reach them.
quick_to_pickle(Holding)
quick_to_pickle(Outline)
quick_to_pickle(Row)


class PackedTable(Packed[Any]):
    """Packs rows as one tuple for each column."""

    __slots__ = ()

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(list(zip(*rows, strict=True)))

    def open(self) -> list[Row]:
        return list(map(Row._make, zip(*super().open(), strict=True)))


class PackedReport(Packed[Any]):
    """Packs a session's report with a plain tuple for each attendee, event and outcome."""

    __slots__ = ()

    def __init__(self, report: SessionReport) -> None:
        event_lists = [list(map(_as_plain_tuples, events)) for events in report.event_lists]
        super().__init__((list(map(tuple, report.attendees)), event_lists))

    def open(self) -> SessionReport:
        attendees, event_lists = super().open()
        event_lists = [list(map(_as_event_report, events)) for events in event_lists]
        return SessionReport(list(map(Attendee._make, attendees)), event_lists)


def _as_plain_tuples(event: EventReport) -> tuple[Any, ...]:
    title, note, override, remarks, outcomes, gm, secret, anchor = event
    return title, note, override, remarks, tuple(map(tuple, outcomes)), gm, secret, anchor


def _as_event_report(plain: tuple[Any, ...]) -> EventReport:
    title, note, override, remarks, outcomes, gm, secret, anchor = plain
    return EventReport(title, note, override, remarks, tuple(map(Outcome._make, outcomes)), gm, secret, anchor)
