"""Dates as people spell them. Nothing is guessed: an unsure date keeps the range that it could mean."""

import re
from datetime import date
from typing import NamedTuple

from journal.problems import Located

MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTH = rf"(?P<name>(?:{'|'.join(month[:3] for month in MONTHS)})[a-z]*)\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_SPELLINGS = [
    re.compile(rf"(?<![\da-z]){spelling}(?!\d)", re.IGNORECASE)
    for spelling in (
        r"(?P<year>\d{4})([-/._ ])(?P<month>\d\d?|\?\?|xx)\2(?P<day>\d\d?|\?\?|xx)",
        r"(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
        r"(?P<day>\d\d?)([-/._])(?P<either>\d\d?)\2(?P<year>\d{4})",
        rf"{_DAY}[ -](?:of )?{_MONTH},?[ -](?P<year>\d{{4}})",
        rf"{_MONTH}[ -]{_DAY},?[ -](?P<year>\d{{4}})",
        rf"(?P<year>\d{{4}})[ -]{_MONTH}[ -]{_DAY}",
    )
]
_TIME = re.compile(r"(\d\d?)(?::(\d\d)(?::\d\d)?|(?= ?[ap]m)) ?(pm)?", re.IGNORECASE)


class Day(NamedTuple):
    typed: str
    earliest: str  # ISO dates, equal when the date is sure
    latest: str
    minute: int  # orders two sessions on one day
    doubt: str
    line: int
    column: int

    @property
    def iso(self) -> str:
        return "" if self.doubt else self.earliest


def read_date(typed: str, at: Located) -> Day:
    match = find_date(typed)
    earliest, latest, doubt = _range(match) if match else ("0000", "9999", "is not a date that can be read")
    time = _TIME.search(typed, match.end()) if match else None
    minute = (int(time[1]) % (12 if time[3] else 24) + (12 if time[3] else 0)) * 60 + int(time[2] or 0) if time else 0
    return Day(typed, earliest, latest, minute, doubt, at.line, at.column)


def find_date(text: str) -> re.Match[str] | None:
    if not re.search(r"\d{4}", text):
        return None
    return next((match for spelling in _SPELLINGS if (match := spelling.search(text))), None)


def _range(match: re.Match[str]) -> tuple[str, str, str]:
    parts = match.groupdict()
    year, day = parts["year"], parts["day"]
    if name := parts.get("name"):
        months = [str(n) for n, month in enumerate(MONTHS, 1) if month.startswith(name.lower())]
        readings = [(month, day) for month in months]
    elif either := parts.get("either"):
        readings = [(either, day), (day, either)]
    else:
        readings = [(parts["month"], day)]
    real = sorted({iso for month, day in readings if (iso := _iso(year, month, day))})
    if real:
        return real[0], real[-1], "could be day first or month first" if len(real) > 1 else ""
    known = [iso[:7] for month, _ in readings if (iso := _iso(year, month, "1"))] or [year]
    return min(known), max(known) + "-99", "is not a day of the calendar"


def _iso(year: str, month: str, day: str) -> str:
    try:
        return date(int(year), int(month), int(day)).isoformat()
    except ValueError:
        return ""
