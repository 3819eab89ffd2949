"""Reads session numbers such as `2`, `8-9`, `16.5`, `23a` and `S1E2`, from a name or a heading in any language."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from journal.languages import names_in_any_language
from journal.lazy_regex import LazyRegex
from journal.notes.dates import find_date
from journal.text import unlink


def any_of(words: Iterable[str]) -> str:
    """Returns a regular expression for these words, with their accents written in either way or left out."""
    spellings = set()
    for word in words:
        apart = unicodedata.normalize("NFD", word)
        spellings |= {word, apart, "".join(letter for letter in apart if not unicodedata.combining(letter))}
    longest_first = sorted(spellings, key=lambda spelling: (-len(spelling), spelling))
    # Looking at the first letter saves trying every word at every place in a text.
    first_letters = "".join(sorted({re.escape(spelling[0]) for spelling in spellings}))
    return f"(?:(?=[{first_letters}])(?:{'|'.join(map(re.escape, longest_first))}))"


SESSION_WORD = any_of(names_in_any_language("session") + names_in_any_language("sessions"))
_NUMBER = r"""
    (?P<first>\d{1,12}) (?P<parts>(?:\.\d{1,12})*) (?P<letter>[a-z](?![a-z]))?
    (?:
        (?P<joiner>
            [-–] | \ and\  | \ ?[&+]\ ?
            | \ [-–]\ (?= \d+ (?: \s*$ | : | \ [-–—(] ) )  # Not in "Session 2 - 3 Goblins".
        )
        (?P<last>\d{1,12}) [a-z]? \b
    )?
"""
_FILLER = r"(?:no|nr|n[º°]|number|notes?|log|recap)"
_FLAGS = re.IGNORECASE | re.VERBOSE
HAS_SESSION_WORD = LazyRegex(SESSION_WORD, _FLAGS)
_ANYWHERE = LazyRegex(_NUMBER, _FLAGS)
_AFTER_SESSION = LazyRegex(rf"{SESSION_WORD} [\W_]* (?:{_FILLER} [\W_]*)? {_NUMBER}", _FLAGS)
_ORDINAL = LazyRegex(rf"(\d{{1,12}}) (?:st|nd|rd|th|\.?[ªº]|è[mr]e|re|e(?=\ )) [\W_]* {SESSION_WORD}", _FLAGS)
_EPISODE = LazyRegex(r"(?<![a-z])s(?:eason)? ?(\d{1,12})[\W_]*e(?:p|pisode)? ?(\d{1,12})", re.IGNORECASE)
_LEAD_IN = LazyRegex(rf"[\W_]*(?:{SESSION_WORD}|s\d+e)?[\W_]*", re.IGNORECASE)
_NAME_BEFORE_SESSION = LazyRegex(rf"(.*\w)(?: [-–—|·]|[:,]) {SESSION_WORD} #?", re.IGNORECASE)
# In a heading, a session's name may follow signs, or other words that are set apart from it.
_BEFORE_A_NAME = LazyRegex(r"(?:^|[-–—:,.|(\[])[\W_]*(?:(?:game|play|the) )?$", re.IGNORECASE)
_SEPARATORS = " -–—_:.,·|"
_LONGEST_RUN = 12  # Beyond it, `3-2026` is not sessions 3 to 2026.
_FIRST_YEAR = 1900
# These sort what may follow a number: 8-9, then 8a, then 8.5.
_RANGE, _LETTER, _PART = 1, 2, 3


class Number(NamedTuple):
    label: str
    order: tuple[int, ...]
    last: int  # The next session follows this whole number.
    span: tuple[int, int]  # This is where it stands in the text.
    also: str = ""  # This is the " and 9" of a log that covers two sessions.


@lru_cache(maxsize=256)  # Several steps ask about the same title or key.
def find_number(text: str) -> Number | None:
    """Returns the number beside the word "session", or else the first one that is no part of a date."""
    text = without_date(text)
    if match := _beside_session_word(text):
        if match.re is not _ORDINAL.compiled:
            return _read_number(match)
        number = int(match[1])
        return Number(str(number), (number,), number, match.span(1))
    if episode := _EPISODE.search(text):
        season, number = int(episode[1]), int(episode[2])
        return Number(f"S{season}E{number}", (season, _PART, number), number, episode.span(2))
    match = _ANYWHERE.search(text)
    return _read_number(match) if match else None


def _beside_session_word(text: str) -> re.Match[str] | None:
    """Finds a number that stands before or after the word for a session."""
    if not HAS_SESSION_WORD.search(text):
        return None
    return _ORDINAL.search(text) or _AFTER_SESSION.search(text)


def session_named(heading: str) -> Number | None:
    """Returns the number of the session that a heading or a title names. `Before session 3` names none."""
    text = without_date(heading[:200])
    match = _beside_session_word(text)
    if not match or not _BEFORE_A_NAME.search(text[: match.start()]):
        return None
    number = find_number(text)
    return number if number and number.last < _FIRST_YEAR else None


def has_numbered_session(name: str) -> bool:
    """Tells whether a file's name has a number beside the word for a session, anywhere in it."""
    match = _beside_session_word(name)
    return match is not None and not name[: match.start()][-1:].isalpha()


def without_date(text: str) -> str:
    """Returns the text with spaces in place of its date."""
    day = find_date(text)
    if not day:
        return text
    return text[: day.start()] + " " * len(day[0]) + text[day.end() :]


def _read_number(match: re.Match[str]) -> Number:
    text = match.string
    first = -int(match["first"]) if re.fullmatch(r"-\d+", text) else int(match["first"])
    label = f"{first}{match['parts']}"
    order = [first]
    for part in match["parts"].split(".")[1:]:
        order += [_PART, int(part)]
    if match["letter"]:
        label += match["letter"].lower()
        order += [_LETTER, ord(match["letter"].lower()[0])]
    start = match.start("first")
    if not match["last"]:
        return Number(label, tuple(order), first, (start, match.end()))
    last = int(match["last"])
    if not 0 < last - first <= _LONGEST_RUN:
        return Number(label, tuple(order), first, (start, match.start("joiner")))
    if match["joiner"].strip() in ("-", "–"):
        return Number(f"{label}-{last}", (*order, _RANGE, last), last, (start, match.end()))
    return Number(label, tuple(order), last, (start, match.end()), text[match.start("joiner") : match.end()])


def without_number(title: str, number: Number | None) -> str:
    """Returns `The Fen` for `Session 12: The Fen`, but leaves `12 Angry Goblins` in session 3 alone."""
    title = unlink(unlink(title))  # A plugin that adds links may put one inside another.
    day = find_date(title)
    if day and day.start() == 0:
        title = title[day.end() :].lstrip(_SEPARATORS)
    own = find_number(title)
    if not own or not number or own.order != number.order:
        return title
    start, end = own.span
    rest = title[end:]
    if not rest and (name := _NAME_BEFORE_SESSION.fullmatch(title[:start])):
        return name[1]
    if not _LEAD_IN.fullmatch(title[:start]) or re.match(r" (?:and|&) |[^\W_]", rest):
        return title
    # A date by itself is no title, and the page shows it anyway.
    return rest.lstrip(_SEPARATORS) if re.search(r"\w", without_date(rest)) or not find_date(rest) else ""
