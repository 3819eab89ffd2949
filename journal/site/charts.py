"""The geometry of charts. Templates draw them."""

import textwrap
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from journal.ledger.panels import Flowchart, Node

_MOST_POINTS = 200
_LABEL_ROOM = 8  # percent of the width


class Mark(NamedTuple):
    x: float
    y: float
    level: int
    labelled: bool  # false where its label would run into a later one


class LineChart(NamedTuple):
    """Places are percentages from the top left, so that the chart stretches and its lettering does not."""

    points: str
    low: int
    high: int
    first: int
    last: int
    marks: list[Mark]


def xp_chart(earned: Sequence[int], levels: Sequence[tuple[int, int]]) -> LineChart | None:
    """XP on joining and after each session, with each change of level marked."""
    low, high = min(earned), max(earned)
    if len(earned) < 3 or low == high:
        return None

    def point(index: int) -> tuple[float, float]:
        return round(100 * index / (len(earned) - 1), 1), round(100 * (high - earned[index]) / (high - low), 1)

    reached = {session + 1: level for session, level in levels}
    shown = sorted({*range(0, len(earned), len(earned) // _MOST_POINTS + 1), *reached, len(earned) - 1})
    marks, taken_from = [], float("inf")
    for index, level in reversed(reached.items()):
        x, y = point(index)
        marks.append(Mark(x, y, level, labelled := x <= taken_from - _LABEL_ROOM))
        taken_from = x if labelled else taken_from
    points = " ".join(f"{x:g},{y:g}" for x, y in map(point, shown))
    return LineChart(points, low, high, earned[0], earned[-1], marks[::-1])


# A flowchart is measured in pixels, and at its narrowest fits a phone.
_LEAST_WIDTH, _GUTTER, _LANE, _GAP = 320, 20, 12, 6
_LEAST_SLOT, _MOST_SLOT = 96, 150
_LETTER, _LINE, _PADDING, _BETWEEN_ROWS = 6.4, 16, 14, 32


class Box(NamedTuple):
    node: Node
    x: int
    y: int
    width: int
    height: int
    lines: list[str]


class Edge(NamedTuple):
    path: str  # an SVG path
    taken: bool  # it starts from something done


class Layout(NamedTuple):
    width: int
    height: int
    ranks: list[tuple[int, int]]  # each with the height of its middle
    boxes: list[Box]
    edges: list[Edge]


class _Stop(NamedTuple):
    """A place in a row: a node's box, or a lane that keeps an edge clear of the boxes in a row that it skips."""

    rank: int
    label: str
    lane_to: str | None = None


def lay_out_flowchart(chart: Flowchart) -> Layout:
    nodes = {node.label: node for node in chart.nodes}
    rows: dict[int, list[_Stop]] = {rank: [] for rank in sorted({node.rank for node in chart.nodes})}
    links = [(nodes[earlier], node) for node in nodes.values() for earlier in node.after if earlier in nodes]
    routes = [_route(earlier, later, list(rows)) for earlier, later in links]
    above: dict[_Stop, list[_Stop]] = {_Stop(node.rank, node.label): [] for node in nodes.values()}
    for upper, lower in (step for route in routes for step in pairwise(route)):
        above.setdefault(lower, []).append(upper)
    for stop in above:
        rows[stop.rank].append(stop)
    width = max([_LEAST_WIDTH, *(_GUTTER + _least_width(row) for row in rows.values())])

    spans: dict[_Stop, tuple[int, int, int]] = {}  # middle, top, bottom
    ranks, boxes, top = [], [], 1
    for rank, row in rows.items():
        # Each goes under what leads to it, so that few edges cross.
        leads = {stop: [spans[upper][0] for upper in above[stop] if upper in spans] or [width] for stop in row}
        row.sort(key={stop: sum(middles) / len(middles) for stop, middles in leads.items()}.__getitem__)
        own = [stop for stop in row if stop.lane_to is None]
        slot = min((width - _GUTTER - _LANE * (len(row) - len(own))) // len(own), _MOST_SLOT)
        lines = {stop: textwrap.wrap(stop.label, int((slot - 2 * _GAP) / _LETTER)) for stop in own}
        height = _LINE * max(map(len, lines.values())) + _PADDING
        left = (width + _GUTTER - sum(_room(stop, slot) for stop in row)) // 2
        for stop in row:
            spans[stop] = left + _room(stop, slot) // 2, top, top + height
            if stop in lines:
                boxes.append(Box(nodes[stop.label], left + _GAP // 2, top, slot - _GAP, height, lines[stop]))
            left += _room(stop, slot)
        ranks.append((rank, top + height // 2))
        top += height + _BETWEEN_ROWS
    paths = (_path([spans[stop] for stop in route]) for route in routes)
    edges = [Edge(path, earlier.state == "done") for path, (earlier, _) in zip(paths, links, strict=True)]
    return Layout(width, max(top - _BETWEEN_ROWS // 2, 0), ranks, boxes, edges)


def _least_width(row: list[_Stop]) -> int:
    """Enough to keep its longest word whole, within reason."""
    longest = max((len(word) for stop in row if stop.lane_to is None for word in stop.label.split()), default=0)
    slot = min(max(ceil(longest * _LETTER) + 2 * _GAP, _LEAST_SLOT), _MOST_SLOT)
    return sum(_room(stop, slot) for stop in row)


def _room(stop: _Stop, slot: int) -> int:
    return slot if stop.lane_to is None else _LANE


def _route(earlier: Node, later: Node, ranks: list[int]) -> list[_Stop]:
    upper, lower = sorted(_Stop(node.rank, node.label) for node in (earlier, later))
    return [upper, *(_Stop(rank, upper.label, lower.label) for rank in ranks if upper.rank < rank < lower.rank), lower]


def _path(spans: list[tuple[int, int, int]]) -> str:
    path = f"M{spans[0][0]} {spans[0][2]}"
    for (from_x, _, from_y), (x, top, bottom) in pairwise(spans):
        bend = from_y + _BETWEEN_ROWS // 2
        # Between two in one row it dips under them.
        path += f"V{from_y}C{from_x} {bend} {x} {bend} {x} {top if top > from_y else bottom}"
    return path
