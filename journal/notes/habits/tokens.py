"""Splits a line into words, numbers and signs. Patterns are matched on these, so case and spacing do not matter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from journal.lazy_regex import LazyRegex
from journal.notes.habits.vocabulary import thousands_marks, words_in
from journal.text import WIKILINK, fold, split_wikilink

MINUS_SIGNS = ("-", "−")
_SIGNS = (*MINUS_SIGNS, "+")
# Straight after a word, as in “troll-50”, it is a hyphen. A long dash is never a minus.
_SIGN = LazyRegex(r"\+|(?<![^\s:=(\[~|,])[-−–]")
_OPERATORS = ("+", "×", "x", "*", "/", "÷")
# Straight after a number, these make it something else: 5k, 2nd, 3x, 10%.
_ENDINGS = ("k", "st", "nd", "rd", "th", "x", "×", "%", "½", "¼", "¾")
_SAME_SIGNS = str.maketrans("–—‘’“”", "--''\"\"")
_INVISIBLE = "\u200b\u200d\ufe0e\ufe0f\ufeff"
_MOST_DIGITS = 30
_WIDEST_RANGE = 10  # “3 - 4” is a range, but “Session 3 - 400 XP” is not.
_FORMS = (
    rf"(?P<link>{WIKILINK.pattern})",
    r"(?P<code>`[^`]*+`)",
    r"(?P<dice>(?:\d++|(?<![^\W\d]))[dDwW]\d++(?:[-+]\d++)?)",
    r"(?P<digits>(?:(?<![^\s(])\.)?\d++(?:(?:[-–—−.,:'’\u2009\u202f]|(?<=\d)[ \xa0](?=\d{3}(?!\d)))\d++)*+)",
    r"[^\W\d_]++",
    rf"[^\s{_INVISIBLE}]",
)
_TOKEN = LazyRegex("|".join(_FORMS))


@dataclass(slots=True)
class Token:
    form: str  # This is what is compared with a pattern.
    start: int  # This is its offset in the line. Each word of a link's label has the offsets of the whole link.
    end: int
    is_numeric: bool = False  # Ranges, dice and decimals are numeric too.
    number: int | None = None  # This is its value, if it is one whole number.
    is_sign: bool = False  # It is the + or − of the number that follows.
    # A sum, a range or a word continues on that side, so the number stands alone only if a pattern spells that out.
    tied_before: bool = False
    tied_after: bool = False


def tokenise(text: str, language: str = "en") -> list[Token]:
    """Returns the tokens of a line whose emphasis marks are gone."""
    tokens = list(_split(text, language))
    for index, token in enumerate(tokens):
        if token.is_numeric:
            _tie_to_neighbours(tokens, index, text, language)
    return tokens


def forms_of(text: str, language: str = "en") -> tuple[str, ...]:
    return tuple(token.form for token in _split(text, language))


def _split(text: str, language: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        start, end = found.span()
        if found["link"]:
            _, label = split_wikilink(found["link"].lstrip("!")[2:-2])
            for form in forms_of(label.replace("[", ""), language):
                yield Token(form, start, end)
        elif found["digits"]:
            yield Token(found[0], start, end, True, _whole_number(found[0], language))
        else:
            yield Token(_form(found[0]), start, end, bool(found["dice"]))


def _form(text: str) -> str:
    return text.lower() if text.isascii() else text.translate(_SAME_SIGNS).casefold()


def _whole_number(digits: str, language: str) -> int | None:
    if len(digits) > _MOST_DIGITS:
        return None
    if digits.isdecimal() or _in_thousands(language).fullmatch(digits.replace("\xa0", "\u202f")):
        return int(re.sub(r"\D", "", digits))
    return None


@cache
def _in_thousands(language: str) -> re.Pattern[str]:
    return re.compile(rf"[1-9]\d{{0,2}}(?:[{thousands_marks(language)}]\d{{3}})+")


def _tie_to_neighbours(tokens: list[Token], index: int, text: str, language: str) -> None:
    """Records what the tokens around a number make of it."""
    token = tokens[index]
    if index + 1 < len(tokens) and tokens[index + 1].start == token.end and tokens[index + 1].form in _ENDINGS:
        token.tied_after = True
    if index == 0:
        return
    before = tokens[index - 1]
    earlier = tokens[index - 2] if index > 1 else None
    if earlier and earlier.is_numeric and _joins(earlier, before, token, language):
        earlier.tied_after = token.tied_before = True
    elif before.end == token.start and before.form in _SIGNS:
        before.is_sign = bool(_SIGN.compiled.match(text, before.start))
    elif before.end == token.start and (before.form.isalpha() or before.form in ("×", "#")):
        token.tied_before = True


def _joins(first: Token, between: Token, second: Token, language: str) -> bool:
    """Tells whether two numbers and the token between them are a sum or a range."""
    if between.form in _OPERATORS:
        return True
    if between.form not in MINUS_SIGNS and fold(between.form) not in words_in(language, "range"):
        return False
    if first.number is None or second.number is None:
        return False
    return first.number < second.number <= max(first.number, 1) * _WIDEST_RANGE
