"""Session numbers: `2`, `8-9`, `16.5`, `23a`, `S1E2`."""

import re
from typing import NamedTuple

from journal.notes.dates import find_date

_NUMBER = r"(?P<first>\d{1,12})(?P<parts>(?:\.\d{1,12})*)(?P<letter>[a-z](?![a-z]))?"
_NUMBER += r"(?:(?P<joiner>[-–]| and | ?[&+] ?)(?P<last>\d{1,12})[a-z]?\b)?"
_ANYWHERE = re.compile(_NUMBER, re.IGNORECASE)
_AFTER_SESSION = re.compile(rf"sessions?[\W_]*(?:(?:no|nr|number|notes?|log|recap)[\W_]*)?{_NUMBER}", re.IGNORECASE)
_EPISODE = re.compile(r"(?<![a-z])s(?:eason)? ?(\d{1,12})[\W_]*e(?:p|pisode)? ?(\d{1,12})", re.IGNORECASE)
_LONGEST_RUN = 12  # beyond it, `3-2026` is not sessions 3 to 2026


class Number(NamedTuple):
    label: str
    order: tuple[int, ...]
    last: int  # the whole number that the next session follows
    span: tuple[int, int]  # where it stands in the text
    also: str = ""  # the " and 9" of a log that covers two


def find_number(text: str) -> Number | None:
    """The number after "session", else the first, leaving a date aside."""
    if day := find_date(text):
        text = text[: day.start()] + " " * len(day[0]) + text[day.end() :]
    if ordinal := re.search(r"(?i)(\d{1,12})(?:st|nd|rd|th)[\W_]*session", text):
        return Number(str(int(ordinal[1])), (int(ordinal[1]),), int(ordinal[1]), ordinal.span(1))
    after_session = _AFTER_SESSION.search(text)
    if not after_session and (episode := _EPISODE.search(text)):
        season, number = int(episode[1]), int(episode[2])
        return Number(f"S{season}E{number}", (season, 3, number), number, episode.span(2))
    if not (match := after_session or _ANYWHERE.search(text)):
        return None
    first = -int(match["first"]) if re.fullmatch(r"-\d+", text) else int(match["first"])
    label, order, last, end = f"{first}{match['parts']}", [first], first, match.end()
    also = ""
    for part in match["parts"].split(".")[1:]:
        order += [3, int(part)]
    if letter := (match["letter"] or "").lower():
        label += letter
        order += [2, ord(letter[0])]
    if match["last"] and 0 < int(match["last"]) - first <= _LONGEST_RUN:
        last = int(match["last"])
        if match["joiner"] in "-–":
            label += f"-{last}"
            order += [1, last]
        else:
            also = text[match.start("joiner") : end]
    elif match["last"]:
        end = match.start("joiner")
    return Number(label, tuple(order), last, (match.start("first"), end), also)


def without_number(title: str, number: Number | None) -> str:
    """`Session 12: The Fen` is `The Fen`, but `12 Angry Goblins` in session 3 is left alone."""
    if (day := find_date(title)) and not day.start():
        title = title[day.end() :].lstrip(_SEPARATORS)
    own = find_number(title)
    if own and number and own.order == number.order and _LEAD_IN.fullmatch(title[: own.span[0]]):
        rest = title[own.span[1] :]
        if not re.match(r" (?:and|&) |[^\W_]", rest):
            return rest.lstrip(_SEPARATORS)
    return title


_SEPARATORS = " -–—_:.,·|"
_LEAD_IN = re.compile(r"(?:session|s\d+e)?[\W_]*", re.IGNORECASE)
