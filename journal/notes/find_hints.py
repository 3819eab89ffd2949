"""Reads a note's hints: the numbers, dates and headings that people write without knowing our keys."""

import re
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from journal.languages import names_in_any_language
from journal.lazy_regex import LazyRegex
from journal.notes.dates import Day, find_date, read_date
from journal.notes.front_matter import FrontMatter
from journal.notes.hints import Hints
from journal.notes.note_names import file_name, loose, speaks_for_its_folder
from journal.notes.numbering import SESSION_WORD, Number, any_of, find_number, session_named
from journal.notes.session_headings import count_public_sessions
from journal.problems import Position
from journal.source.files import name_of
from journal.source.mapped_text import MappedText
from journal.text import WIKILINK, fold, slug, unlink
from journal.yaml.values import Scalar

# Keys are compared by their letters alone, so that `sessionNumber` is `session_number`.
_SESSION_KEYS = tuple(slug(word) for word in names_in_any_language("session"))
_DATE_KEYS = tuple(slug(word).replace("-", "") for word in names_in_any_language("date") if word != "date")
_NUMBER_KEYS = ("sessionnumber", "sessionno", "sessionnr", "sessionnum", *_SESSION_KEYS)
_PLAYED_KEYS = ("sessiondate", "dateplayed", "playedon", "playdate", "played", "realdate", "irldate")
_OTHER_DATE_KEYS = (*_DATE_KEYS, "pubdate", "pubdatetime", "published")
_DATE_LABEL = rf"(?:{SESSION_WORD} )?{any_of(names_in_any_language('date'))}"
_BEFORE_A_LABELLED_DATE = LazyRegex(rf"[\W_]*{_DATE_LABEL}[\W_]*(?:\w+,? )?", re.IGNORECASE)
_BEFORE_A_BARE_DATE = LazyRegex(r"[\W_]*(?:\w+day,? |\w+, )?", re.IGNORECASE)
_AFTER_A_BARE_DATE = LazyRegex(r"[\W_]*$|[*_\]]* +[-–—(|]")
_LINES_AT_THE_TOP = 6
YEARS_OF_PLAY = range(1974, 2050)  # A date outside them is one in the game's world.
_LINK = LazyRegex(
    rf"""{WIKILINK.pattern} | \]\( \s* (?: <(?P<spaced>[^<>\n]+)> | (?P<plain>[^()\s]+) )
    | href="(?P<href>[^"\n]+)" """,
    re.VERBOSE,
)
_PAGE_ENDING = LazyRegex(r"(?:/_?index)?(?:\.(?:md|markdown|html?))?/?$", re.IGNORECASE)


def find_hints(front_matter: FrontMatter, markdown: MappedText, heading: str) -> Hints:
    """Returns what a note suggests. `heading` is the one that it opens with, if any."""
    keys = _by_letters(front_matter)
    given_title = front_matter.text("title")
    takes_the_heading = heading and not given_title and loose(heading) != loose(file_name(front_matter.path))
    first_level = re.findall(r"\n# +(.+)", f"\n{markdown.text}")
    session_headings = count_public_sessions(markdown.text)
    # At the top of a note of many sessions, a number or a date is only that of the first.
    is_one_log = session_headings <= 1
    titled_number = session_named(given_title) or session_named(heading)
    other_date = date_at_the_top(markdown) or _keyed_date(keys, _OTHER_DATE_KEYS)
    return Hints(
        keyed_number=front_matter.given_number() or _keyed_number(keys),
        titled_number=titled_number if is_one_log else None,
        played_on=_keyed_date(keys, _PLAYED_KEYS),
        other_date=other_date if is_one_log else None,
        file_title=front_matter.file_title() if takes_the_heading else "",
        later_headings=tuple(map(fold, first_level[1:] if heading else first_level)),
        session_headings=session_headings,
        links=tuple(_linked_names(markdown.text)) if speaks_for_its_folder(front_matter.path) else (),
        is_empty=not markdown.text.strip(),
    )


def _by_letters(front_matter: FrontMatter) -> dict[str, Scalar]:
    pairs = front_matter.fields.pairs
    return {slug(key.text).replace("-", ""): value for key, value in pairs if isinstance(value, Scalar)}


def _keyed_number(keys: dict[str, Scalar]) -> Number | None:
    for key in _NUMBER_KEYS:
        if key in keys and re.fullmatch(r"\d[\d.-]*[a-z]?", keys[key].text):
            return find_number(keys[key].text)
    return None


def _keyed_date(keys: dict[str, Scalar], wanted: tuple[str, ...]) -> Day | None:
    for key in wanted:
        if key in keys and _date_of_play(keys[key].text):
            return read_date(unlink(keys[key].text), keys[key])
    return None


def _date_of_play(text: str) -> re.Match[str] | None:
    found = find_date(text[:200])
    return found if found and int(found["year"]) in YEARS_OF_PLAY else None


def date_in_heading(heading: str, line: int) -> Day | None:
    found = _date_of_play(heading)
    return read_date(found[0], Position(line)) if found else None


def date_at_the_top(markdown: MappedText) -> Day | None:
    """Returns the date that is a story's first line under any heading, or that has a label in its first lines."""
    is_first = True
    for line in islice(re.finditer(r"\S.*", markdown.text), _LINES_AT_THE_TOP):
        row = line[0]
        if found := _date_of_play(row):
            before, after = row[: found.start()], row[found.end() :]
            is_bare = _BEFORE_A_BARE_DATE.fullmatch(before) and _AFTER_A_BARE_DATE.match(after)
            if (is_first and is_bare) or _BEFORE_A_LABELLED_DATE.fullmatch(before):
                return read_date(found[0], markdown.position(line.start() + found.start()))
        is_first = is_first and row.startswith("#")
    return None


def _linked_names(text: str) -> Iterator[str]:
    """Yields the name that each link ends in, as an address would spell it."""
    for link in _LINK.finditer(text):
        target = link[2] or unquote(link["spaced"] or link["plain"] or link["href"])
        if "://" not in target:
            page = re.split(r"\\?\||#", target)[0].strip()
            yield loose(name_of(_PAGE_ENDING.sub("", page, count=1)))
