"""Writes the theme's own words, numbers and dates in the campaign's language, as templates ask for them."""

import re

from journal.ledger.results import Terms
from journal.site.theme import Words
from journal.site.views import SessionRef
from journal.text import agreeing
from journal.translation.catalogue import translate
from journal.translation.locales import local_figure, plural_form

_BLANK = re.compile(r"\{(\w+)\}")
# This matches a language that is written from the right, unless in Latin letters, or any in Arabic or Hebrew letters.
_RIGHT_TO_LEFT = re.compile(r"(?:ar|ckb|dv|fa|he|iw|ps|sd|syr|ug|ur|yi)(?![a-z]|.latn)|.*[-_](?:arab|hebr)\b")


def word(words: Words, key: str, **blanks: object) -> str:
    """Returns the text for a key, with its `{blanks}` filled. A number `n` chooses among its plural forms."""
    text = plural_form(words.texts[key], blanks.get("n"), words.language)
    if not blanks:
        return text
    return _BLANK.sub(lambda blank: number(words.language, blanks.get(blank[1], blank[0])), text)


def number(language: str, value: object) -> str:
    """Writes a whole number with the language's separators and a true minus. Anything else is left as it is."""
    return local_figure(value, language) if type(value) is int else str(value)


def signed(language: str, amount: int) -> str:
    """Writes an amount with its plus or minus."""
    sign = "+" if amount > 0 else ""
    return sign + local_figure(amount, language)


def unit_after(language: str, unit: str, amount: int) -> str:
    """Returns a plural unit as it reads after an amount."""
    if unit == translate("coins", language) != "coins":
        return plural_form({"one": translate("coin", language), "other": unit}, amount, language)
    return agreeing(unit, amount)


def translated_terms(terms: Terms, language: str) -> Terms:
    """Returns what a system calls things, with the names that all systems share translated."""
    currency = translate(terms.currency, language)
    accounts = {key: currency if name == terms.currency else name for key, name in terms.accounts.items()}
    system = translate(terms.system, language)
    return terms._replace(system=system, level=translate(terms.level, language), currency=currency, accounts=accounts)


def long_date(words: Words, iso: str) -> str:
    """Returns a year-month-day date in words."""
    year, month, day = iso.split("-")
    months = word(words, "months").split(",")
    name = months[int(month) - 1].strip() if len(months) == 12 else month
    return word(words, "date", day=day.lstrip("0"), month=name, year=year)


def session_date(words: Words, session: SessionRef) -> str:
    """Returns a session's date in the theme's words if it is sure, and otherwise as it was typed."""
    return long_date(words, session.date) if session.date else session.date_typed


def session_name(words: Words, session: SessionRef) -> str:
    """Returns what a session is called besides its title: by its number, or else by its date."""
    return word(words, "session-number", number=session.number) if session.number else session_date(words, session)


def session_title(words: Words, session: SessionRef) -> str:
    """Returns a session's title in full, for where it stands alone: a browser's tab, a link's preview or the feed."""
    name = session_name(words, session)
    if session.title and session.number:
        return f"{name}: {session.title}"
    return session.title or name


def direction(language: str) -> str:
    """Returns the direction in which a language is written, as HTML names it."""
    return "rtl" if _RIGHT_TO_LEFT.match(language.lower()) else "ltr"
