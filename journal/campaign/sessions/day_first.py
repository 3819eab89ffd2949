"""Reads a date such as 05.02.2026 day first, where that is certain and cannot move a session."""

from journal.notes.dates import Day, find_date, is_month_first
from journal.notes.note import Note
from journal.translation.locales import writes_day_first


def with_days_first(sessions: list[Note], language: str) -> list[Note]:
    """Returns the sessions, with dates that can be read two ways settled by the language.

    They stay in doubt if any session is ordered by its date, or if the GM has written another date month first.
    """
    days = [session.date for session in sessions if session.date]
    if not any(day.if_day_first for day in days) or not all(session.number for session in sessions):
        return sessions
    if any(is_month_first(find_date(day.typed)) for day in days) or not writes_day_first(language):
        return sessions
    return [session._replace(date=_settled(session.date)) for session in sessions]


def _settled(day: Day | None) -> Day | None:
    if not day or not day.if_day_first:
        return day
    return day._replace(earliest=day.if_day_first, latest=day.if_day_first, doubt="")
