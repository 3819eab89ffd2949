"""The geometry of charts. Templates draw them."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from journal.ledger.panels import Flowchart, Node

WIDTH, HEIGHT = 340, 150
_MOST_POINTS = 170


class Mark(NamedTuple):
    x: float
    y: float
    value: int


class LineChart(NamedTuple):
    width: int
    height: int
    points: str
    low: int
    high: int
    levels: list[Mark]


def xp_chart(earned: Sequence[int], levels: Sequence[tuple[int, int]]) -> LineChart | None:
    """XP on joining and after each session, with each change of level marked."""
    low, high = min(earned), max(earned)
    if len(earned) < 3 or low == high:
        return None

    def point(index: int) -> tuple[float, float]:
        return round(WIDTH * index / (len(earned) - 1), 1), round(HEIGHT * (high - earned[index]) / (high - low), 1)

    shown = sorted({*range(0, len(earned), len(earned) // _MOST_POINTS + 1), len(earned) - 1})
    points = " ".join(f"{x},{y}" for x, y in map(point, shown))
    marks = [Mark(*point(session + 1), level) for session, level in dict(levels).items()]
    return LineChart(WIDTH, HEIGHT, points, low, high, marks)


class Box(NamedTuple):
    node: Node
    x: float
    y: float
    width: float
    height: float
    lines: list[str]


class Layout(NamedTuple):
    width: int
    height: float
    boxes: list[Box]
    edges: list[tuple[Box, Box]]


def lay_out_flowchart(chart: Flowchart) -> Layout:
    boxes: dict[str, Box] = {}
    top = 0.0
    for rank in sorted({node.rank for node in chart.nodes}):
        row = [node for node in chart.nodes if node.rank == rank]
        slot = WIDTH / len(row)
        labels = [textwrap.wrap(node.label, max(int(slot / 7), 6)) for node in row]
        height = 14 * max(map(len, labels)) + 12
        for index, (node, lines) in enumerate(zip(row, labels, strict=True)):
            boxes[node.label] = Box(node, round(index * slot + 3, 1), top, round(slot - 6, 1), height, lines)
        top += height + 28
    edges = [(boxes[earlier], box) for box in boxes.values() for earlier in box.node.after if earlier in boxes]
    return Layout(WIDTH, max(top - 28, 0), list(boxes.values()), edges)
