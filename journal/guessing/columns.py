"""Finds the series of XP in tables and in front matter keys."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from journal.guessing.entries import Place, quoted
from journal.guessing.mentions import XpName
from journal.guessing.series import AMOUNT, Amount, Series, wording_of
from journal.guessing.trial import LogText
from journal.guessing.words import Phrases, phrases, words_of
from journal.notes.habits.layout import Line
from journal.notes.habits.tables import header_key, is_totals_row
from journal.notes.habits.tokens import forms_of
from journal.notes.habits.values import plain_numbers
from journal.notes.habits.vocabulary import Vocabulary
from journal.text import keyword, unlink
from journal.yaml.values import text_of


class Row(NamedTuple):
    log: int
    place: Place
    line: Line

    def cell(self, column: int) -> str:
        return unlink(self.line.cells[column]) if column < len(self.line.cells) else ""


class XpTable(NamedTuple):
    """Joins all the tables that have the same headers, one of which names XP."""

    headers: tuple[str, ...]
    rows: list[Row]
    totals: list[Row]

    def column_of(self, wanted: Phrases) -> int | None:
        return next((index for index, text in enumerate(self.headers) if wanted.are_in(words_of(text))), None)


def xp_tables(logs: list[LogText], name: XpName, vocabulary: Vocabulary) -> list[XpTable]:
    found: dict[tuple[str, ...], XpTable] = {}
    for index, log in enumerate(logs):
        for table in log.layout.tables:
            if not any(name.spellings.are_in(forms_of(header)) for header in table.headers):
                continue
            same = found.setdefault(tuple(map(header_key, table.headers)), XpTable(table.headers, [], []))
            for line in (log.layout.lines[row] for row in table.rows):
                rows = same.totals if is_totals_row(line.cells, vocabulary) or not line.cells[0] else same.rows
                rows.append(Row(index, (log.note.path, line.number), line))
    return list(found.values())


def character_column(table: XpTable, names: Phrases, language: str) -> int | None:
    """Returns the column that says who gets each row's XP."""
    for column in range(len(table.headers)):
        if sum(names.cover(forms_of(row.cell(column))) for row in table.rows) * 2 > len(table.rows):
            return column
    by_character = table.column_of(phrases(language, "character"))
    if by_character is not None:
        return by_character
    by_name = table.column_of(phrases(language, "name"))
    # Under “Name”, characters come back in every log, and monsters do not.
    if by_name is not None and len({row.cell(by_name) for row in table.rows}) * 2 <= len(table.rows):
        return by_name
    return table.column_of(phrases(language, "player"))


def series_in_table(table: XpTable, name: XpName, names: Phrases, vocabulary: Vocabulary) -> Iterator[Series]:
    """Yields a series for each column of XP, and for a column of totals beside one."""
    language = vocabulary.language
    who = character_column(table, names, language)
    monsters = table.column_of(phrases(language, "monsters"))
    reason = table.column_of(phrases(language, "reason")) if monsters is None else monsters
    for column, header in enumerate(table.headers):
        words = words_of(header)
        wording = wording_of(words, language)
        names_xp = name.spellings.are_in(words)
        amounts = amounts_in(table.rows, column, who, vocabulary)
        if not amounts or "%" in header or not (names_xp or wording.is_total):
            continue
        meanings = {who: "who", reason: "note", column: AMOUNT}
        pairs = [f"{quoted(text)}: {meanings[i]}" for i, text in enumerate(table.headers) if i in meanings and text]
        series = Series("tables", [f"{{{', '.join(pairs)}}}"], amounts, wording, is_only_evidence=not names_xp)
        if who is None:
            series.may_be_pool = True
            series.doubt = _doubt_about_rows(
                table, series, amounts_in(table.totals, column, None, vocabulary), language
            )
        elif not table.headers[who]:
            series.doubt = "The column of names has no header, so it cannot be read. Give it one, and add it here."
        if who is None and monsters is not None:
            series.wording = wording._replace(share="split")
        yield series


def amounts_in(rows: list[Row], column: int, who: int | None, vocabulary: Vocabulary) -> list[Amount]:
    """Returns the whole numbers in a column."""
    amounts = []
    for row in rows:
        value = _whole_number(row.cell(column), vocabulary)
        if value is not None:
            amounts.append(Amount(row.log, row.place, value, "" if who is None else row.cell(who), row.line.text))
    return amounts


def _whole_number(text: str, vocabulary: Vocabulary) -> int | None:
    digits = plain_numbers(text, vocabulary).strip()
    return int(digits) if re.fullmatch(r"[-+]?\d{1,30}", digits) else None


def _doubt_about_rows(table: XpTable, series: Series, totals: list[Amount], language: str) -> str:
    stated: dict[int, int] = {}
    for total in totals:
        stated[total.log] = stated.get(total.log, 0) + total.value
    if wrong := [log for log in stated if stated[log] != series.sums.get(log)]:
        return f"In {len(wrong)} of {len(stated)} logs, the rows do not add up to the table's total."
    if not totals and table.column_of(phrases(language, "count")) is not None:
        return "A row's XP may be for one of its number, or for all of them."
    return ""


def series_in_keys(logs: list[LogText], name: XpName, vocabulary: Vocabulary) -> list[Series]:
    """Returns a series for each key of the GM's own that names XP, such as `xp_gained`."""
    found: dict[str, Series] = {}
    for index, log in enumerate(logs):
        for key, given in log.text.fields.pairs:
            words = words_of(key.text)
            value = _whole_number(text_of(given), vocabulary)
            if value is None or keyword(key.text) == "xp" or not name.spellings.are_in(words):
                continue
            new = Series("keys", [f"{quoted(key.text)}: {AMOUNT}"], [], wording_of(words, vocabulary.language))
            # A key of a session that names XP means what `xp` does, unless it says that the XP is the party's.
            new.is_our_key = not new.wording.is_total and "party" not in words
            new.may_be_pool = not new.is_our_key
            amount = Amount(index, (log.note.path, given.line), value, "", f"{key.text}: {value}")
            found.setdefault(keyword(key.text), new).amounts.append(amount)
    return list(found.values())
