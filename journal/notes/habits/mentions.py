"""Finds the lines of a story that have a number beside the name of XP."""

import re
from collections.abc import Iterator
from functools import cache

from journal.notes.habits.layout import Layout
from journal.notes.habits.tokens import Token, forms_of, tokenise
from journal.notes.habits.vocabulary import USUAL, Vocabulary, words_in_any_language

# These may stand between the name and a number that follows it, or between a number and the name.
_AFTER_NAME = frozenset(":=|-+−~≈([→>")
_BEFORE_NAME = frozenset("|)]k+")
_MOST_SIGNS = 3
_LONGEST_ABBREVIATION = 3
_MOST_WORDS = 2  # A label may go on for this many words before its colon, as in “XP this session: 50”.


@cache
def xp_names(own_name: str) -> frozenset[tuple[str, ...]]:
    """Returns the forms of each name of XP: the campaign's own, and the usual ones of every language."""
    return frozenset(forms for name in (own_name, *words_in_any_language("xp")) if (forms := forms_of(name)))


def may_mention_xp(text: str, vocabulary: Vocabulary = USUAL) -> bool:
    """Tells quickly whether a text holds a name of XP at all."""
    return bool(_any_name(vocabulary.xp_name).search(text))


def xp_lines(layout: Layout, vocabulary: Vocabulary = USUAL) -> list[int]:
    """Returns the index among the story's lines of each that mentions XP. A number in a column of XP does too."""
    found = {index for index, line in enumerate(layout.lines) if xp_numbers(line.text, vocabulary)}
    for table in layout.tables:
        columns = [column for column, header in enumerate(table.headers) if may_mention_xp(header, vocabulary)]
        for index in table.rows:
            cells = layout.lines[index].cells
            if any(re.search(r"\d", cells[column]) for column in columns if column < len(cells)):
                found.add(index)
    return sorted(found)


@cache
def _any_name(own_name: str) -> re.Pattern[str]:
    last_words = sorted({re.escape(forms[-1]) for forms in xp_names(own_name)})
    # Looking at the first letter before anything else makes the search three times as quick.
    first_letters = "".join(sorted({re.escape(forms[-1][0]) for forms in xp_names(own_name)}))
    return re.compile(rf"(?=[{first_letters}])(?<![^\W\d_])(?:{'|'.join(last_words)})(?![^\W\d_])", re.IGNORECASE)


def xp_numbers(text: str, vocabulary: Vocabulary = USUAL) -> list[tuple[int, ...]]:
    """Returns, for each name of XP in a line that has any beside it, the offsets of the numbers before and after it."""
    if not may_mention_xp(text, vocabulary):
        return []
    tokens = tokenise(text, vocabulary.language)
    found = []
    for start, end in _names_among(tokens, vocabulary):
        before = tokens[max(start - _MOST_SIGNS, 0) : start]
        if end - start == 1 and _is_abbreviation(tokens[start]) and before and before[-1].form.isalpha():
            before.pop()  # One word may stand between, as in “40 quest XP”.
        after = tokens[end : end + _MOST_WORDS + _MOST_SIGNS + 1]
        nearest = (_past_signs(before[::-1], _BEFORE_NAME), _past_signs(_past_label(after), _AFTER_NAME))
        if offsets := tuple(token.start for token in nearest if token and token.is_numeric):
            found.append(offsets)
    return found


def _names_among(tokens: list[Token], vocabulary: Vocabulary) -> Iterator[tuple[int, int]]:
    forms = tuple(token.form for token in tokens)
    for name in xp_names(vocabulary.xp_name):
        for start, form in enumerate(forms):
            if form == name[0] and forms[start : start + len(name)] == name:
                yield start, start + len(name)


def _is_abbreviation(name: Token) -> bool:
    return len(name.form) <= _LONGEST_ABBREVIATION


def _past_label(tokens: list[Token]) -> list[Token]:
    """Returns the tokens from the end of the label that the name is part of."""
    for index, token in enumerate(tokens[: _MOST_WORDS + 1]):
        if token.form in (":", "=", "|"):
            return tokens[index:]
        if not token.form.isalpha():
            break
    return tokens


def _past_signs(tokens: list[Token], signs: frozenset[str]) -> Token | None:
    return next((token for token in tokens if token.form not in signs), None)
