"""Generates inputs that repeat one thing, to show whether the cost of a build grows faster than its input."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks.inputs.files import front_matter

Files = dict[str, str]  # Each text is under its path in the content folder.

_ITEMS_PER_SESSION = 10
_TABLE_ROW = "| A miller | 61 | the old mill | owes the guild |\n"


class Shape(NamedTuple):
    label: str
    size: int  # This is the smaller of the two sizes that are timed.
    files: Callable[[int], Files]


def _items_looted_and_given(count: int) -> Files:
    files = {"campaign.yaml": "party: [Ana, Bo]\n"}
    for session, first in enumerate(range(0, count, _ITEMS_PER_SESSION), 1):
        events = []
        for number in range(first, min(first + _ITEMS_PER_SESSION, count)):
            events += [f"  - {{loot: Charm no. {number}}}", f"  - {{give: Charm no. {number}, to: Bo}}"]
        files[f"sessions/{session}.md"] = front_matter("events:", *events)
    return files


def _notes_of_one_name(count: int) -> Files:
    files = {}
    for number in range(count):
        files[f"town-{number}/Inn.md"] = "The inn faces the [[Market]].\n"
        files[f"town-{number}/Market.md"] = "The market is by the [[Inn]].\n"
    return files


def _footnotes(count: int) -> Files:
    claims = [f"A claim.[^{number}]\n\n" for number in range(count)]
    sources = [f"[^{number}]: Its source.\n" for number in range(count)]
    return {"Lore.md": "".join(claims + sources)}


def _table(size: int) -> Files:
    return {"People.md": "| Who | Age | Home | Debt |\n|---|---|---|---|\n" + _TABLE_ROW * (size // len(_TABLE_ROW))}


def _brackets(size: int) -> Files:
    return {"Noise.md": "[" * size}


SHAPES = (
    Shape("Items looted and given", 1000, _items_looted_and_given),
    Shape("Folders whose notes share names", 300, _notes_of_one_name),
    Shape("Footnotes", 2000, _footnotes),
    Shape("Bytes of one table", 400_000, _table),
    Shape("Bytes of `[`", 50_000, _brackets),
)
