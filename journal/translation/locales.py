"""Writes numbers and dates, and chooses plural forms, as a language does. Babel is not loaded for English."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from journal.text import figure

if TYPE_CHECKING:
    from babel import Locale

Text = str | Mapping[str, str]  # There is one text, or one for each plural form.
_DATE_BLANKS = {"d": "{day}", "M": "{month}", "L": "{month}", "y": "{year}"}


@cache
def base_language(language: str) -> str:
    """Returns a language's code without its region or script: `pt` for `pt-BR`."""
    return re.split("[-_]", language)[0].lower()


@cache
def is_english(language: str) -> bool:
    return base_language(language) == "en"


@cache
def _locale(language: str) -> "Locale | None":
    """Returns Babel's facts about a language, or None for English and for a language that Babel does not know."""
    if is_english(language):
        return None
    from babel import Locale, UnknownLocaleError

    parts = re.split("[-_]", language)
    while parts:
        try:
            return Locale.parse("_".join(parts))
        except (UnknownLocaleError, ValueError):
            parts.pop()  # An unknown region still has its language's habits.
    return None


@lru_cache(maxsize=4096)
def local_figure(number: int | Fraction, language: str) -> str:
    """Returns a number as `figure` writes it, but with the language's separators."""
    english = figure(number)
    locale = _locale(language)
    if not locale:
        return english
    from babel.numbers import format_decimal, get_decimal_symbol

    whole = abs(int(number))
    with_decimal_mark = english.replace(".", get_decimal_symbol(locale))
    return with_decimal_mark.replace(f"{whole:,}", format_decimal(whole, locale=locale), 1)


def plural_form(text: Text, count: object, language: str) -> str:
    """Returns the form of a text that goes with a count, or else the form `other`."""
    if isinstance(text, str):
        return text
    if count == 1 and text.get("one"):
        return text["one"]
    locale = _locale(language)
    if locale and isinstance(count, int):
        form = locale.plural_form(abs(count))
        # French takes `one` for 0 and Russian for 21, so a form that spells out the 1 must not be used for them.
        if text.get(form) and (form != "one" or "{n}" in text[form] or "{n}" not in text.get("other", "")):
            return text[form]
    return text.get("other", "")


def date_words(language: str) -> dict[str, str]:
    """Returns a theme's words `months` and `date` for a language, or nothing where the English ones serve."""
    locale = _locale(language)
    if not locale:
        return {}
    from babel.dates import tokenize_pattern

    names = locale.months["format"]["wide"]
    months = [names[month] for month in range(1, 13)]
    pattern = ""
    for _, token in tokenize_pattern(locale.date_formats["long"].pattern):
        if isinstance(token, str):
            pattern += token
            continue
        letter, width = token
        pattern += _DATE_BLANKS.get(letter, "")
        if letter in "ML" and width < 3:  # Japanese, for one, writes a month as its number.
            months = [str(month) for month in range(1, 13)]
    return {"months": ", ".join(months), "date": pattern.replace("  ", " ").strip()}


def writes_day_first(language: str) -> bool:
    """Tells whether a date in figures is sure to start with its day. It is not in English, or in North America."""
    locale = _locale(language)
    if not locale or locale.territory in ("US", "CA"):
        return False
    return str(locale.date_formats["short"].pattern).startswith("d")
