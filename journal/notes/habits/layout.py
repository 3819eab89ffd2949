"""Holds the lines and tables of a story, as plain data."""

from typing import NamedTuple


class Line(NamedTuple):
    """Holds a line of a story outside code, or a row of a table, without its markup."""

    number: int  # This is its line in the file.
    text: str  # A list's item starts with "- ", a heading with its #, and a row's cells stand between pipes.
    cells: tuple[str, ...] = ()  # It has these if it is a row of a table.
    depth: int = 0  # It is inside this many lists.


class Table(NamedTuple):
    headers: tuple[str, ...]
    rows: list[int]  # These are the rows below the headers, as indexes among the story's lines.


class Layout(NamedTuple):
    lines: list[Line]
    tables: list[Table]

    def add_row(self, number: int, cells: list[str]) -> int:
        """Adds a table's row to the lines, and returns its index."""
        texts = tuple(" ".join(cell.split()) for cell in cells)
        self.lines.append(Line(number, f"| {' | '.join(texts)} |", texts))
        return len(self.lines) - 1
