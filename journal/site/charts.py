"""Works out the chart of a character's XP, for a template to draw."""

from collections.abc import Sequence
from typing import NamedTuple

_MOST_POINTS = 200
_LABEL_ROOM = 8  # A label needs this percentage of the width.
_VALUE_ROOM = 30  # A value such as 120,000 XP needs this percentage of the width.
_TOP_ROOM = 12  # The label of a level that is within this percentage of the top would reach above the chart.


class Mark(NamedTuple):
    x: float
    y: float
    level: int
    labelled: bool  # It is false where its label would run into a later one.


class Label(NamedTuple):
    """Says where a value is written, above or below its own point of the line."""

    x: float
    anchor: str  # This says which part of the text stands at `x`: start, middle or end.
    is_crowded: bool  # The label of a level is in the usual place.


class LineChart(NamedTuple):
    """Holds a chart in percentages from the top left, so that it stretches and its lettering does not."""

    points: str
    low: int
    high: int
    first: int
    last: int
    marks: list[Mark]
    low_label: Label
    high_label: Label


def xp_chart(earned: Sequence[int], levels: Sequence[tuple[int, int]]) -> LineChart | None:
    """Returns a chart of XP on joining and after each session, with each change of level marked."""
    low, high = min(earned), max(earned)
    if len(earned) < 3 or low == high:
        return None
    last = len(earned) - 1

    def point(index: int) -> tuple[float, float]:
        return round(100 * index / last, 1), round(100 * (high - earned[index]) / (high - low), 1)

    levels_reached = {session + 1: level for session, level in levels}
    marks = []
    next_label_x = float("inf")
    for index, level in reversed(levels_reached.items()):
        x, y = point(index)
        has_room = x <= next_label_x - _LABEL_ROOM
        marks.append(Mark(x, y, level, has_room))
        if has_room:
            next_label_x = x
    marks.reverse()
    step = len(earned) // _MOST_POINTS + 1
    shown = sorted({*range(0, len(earned), step), *levels_reached, last})
    points = " ".join(f"{x:g},{y:g}" for x, y in map(point, shown))
    low_x, _ = point(earned.index(low))
    high_x, _ = point(max(index for index, xp in enumerate(earned) if xp == high))
    is_crowded = any(mark.labelled and mark.y < _TOP_ROOM and abs(mark.x - high_x) < _VALUE_ROOM for mark in marks)
    low_label = Label(low_x, _anchor_at(low_x), False)
    high_label = Label(high_x, _anchor_at(high_x), is_crowded)
    return LineChart(points, low, high, earned[0], earned[-1], marks, low_label, high_label)


def _anchor_at(x: float) -> str:
    """Returns the anchor that keeps a value inside the chart."""
    if x < _VALUE_ROOM / 2:
        return "start"
    if x > 100 - _VALUE_ROOM / 2:
        return "end"
    return "middle"
