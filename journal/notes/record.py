"""Gathers a note's events, without their secrets, and the keys that the ledger reads."""

from typing import NamedTuple

from journal.audience import Audience
from journal.notes.front_matter import FrontMatter
from journal.notes.note import Passage, Record
from journal.notes.secrets.events import screen_events
from journal.problems import Invalid
from journal.source.mapped_text import MappedText
from journal.text import keyword
from journal.yaml.tree import read_yaml
from journal.yaml.values import BadValue, Fields, Scalar, Value, as_list, is_blank, text_of

_KEYS = ("party", "absent", "xp", "start", "npc", "player")
BY_HABIT = "read-by-habit"  # Among a note's event keys, this is the first event that the `read` setting finds.
_SAME_AS_DEFAULT = {"party": ("all", "everyone", "everybody"), "absent": ("none", "nobody", "no one", "n/a", "-")}
_NOTHING = Scalar("", 1, 1)


class Gathered(NamedTuple):
    record: Record
    passages: list[Passage]  # These are the secret events and remarks.
    failures: list[Invalid]
    cut_short: list[BadValue]  # These values lost their end to a `#`.


def gather_record(front_matter: FrontMatter, blocks: list[MappedText], audience: Audience) -> Gathered:
    """Returns the events of a note's front matter and blocks, as this audience gets them."""
    found = Gathered(Record(_ledger_keys(front_matter), []), [], [], [])
    values = [front_matter.value("events") or _NOTHING]
    for block in blocks:
        try:
            value, cut_short = read_yaml(block)
            found.cut_short.extend(cut_short)
        except Invalid as failure:
            value = _NOTHING
            found.failures.append(failure)
        values.append(value)
    for value in values:
        events, passages = screen_events(as_list(value), audience)
        found.record.event_lists.append(events)
        found.passages.extend(passages)
    return found


def _ledger_keys(front_matter: FrontMatter) -> dict[str, Value]:
    keys = {}
    for key in _KEYS:
        value = front_matter.value(key)
        if value and not is_blank(value) and text_of(value).lower() not in _SAME_AS_DEFAULT.get(key, ()):
            keys[key] = value
    return keys


def keys_of_events(record: Record) -> list[Scalar]:
    """Returns the verb and the details' names of every event."""
    events = (event for events in record.event_lists for event in events)
    return [key for event in events if isinstance(event, Fields) for key, _ in event.pairs]


def first_places(record: Record) -> dict[str, tuple[int, int]]:
    """Returns where each key of an event first stands. It also has `xp`, and `events` for the first event."""
    found: dict[str, Value] = {}
    if xp := record.keys.get("xp"):
        found["xp"] = xp
    if events := next(filter(None, record.event_lists), None):
        found["events"] = events[0]
    if record.story_events:
        found[BY_HABIT] = record.story_events[0].fields
    for key in keys_of_events(record):
        found.setdefault(key.text, key)
    return {keyword(name): (value.line, value.column) for name, value in found.items()}
