"""Reads dates as people write them. Nothing is guessed: an unsure date keeps the range that it could mean."""

import re
from datetime import date
from typing import NamedTuple

from journal.languages.months import calendars, months_named
from journal.lazy_regex import LazyRegex
from journal.problems import Located

_YEAR = r"(?P<year>\d{4})"
_DAY = r"(?P<day>\d\d?)(?P<ordinal>st|nd|rd|th|er|\.?[º°]|\.)?"
_NAME = r"(?P<name>(?:[^\W\d_]|[\u0300-\u036f]){3,20})\.?"  # A Mac writes an accent as a character of its own.
_GAP = r"[ \u00a0/-]"
_GAP_OR_DOT = rf"(?:{_GAP}|(?<=\.))"
_OF = rf"(?:(?:of|de|del){_GAP})?"
_SPELLINGS = [
    LazyRegex(rf"(?<![\da-z]){spelling}(?!\d)", re.IGNORECASE)
    for spelling in (
        rf"{_YEAR}([-/._ ])(?P<month>\d\d?|\?\?|xx)\2(?P<day>\d\d?|\?\?|xx)",  # This reads 2026-03-14 and 2026-03-xx.
        r"(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",  # This reads 20260314.
        rf"(?P<day>\d\d?)([-/._]|\. )(?P<either>\d\d?)\2{_YEAR}",  # This reads 14/03/2026 and 03/14/2026.
        # This reads 14 March 2026 and 14 de marzo de 2026.
        rf"{_DAY}{_GAP_OR_DOT}{_OF}{_NAME},?{_GAP_OR_DOT}{_OF}{_YEAR}",
        rf"{_NAME}{_GAP}{_DAY},?{_GAP}{_OF}{_YEAR}",  # This reads March 14, 2026.
        rf"{_YEAR}{_GAP}{_NAME}{_GAP}{_DAY}",  # This reads 2026 March 14.
    )
]
_FOUR_DIGITS = LazyRegex(r"\d\d\d\d")
_TIME = LazyRegex(
    r"""
    (?P<hour>\d\d?)
    (?: (?: : | \ ?h\ ? | \.(?=\d\d\ ?uhr) ) (?P<minute>\d\d) (?: :\d\d )?  # 19:30, 19h30 or 19.30 Uhr
      | (?= \ ? (?: [ap]m | h\b | uhr ) )                                   # 7pm, 19h or 19 Uhr
    )
    \ ? (?P<half>[ap]m\b)?
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Day(NamedTuple):
    typed: str
    earliest: str  # These two are ISO dates, and are equal when the date is sure.
    latest: str
    minute: int  # The time of day orders two sessions on one day.
    doubt: str
    line: int
    column: int
    if_day_first: str = ""  # This is the ISO date, if the only doubt is whether the day comes first.

    @property
    def iso(self) -> str:
        """Returns the date as year-month-day, or nothing if it is unsure."""
        return "" if self.doubt else self.earliest


def read_date(typed: str, at: Located) -> Day:
    """Returns the day that a text names, with any doubt about it."""
    match = find_date(typed)
    if not match:
        return Day(typed, "0000", "9999", 0, "is not a date that can be read", at.line, at.column)
    day = Day(typed, "", "", _minute_of_day(typed[match.end() :]), "", at.line, at.column)
    year = match["year"]
    readings = _readings(match)
    dates = [iso for month, number in readings if (iso := _iso(year, month, number))]
    if not dates:
        months = [iso[:7] for month, _ in readings if (iso := _iso(year, month, "1"))] or [year]
        return day._replace(earliest=min(months), latest=f"{max(months)}-99", doubt="is not a day of the calendar")
    day = day._replace(earliest=min(dates), latest=max(dates))
    if day.earliest == day.latest:
        return day
    if "name" in match.groupdict():
        return day._replace(doubt="could be in more than one month")
    return day._replace(doubt="could be day first or month first", if_day_first=dates[0])


def find_date(text: str) -> re.Match[str] | None:
    """Finds a date in a text. Its groups are `year`, `day`, and `month`, the month's `name` or `either`.

    With `either`, the date has two numbers before its year, of which `day` is merely the first.
    """
    if not _FOUR_DIGITS.search(text):
        return None
    for spelling in _SPELLINGS:
        match = spelling.search(text)
        while match and "name" in match.groupdict() and not _names_a_month(match):
            match = spelling.compiled.search(text, match.start() + 1)
        if match:
            return match
    return None


def is_month_first(match: re.Match[str] | None) -> bool:
    """Tells whether a date that was found can only have its month first, as 02/25/2026 does."""
    return match is not None and int(match.groupdict().get("either", 0)) > 12


def _names_a_month(match: re.Match[str]) -> bool:
    """Tells whether the word in what looks like a date is meant as its month."""
    english = calendars()[0]
    if match["name"][:3].capitalize() in english.short:  # A typo such as “Febuary” should draw a message.
        return True
    return bool(months_named(match["name"])) and int(match["day"]) <= 31  # “Sitzung 40 Mai 2026” is session 40.


def _readings(match: re.Match[str]) -> list[tuple[str, str]]:
    """Returns each month and day that a date could mean, with the one that has the day first before the other."""
    parts = match.groupdict()
    day = parts["day"]
    if "name" in parts:
        return [(str(month), day) for month in months_named(parts["name"])]
    if "either" in parts:
        return [(parts["either"], day), (day, parts["either"])]
    return [(parts["month"], day)]


def _minute_of_day(text: str) -> int:
    time = _TIME.search(text) if text else None
    if not time:
        return 0
    hour = int(time["hour"]) % 24
    half = (time["half"] or "").lower()
    if half == "pm":
        hour = hour % 12 + 12
    elif half == "am" and hour == 12:
        hour = 0
    return hour * 60 + int(time["minute"] or 0)


def _iso(year: str, month: str, day: str) -> str:
    try:
        return date(int(year), int(month), int(day)).isoformat()
    except ValueError:
        return ""
