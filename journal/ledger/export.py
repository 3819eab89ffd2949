"""Writes ledgers as JSON and CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from journal.ledger.accounts import Row
from journal.ledger.results import CharacterLedger

FORMAT = 1
_CSV_HEAD = ("character", "session", "account", "amount", "balance", "reason", "working")


def working_of(row: Row) -> list[str]:
    """Returns a row's lines of working, followed by any ruling."""
    return [*row.working, f"The GM's ruling: {row.override}"] if row.override else list(row.working)


def as_json(system: str, characters: Iterable[CharacterLedger], labels: Sequence[str]) -> dict[str, object]:
    return {"format": FORMAT, "system": system, "characters": [_character(each, labels) for each in characters]}


def _character(character: CharacterLedger, labels: Sequence[str]) -> dict[str, object]:
    paid = character.rows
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
        for row, source in zip([*paid, *character.details.pending], character.sources, strict=True)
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


@lru_cache(maxsize=256)  # Names, sessions and accounts repeat from row to row.
def _inert(text: str) -> str:
    """Returns text that a spreadsheet cannot take for a formula, even one that splits cells at semicolons."""
    if not text.isprintable():
        text = _CONTROL_CHARACTER.sub(" ", text)
    if ";" in text:
        text = _FORMULA_AFTER_SEMICOLON.sub(r"\1'", text)
    return f"'{text}" if text.lstrip()[:1] in _FORMULA_STARTS else text


_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_FORMULA_STARTS = frozenset("=+-@＝＋－＠")
_FORMULA_AFTER_SEMICOLON = re.compile(r'(;[\s"]*)(?=[=+@-])')
