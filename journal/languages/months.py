"""Holds the names of the months in each shipped language.

Dates are read in all of them, whatever a campaign's language is. A name may be typed without its accents, or cut to
three letters or more. `written` and `short` only serve to name a new log like the others.
"""

# ruff: noqa: SIM905 - Twelve names are easier to read as one line of words.

import unicodedata
from functools import cache
from typing import NamedTuple

_SHORTEST = 3  # A month's name may be cut to this many letters.


class Calendar(NamedTuple):
    language: str
    written: str  # This is how a date is usually written, with the blanks {day}, {name} and {year}.
    months: list[str]
    short: list[str]
    other_spellings: dict[str, int]

    def months_by_word(self) -> dict[str, set[int]]:
        """Returns each word for a month, in the form of `plain_word`, with the months that it could mean."""
        found = {plain_word(word): {month} for word, month in self.other_spellings.items()}
        for month, name in enumerate(map(plain_word, self.months), 1):
            for length in range(_SHORTEST, len(name) + 1):
                found.setdefault(name[:length], set()).add(month)
        return found


def without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


def plain_word(word: str) -> str:
    """Returns a word in lower case and without accents, which people often leave out of a file's name."""
    return without_accents(word).lower()


_CALENDARS = (
    Calendar(
        "en",
        "{day} {name} {year}",
        "January February March April May June July August September October November December".split(),
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(),
        {},
    ),
    Calendar(
        "de",
        "{day}. {name} {year}",
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split(),
        "Jan Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez".split(),
        {"Jänner": 1, "Jän": 1, "Jaenner": 1, "Feber": 2, "Maerz": 3, "Mrz": 3},
    ),
    Calendar(
        "es",
        "{day} de {name} de {year}",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split(),
        "ene feb mar abr may jun jul ago sep oct nov dic".split(),
        {"setiembre": 9},
    ),
    Calendar(
        "fr",
        "{day} {name} {year}",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre".split(),
        "janv févr mars avr mai juin juil août sept oct nov déc".split(),
        {},
    ),
    Calendar(
        "it",
        "{day} {name} {year}",
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre".split(),
        "gen feb mar apr mag giu lug ago set ott nov dic".split(),
        {},
    ),
    Calendar(
        "pt",
        "{day} de {name} de {year}",
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro".split(),
        "jan fev mar abr mai jun jul ago set out nov dez".split(),
        {},
    ),
)


def calendars() -> tuple[Calendar, ...]:
    """Returns each language's calendar, with English first."""
    return _CALENDARS


@cache
def _months_by_word() -> dict[str, set[int]]:
    found: dict[str, set[int]] = {}
    for calendar in calendars():
        for word, months in calendar.months_by_word().items():
            found.setdefault(word, set()).update(months)
    return found


def months_named(word: str) -> set[int]:
    """Returns the months that a word could mean in any language. The French `jui` could be two."""
    return _months_by_word().get(plain_word(word), set())
