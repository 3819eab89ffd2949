"""Finds the phrases of `words.toml` among a line's words."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from journal.notes.habits.tokens import forms_of
from journal.notes.habits.vocabulary import words_in

Forms = tuple[str, ...]


class Span(NamedTuple):
    start: int  # This is the index of its first word.
    end: int  # This is the index of the word after its last.


class Phrases:
    """Finds any of some phrases among a line's words."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[Forms]] = {}
        for forms in sorted({forms_of(text) for text in texts} - {()}, key=len, reverse=True):
            self._by_first_word.setdefault(forms[0], []).append(forms)

    def end_at(self, forms: Sequence[str], start: int) -> int | None:
        """Returns the end of the longest phrase that starts at this word, if one does."""
        for phrase in self._by_first_word.get(forms[start], ()) if start < len(forms) else ():
            if tuple(forms[start : start + len(phrase)]) == phrase:
                return start + len(phrase)
        return None

    def spans(self, forms: Sequence[str]) -> list[Span]:
        """Returns where the phrases stand, without overlaps."""
        found: list[Span] = []
        for start in range(len(forms)):
            if (not found or start >= found[-1].end) and (end := self.end_at(forms, start)):
                found.append(Span(start, end))
        return found

    def are_in(self, forms: Sequence[str]) -> bool:
        return bool(self.spans(forms))

    def cover(self, forms: Sequence[str]) -> bool:
        """Tells whether these words are one of the phrases and nothing else."""
        return self.end_at(forms, 0) == len(forms)


@cache
def all_lists() -> dict[str, dict[str, list[str]]]:
    """Returns each language's lists, by its code and their names."""
    data = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
    return {
        code: {name: [phrase.strip() for phrase in text.split(",")] for name, text in lists.items()}
        for code, lists in data.items()
    }


def own_list(language: str, name: str) -> list[str]:
    """Returns a language's list of that name. A language that is not shipped gets the English one."""
    lists = all_lists()
    return lists.get(re.split("[-_]", language.lower())[0], lists["en"])[name]


@cache
def phrases(language: str, name: str) -> Phrases:
    """Returns a language's phrases of that name, together with the English ones."""
    if name == "totals":
        return Phrases(words_in(language, name))
    return Phrases([*own_list("en", name), *own_list(language, name)])


def words_of(name: str) -> Forms:
    """Returns the words of a key or a file's name: `playersPresent` and `players_present` have the same two."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return tuple(form for form in forms_of(spaced) if form.isalpha() or form == "#")
