"""Lays out a flowchart, for a template to draw. It is measured in pixels, and at its narrowest fits a phone."""

import textwrap
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from journal.ledger.panels import Flowchart, Node

_LEAST_WIDTH = 320
_GUTTER = 20  # The ranks' numbers need this room on the left.
_LANE_WIDTH = 12
_LEAST_COLUMN_WIDTH = 96
_MOST_COLUMN_WIDTH = 150
_GAP = 6  # This lies between two boxes, and between a box's side and its text.
_LETTER_WIDTH = 6.4
_LINE_HEIGHT = 16
_PADDING = 14
_BETWEEN_ROWS = 32


class Box(NamedTuple):
    node: Node
    x: int
    y: int
    width: int
    height: int
    lines: list[str]


class Edge(NamedTuple):
    path: str  # This is written as an SVG path.
    taken: bool  # It starts from something that is done.


class Layout(NamedTuple):
    width: int
    height: int
    ranks: list[tuple[int, int]]  # Each rank comes with the y of its middle.
    boxes: list[Box]
    edges: list[Edge]


class _Cell(NamedTuple):
    """Holds a place in a row: a node's box, or a lane that keeps an edge clear of the boxes in a row that it skips."""

    rank: int
    label: str
    lane_to: str | None = None


class _Place(NamedTuple):
    middle: int
    top: int
    bottom: int


def lay_out_flowchart(chart: Flowchart) -> Layout:
    """Returns the boxes of a flowchart, in a row for each rank, and the edges between them."""
    nodes = {node.label: node for node in chart.nodes}
    ranks = sorted({node.rank for node in chart.nodes})
    links = [(nodes[earlier], node) for node in nodes.values() for earlier in node.after if earlier in nodes]
    routes = [_route(earlier, later, ranks) for earlier, later in links]
    cells_above: dict[_Cell, list[_Cell]] = {_Cell(node.rank, node.label): [] for node in nodes.values()}
    for route in routes:
        for upper, lower in pairwise(route):
            cells_above.setdefault(lower, []).append(upper)
    rows = {rank: [cell for cell in cells_above if cell.rank == rank] for rank in ranks}
    width = max([_LEAST_WIDTH, *(_GUTTER + _least_width(row) for row in rows.values())])

    grid = _Grid(width, nodes, cells_above)
    for rank, row in rows.items():
        grid.add_row(rank, row)
    edges = [
        Edge(_path([grid.places[cell] for cell in route]), earlier.state == "done")
        for route, (earlier, _) in zip(routes, links, strict=True)
    ]
    return Layout(width, max(grid.top - _BETWEEN_ROWS // 2, 0), grid.ranks, grid.boxes, edges)


class _Grid:
    """Places a flowchart's rows from the top down."""

    def __init__(self, width: int, nodes: dict[str, Node], cells_above: dict[_Cell, list[_Cell]]) -> None:
        self._width = width
        self._nodes = nodes
        self._cells_above = cells_above
        self.top = 1  # The next row starts here.
        self.places: dict[_Cell, _Place] = {}
        self.ranks: list[tuple[int, int]] = []
        self.boxes: list[Box] = []

    def add_row(self, rank: int, cells: list[_Cell]) -> None:
        row = sorted(cells, key=self._wanted_middle)
        boxed = [cell for cell in row if cell.lane_to is None]
        room_for_boxes = self._width - _GUTTER - _LANE_WIDTH * (len(row) - len(boxed))
        column_width = min(room_for_boxes // len(boxed), _MOST_COLUMN_WIDTH)
        letters_in_a_line = int((column_width - 2 * _GAP) / _LETTER_WIDTH)
        lines = {cell: textwrap.wrap(cell.label, letters_in_a_line) for cell in boxed}
        height = _LINE_HEIGHT * max(map(len, lines.values())) + _PADDING
        left = (self._width + _GUTTER - sum(_cell_width(cell, column_width) for cell in row)) // 2
        for cell in row:
            cell_width = _cell_width(cell, column_width)
            self.places[cell] = _Place(left + cell_width // 2, self.top, self.top + height)
            if cell in lines:
                node = self._nodes[cell.label]
                self.boxes.append(Box(node, left + _GAP // 2, self.top, cell_width - _GAP, height, lines[cell]))
            left += cell_width
        self.ranks.append((rank, self.top + height // 2))
        self.top += height + _BETWEEN_ROWS

    def _wanted_middle(self, cell: _Cell) -> float:
        """Returns the middle of all that leads to a cell. Few edges cross if it goes under that."""
        middles = [self.places[upper].middle for upper in self._cells_above[cell] if upper in self.places]
        return sum(middles) / len(middles) if middles else self._width


def _least_width(row: list[_Cell]) -> int:
    """Returns the width that keeps a row's longest word whole, within reason."""
    longest = max((len(word) for cell in row if cell.lane_to is None for word in cell.label.split()), default=0)
    wanted = ceil(longest * _LETTER_WIDTH) + 2 * _GAP
    column_width = min(max(wanted, _LEAST_COLUMN_WIDTH), _MOST_COLUMN_WIDTH)
    return sum(_cell_width(cell, column_width) for cell in row)


def _cell_width(cell: _Cell, column_width: int) -> int:
    return column_width if cell.lane_to is None else _LANE_WIDTH


def _route(earlier: Node, later: Node, ranks: list[int]) -> list[_Cell]:
    """Returns the cells that an edge passes, from the top down."""
    upper, lower = sorted(_Cell(node.rank, node.label) for node in (earlier, later))
    lanes = [_Cell(rank, upper.label, lower.label) for rank in ranks if upper.rank < rank < lower.rank]
    return [upper, *lanes, lower]


def _path(places: list[_Place]) -> str:
    path = f"M{places[0].middle} {places[0].bottom}"
    for start, end in pairwise(places):
        bend = start.bottom + _BETWEEN_ROWS // 2
        # Between two boxes in one row, the edge dips under them.
        end_y = end.top if end.top > start.bottom else end.bottom
        path += f"V{start.bottom}C{start.middle} {bend} {end.middle} {bend} {end.middle} {end_y}"
    return path
