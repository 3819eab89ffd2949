"""Ledgers as JSON and CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from journal.ledger.accounts import Row
from journal.ledger.book import CharacterBook

FORMAT = 1
_CSV_HEAD = ("character", "session", "account", "amount", "balance", "reason", "working")


def rows_of(character: CharacterBook) -> list[Row]:
    return [row for volume in character.volumes.values() for row in volume.open()]


def working_of(row: Row) -> list[str]:
    return [*row.working, f"The GM's ruling: {row.override}"] if row.override else list(row.working)


def as_json(system: str, characters: Iterable[CharacterBook], labels: Sequence[str]) -> dict[str, object]:
    return {"format": FORMAT, "system": system, "characters": [_character(book, labels) for book in characters]}


def _character(character: CharacterBook, labels: Sequence[str]) -> dict[str, object]:
    paid = rows_of(character)
    entries = [
        {
            "session": None if row.session is None else labels[row.session],
            "account": row.account,
            "amount": row.amount,
            "balance": row.balance,
            "reason": row.reason,
            "working": working_of(row),
            "source": source,
        }
        for row, source in zip([*paid, *character.details.open().pending], character.sources.open(), strict=True)
    ]
    summary = character.summary
    return {
        "name": summary.name,
        "sheet": summary.sheet,
        "entries": entries[: len(paid)],
        "pending": entries[len(paid) :],
    }


def as_csv(ledgers: Iterable[tuple[str, Iterable[Row]]], labels: Sequence[str]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_CSV_HEAD)
    for name, rows in ledgers:
        writer.writerows(
            (
                _inert(name),
                "" if row.session is None else _inert(labels[row.session]),
                _inert(row.account),
                row.amount,
                row.balance,
                _inert(row.reason),
                _inert(" | ".join(working_of(row))),
            )
            for row in rows
        )
    return text.getvalue()


def _inert(text: str) -> str:
    """Text that a spreadsheet cannot take for a formula, even one that splits cells at semicolons."""
    text = _FORMULA_AFTER_SEMICOLON.sub(r"\1'", text) if ";" in text else text
    return f"'{text}" if text.lstrip()[:1] in _FORMULA_STARTS else text


_FORMULA_STARTS = frozenset("=+-@＝＋－＠")
_FORMULA_AFTER_SEMICOLON = re.compile(r'(;[\s"]*)(?=[=+@-])')
