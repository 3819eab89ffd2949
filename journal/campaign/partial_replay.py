"""Replays a campaign without the events that have errors, so that the GM's preview can show the rest."""

from collections.abc import Callable
from functools import partial

from journal.campaign.packed_ledger import ReplayInput, ReplayResult, with_records_changed
from journal.notes.note import Record
from journal.problems import Problem
from journal.yaml.values import Fields, Items, Value

_MOST_REPLAYS = 8  # An event that is left out can make later ones fail in their turn.


def replay_what_works(
    given: ReplayInput, replay: Callable[[ReplayInput], ReplayResult | Problem]
) -> ReplayResult | None:
    """Returns the ledgers of all that draws no error, or None if the errors cannot be left out."""
    for _ in range(_MOST_REPLAYS):
        result = replay(given)
        if isinstance(result, Problem):
            return None
        lines: dict[str, set[int]] = {}
        for problem in result.problems:
            if problem.severity == "error":
                lines.setdefault(problem.path, set()).add(problem.line)
        if not lines:
            return result
        given = with_records_changed(given, {path: partial(_without, faulty) for path, faulty in lines.items()})
    return None


def _without(lines: set[int], record: Record) -> Record:
    """Returns a record without the keys and events on these lines."""
    keys = {key: value for key, value in record.keys.items() if not _is_on(value, lines)}
    event_lists = [[event for event in events if not _is_on(event, lines)] for events in record.event_lists]
    story_events = tuple(event for event in record.story_events if not _is_on(event.fields, lines))
    return record._replace(keys=keys, event_lists=event_lists, story_events=story_events)


def _is_on(value: Value, lines: set[int]) -> bool:
    if value.line in lines:
        return True
    if isinstance(value, Fields):
        return any(_is_on(part, lines) for pair in value.pairs for part in pair)
    return isinstance(value, Items) and any(_is_on(item, lines) for item in value.items)
