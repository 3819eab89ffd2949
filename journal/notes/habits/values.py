"""Spells the numbers and names that a GM wrote in their own way as an event would have them."""

import re

from journal.lazy_regex import LazyRegex
from journal.notes.habits.vocabulary import Vocabulary, words_in
from journal.text import WIKILINK, fold

_DASHES = "-–—"
_NAME_OR_LINK = LazyRegex(rf"{WIKILINK.pattern}|(?P<slash>(?<!\bn)/|\|)|(?<=\s)(?P<word>\w+)(?=\s)", re.IGNORECASE)
_LINK_OR_REMARK = LazyRegex(rf"{WIKILINK.pattern}|(?P<remark> [{_DASHES}] | \[(?!\[))")


def name_in_item(text: str) -> str:
    """Returns an item of a list of names, without its bullet and a remark after a dash or in square brackets."""
    item = text.removeprefix("- ")
    remark = next((found for found in _LINK_OR_REMARK.finditer(item) if found["remark"]), None)
    return item[: remark.start()] if remark else item


def is_nothing(text: str, vocabulary: Vocabulary) -> bool:
    """Tells whether a cell or a blank is empty, a dash, or a word such as "none"."""
    return not text.strip(_DASHES + " ") or fold(text) in words_in(vocabulary.language, "nobody")


def is_everyone(text: str, vocabulary: Vocabulary) -> bool:
    return fold(text) in words_in(vocabulary.language, "everyone")


def plain_numbers(text: str, vocabulary: Vocabulary) -> str:
    """Returns an amount without the marks that group its digits, and without a name of XP after it."""
    # Every note's reader imports this module, but only a `read` setting calls this function.
    from journal.notes.habits.mentions import xp_names
    from journal.notes.habits.tokens import tokenise

    tokens = tokenise(text, vocabulary.language)
    for name in xp_names(vocabulary.xp_name):
        rest = tokens[: -len(name)]
        if rest and rest[-1].is_numeric and tuple(token.form for token in tokens[len(rest) :]) == name:
            text = text[: rest[-1].end]
            tokens = rest
    pieces = []
    done = 0
    for token in tokens:
        if token.number is not None:
            pieces += [text[done : token.start], str(token.number)]
            done = token.end
    return "".join([*pieces, text[done:]])


def plain_names(text: str, vocabulary: Vocabulary) -> str:
    """Returns a list of names with commas in place of slashes, and "and" in place of the language's word for it."""

    def separator(found: re.Match[str]) -> str:
        if found["slash"]:
            return ","
        return "and" if found["word"] and fold(found["word"]) in words_in(vocabulary.language, "and") else found[0]

    return _NAME_OR_LINK.sub(separator, text)
