"""Defines the shapes in which a system shows things. A theme knows these, and no game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple


class Progress(NamedTuple):
    """Shows the way to the next level: `have` of `need` XP, advancements or whatever `unit` says."""

    have: int
    need: int
    unit: str


class Meter(NamedTuple):
    label: str
    value: int
    most: int


class Facts(NamedTuple):
    title: str
    pairs: Sequence[tuple[str, str | int]]


class Notice(NamedTuple):
    text: str
    urgent: bool = False


State = Literal["done", "open", "locked"]


class Step(NamedTuple):
    label: str
    state: State
    detail: str = ""


class Checklist(NamedTuple):
    title: str
    steps: Sequence[Step]


class Table(NamedTuple):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    caption: str = ""


class Node(NamedTuple):
    label: str
    rank: int  # This is its row in the chart.
    after: Sequence[str]  # These are the labels of the nodes that lead to it.
    state: State


class Flowchart(NamedTuple):
    title: str
    rank_name: str  # This is what a row is called.
    nodes: Sequence[Node]


Panel = Meter | Facts | Notice | Checklist | Table | Flowchart
