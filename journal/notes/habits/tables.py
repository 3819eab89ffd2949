"""Matches a story's tables with the forms in the `tables` setting."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from journal.notes.habits.habits import TableForm
from journal.notes.habits.layout import Layout, Table
from journal.notes.habits.mentions import xp_names
from journal.notes.habits.plain_text import plain_text
from journal.notes.habits.tokens import forms_of
from journal.notes.habits.values import is_nothing, plain_numbers
from journal.notes.habits.vocabulary import USUAL, Vocabulary, words_in_any_language


class ReadRow(NamedTuple):
    line_index: int  # This is its index among the story's lines.
    form: TableForm
    cells: dict[str, str]  # Each is under its column's meaning. A totals row has none.


def header_key(header: str) -> str:
    """Returns the form in which headers are compared: their words and any % or #, or else all their signs."""
    forms = forms_of(plain_text(header))
    return " ".join([form for form in forms if form[0].isalnum() or form in "%#"] or forms)


def is_totals_row(cells: tuple[str, ...], vocabulary: Vocabulary = USUAL) -> bool:
    """Tells whether a row starts with a label such as "Total" or "Total XP". Numbers may stand before it."""
    for cell in cells:
        if words := {form for form in forms_of(cell) if form.isalpha()}:
            totals = words_in_any_language("totals")
            return not words.isdisjoint(totals) and words <= totals | _beside_totals(vocabulary.xp_name)
    return False


@cache
def _beside_totals(xp_name: str) -> frozenset[str]:
    return words_in_any_language("beside-totals") | {word for name in xp_names(xp_name) for word in name}


def read_rows(layout: Layout, forms: tuple[TableForm, ...], vocabulary: Vocabulary) -> Iterator[ReadRow]:
    """Yields each row of each table that has a form's headers. No column is counted by two forms."""
    for table in layout.tables:
        headers = [header_key(header) for header in table.headers]
        counted: set[str] = set()
        for form in forms:
            counts = {header for header, meaning in form.columns if meaning in form.verbs}
            if all(header in headers for header, _ in form.columns) and counted.isdisjoint(counts):
                counted |= counts
                yield from _rows(layout, table, headers, form, vocabulary)


def _rows(
    layout: Layout, table: Table, headers: list[str], form: TableForm, vocabulary: Vocabulary
) -> Iterator[ReadRow]:
    columns = {meaning: headers.index(header) for header, meaning in form.columns if meaning}
    above: list[dict[str, str]] = []
    for index in table.rows:
        typed = layout.lines[index].cells
        cells = {meaning: typed[column] if column < len(typed) else "" for meaning, column in columns.items()}
        is_unlabelled_sum = index == table.rows[-1] and _is_sum(typed, cells, above, form, vocabulary)
        if is_unlabelled_sum or is_totals_row(typed, vocabulary) or typed == table.headers:
            yield ReadRow(index, form, {})
        else:
            above.append(cells)
            yield ReadRow(index, form, cells)


def _is_sum(
    typed: tuple[str, ...], cells: dict[str, str], above: list[dict[str, str]], form: TableForm, vocabulary: Vocabulary
) -> bool:
    """Tells whether a row lacks the label that those above it have, and only adds them up."""
    verbs = [verb for verb in form.verbs if verb in cells]
    if not above or not verbs or not is_nothing(typed[0], vocabulary):
        return False
    if any(re.search(r"\w", text) for meaning, text in cells.items() if meaning not in verbs):
        return False
    sums = [sum(_amount(row[verb], vocabulary) for row in above) for verb in verbs]
    return sums == [_amount(cells[verb], vocabulary) for verb in verbs]


def _amount(cell: str, vocabulary: Vocabulary) -> int:
    number = re.match(r"[-+]?\d{1,30}", plain_numbers(cell, vocabulary))
    return int(number[0]) if number else 0
