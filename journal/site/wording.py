"""The theme's own words, numbers and dates, as templates ask for them."""

import re

from journal.site.theme import Words
from journal.text import figure

_BLANK = re.compile(r"\{(\w+)\}")


def word(words: Words, key: str, **blanks: object) -> str:
    """The text for a key, with its `{blanks}` filled. A number `n` chooses between the forms `one` and `other`."""
    text = words[key]
    if isinstance(text, dict):
        text = (blanks.get("n") == 1 and text.get("one")) or text.get("other", "")
    return _BLANK.sub(lambda blank: number(blanks.get(blank[1], blank[0])), text) if blanks else text


def number(value: object) -> str:
    """A whole number with its commas and a true minus. Anything else is left as it is."""
    return figure(value) if type(value) is int else str(value)


def signed(amount: int) -> str:
    return f"+{amount:,}" if amount > 0 else figure(amount)


def long_date(words: Words, iso: str) -> str:
    year, month, day = iso.split("-")
    months = word(words, "months").split(",")
    name = months[int(month) - 1].strip() if len(months) == 12 else month
    return word(words, "date", day=day.lstrip("0"), month=name, year=year)
