"""Matches patterns on a line.

A pattern is a series of fixed runs, of words and numbers, with a blank for text between each two. Each run is taken at
the first place where it fits, and no choice is ever taken back, so the cost is linear in the line.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from journal.notes.habits.habits import Blank, Part, Pattern
from journal.notes.habits.patterns import BRACKETS, is_for_text
from journal.notes.habits.tokens import MINUS_SIGNS, Token, tokenise

_EDGES = " \t\xa0-–—,;:.|#"  # These are trimmed from the ends of a blank's text.
_LIST_SEPARATORS = (",", ";", "/", "|", "·", "&", "and")
_MAY_BE_EMPTY = ("", "note", "party", "absent")


class Found(NamedTuple):
    """Holds the text that filled a blank."""

    text: str  # A number is in plain digits.
    start: int  # This is its offset in the line's text.


class Match(NamedTuple):
    pattern: Pattern
    start: int  # The start and the end are offsets in the line's text.
    end: int
    blanks: dict[str, Found]  # The keys are the blanks' names. A blank that took no text is left out.


class _Step(NamedTuple):
    """Pairs a blank for text with the fixed run after it. The first step may lack the blank, and the last the run."""

    blank: Blank | None
    run: tuple[Part, ...]


def match_line(patterns: Sequence[Pattern], text: str, language: str = "en") -> list[Match]:
    """Returns the matches in one line, in the order written. Earlier patterns take their text first."""
    possible = possible_patterns(patterns, text)
    if not possible:
        return []
    tokens = tokenise(text, language)
    matches: list[Match] = []
    stretches = [tokens]
    for pattern in possible:
        left_over = []
        for stretch in stretches:
            done = 0
            for first, end, blanks in _Search(pattern, stretch, text).all_matches():
                matches.append(Match(pattern, stretch[first].start, stretch[end - 1].end, blanks))
                left_over.append(stretch[done:first])
                done = end
            left_over.append(stretch[done:])
        stretches = [stretch for stretch in left_over if stretch]
    return sorted(matches, key=lambda match: match.start)


def possible_patterns(patterns: Sequence[Pattern], text: str) -> list[Pattern]:
    """Returns the patterns whose longest word is in a text. That passes over most texts quickly."""
    folded = unicodedata.normalize("NFC", text).casefold()
    return [pattern for pattern in patterns if _longest_word(pattern) in folded]


@lru_cache(maxsize=1024)
def _longest_word(pattern: Pattern) -> str:
    return max((part for part in pattern.parts if isinstance(part, str) and part.isalpha()), key=len, default="")


@lru_cache(maxsize=1024)
def _steps(pattern: Pattern) -> list[_Step]:
    steps = [_Step(None, ())]
    for part in pattern.parts:
        if isinstance(part, Blank) and is_for_text(part):
            steps.append(_Step(part, ()))
        else:
            steps[-1] = steps[-1]._replace(run=(*steps[-1].run, part))
    return [step for step in steps if step.blank or step.run]


def _without_label(pattern: Pattern) -> Pattern:
    first_blank = next(index for index, part in enumerate(pattern.parts) if isinstance(part, Blank))
    return pattern._replace(parts=pattern.parts[first_blank:])


class _Search:
    """Looks for one pattern in a stretch of tokens that no earlier pattern has taken."""

    def __init__(self, pattern: Pattern, tokens: list[Token], text: str) -> None:
        self._steps = _steps(pattern)
        self._item_steps = _steps(_without_label(pattern)) if pattern.is_list else []
        self._tokens = tokens
        self._text = text
        self._position = 0  # It only ever moves forwards.
        self._blanks: dict[str, Found] = {}

    def all_matches(self) -> Iterator[tuple[int, int, dict[str, Found]]]:
        """Yields the first token of each match, the token after it, and what its blanks took."""
        while self._position < len(self._tokens):
            self._blanks = {}
            first = self._match_steps(self._steps)
            while first is not None:
                yield first, self._position, self._blanks
                first = self._match_next_item() if self._item_steps else None

    def _match_next_item(self) -> int | None:
        """Moves past the next separator outside brackets, and then matches a further item of a list."""
        depth = 0
        while self._position < len(self._tokens):
            form = self._tokens[self._position].form
            self._position += 1
            if form in BRACKETS:
                depth += 1
            elif form in BRACKETS.values():
                depth -= 1
            elif form == "." and depth <= 0:
                break
            elif form in _LIST_SEPARATORS and depth <= 0:
                self._blanks = {}
                return self._match_steps(self._item_steps)
        return None

    def _match_steps(self, steps: list[_Step]) -> int | None:
        """Moves past the next match and returns its first token, or else moves past the place where it fails."""
        first = self._position
        for index, step in enumerate(steps):
            start = self._position
            run_start = self._move_past(step)
            if run_start is None:
                return None
            if step.blank and not self._take_text(step.blank, start, run_start):
                return None
            if index == 0 and not step.blank:
                first = run_start
        return first

    def _move_past(self, step: _Step) -> int | None:
        """Moves past the next place where a step's run fits, and returns where that starts."""
        if not step.run:
            self._position = len(self._tokens)
            return self._position
        # Inside the pattern's own brackets, the text may hold a pair of brackets, but may not close the outer one.
        counts_brackets = bool(step.blank and step.blank.in_brackets)
        depth = 0
        for start in range(self._position, len(self._tokens)):
            if depth == 0 and (end := self._fit(step.run, start)):
                self._position = end
                return start
            form = self._tokens[start].form
            if counts_brackets and form in BRACKETS:
                depth += 1
            elif counts_brackets and form in BRACKETS.values():
                depth -= 1
            if depth < 0:
                self._position = start + 1
                return None
        self._position = len(self._tokens)
        return None

    def _fit(self, run: tuple[Part, ...], position: int) -> int | None:
        """Returns the token after a run that starts at this position, if it fits there."""
        numbers = {}
        for index, part in enumerate(run):
            if position == len(self._tokens):
                return None
            token = self._tokens[position]
            if isinstance(part, Blank):
                if token.is_sign and position + 1 < len(self._tokens):
                    position += 1
                digits = self._tokens[position]
                runs_on = (digits.tied_before and index == 0) or (digits.tied_after and index == len(run) - 1)
                if digits.number is None or runs_on:
                    return None
                amount = -digits.number if token.form in MINUS_SIGNS else digits.number
                numbers[part.name] = Found(f"{amount} {part.coin}".strip(), token.start)
            elif token.form != part:
                return None
            position += 1
        self._blanks |= numbers
        return position

    def _take_text(self, blank: Blank, first: int, end: int) -> bool:
        """Gives a blank these tokens, and tells whether they will do."""
        if first == end:
            return blank.name in _MAY_BE_EMPTY
        start = self._tokens[first].start
        typed = self._text[start : self._tokens[end - 1].end]
        text = typed.rstrip(_EDGES) if self._tokens[first].is_sign else typed.strip(_EDGES)
        if text and blank.name:
            self._blanks[blank.name] = Found(text.replace("`", ""), start + typed.find(text))
        return bool(text) or blank.name in _MAY_BE_EMPTY
