"""Puts a log's events in the order in which they count."""

from typing import NamedTuple

from journal.ledger.inputs import SessionLog
from journal.yaml.values import Fields, Scalar, Value, is_empty


class Written(NamedTuple):
    """Holds an event as it was typed."""

    value: Value
    shown_in: int = 0  # This is the number of its block, or 0 for the list at the end of the session's page.
    anchor: str = ""  # This is the id of the line of the story that it was read from.
    is_check: bool = False  # It waits for the session's end.


def events_in_order(log: SessionLog, has_party: bool) -> list[Written]:
    """Returns the front matter's events, then those of the story's lines and blocks, and last the story's checks."""
    told: dict[int, list[Written]] = {}
    checks = []
    for event in log.story_events:
        if event.is_check:
            checks.append(Written(event.fields, is_check=True))
        else:
            told.setdefault(event.after_blocks, []).append(Written(event.fields, anchor=event.anchor))
    ordered = []
    for number, values in enumerate([_front_matter_events(log, has_party), *log.event_lists[1:]]):
        ordered += [Written(value, number) for value in values]
        ordered += told.get(number, ())
    return ordered + checks


def _front_matter_events(log: SessionLog, has_party: bool) -> list[Value]:
    """Returns the events in a log's front matter. Its `xp` key counts as a first award."""
    events = log.event_lists[0]
    xp = log.keys.get("xp")
    if not has_party:
        # Notes that keep no ledger may well say `xp: milestone`, or list their `events` in words.
        events = [value for value in events if not isinstance(value, Scalar) or ":" in value.text]
        if is_empty(xp) or (isinstance(xp, Scalar) and not any(map(str.isdigit, xp.text))):
            xp = None
    if xp is None:
        return events
    return [Fields([(Scalar("award", xp.line, 1), xp)], xp.line, xp.column), *events]
