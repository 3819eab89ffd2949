"""Implements the functions that take a regular expression. Python cannot stop a slow match, so it is refused first."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from journal.queries.limits import Budget, CannotRun, OverLimit, check_text_length
from journal.regexes import compile_regex, outline, repeats_a_choice

_REPEAT = re.compile(r"[*+]\??|\{\d*,\d*\}\??")
_GROUP_IN_REPLACEMENT = re.compile(r"\$([1-9&$])")
_TRIES_PER_STEP = 2_000


class _Pattern(NamedTuple):
    compiled: re.Pattern[str]
    repeats: int  # Each of them can end anywhere in the text.
    choices: int  # Its ? and | can be taken together in this many ways.


def _too_slow() -> OverLimit:
    return OverLimit("work for a regular expression", "Use fewer * and +, and put none after a closing bracket.")


@lru_cache(maxsize=256)
def _compile(pattern: str) -> _Pattern:
    if re.search(r"\\[1-9]|\(\?P=|\{\d{4}", pattern) or repeats_a_choice(pattern):
        raise _too_slow()
    signs, repeats = _REPEAT.subn("", outline(pattern))
    alternatives = math.prod(part.count("|") + 1 for part in re.split(r"[()]", signs))
    compiled = compile_regex(re.sub(r"\(\?<(?=\w)", "(?P<", pattern))  # JavaScript names a group without the P.
    if not compiled:
        raise CannotRun("a regular expression in it cannot be read", "Check its brackets and backslashes.")
    return _Pattern(compiled, repeats, alternatives * 2 ** signs.count("?"))


def _paid_for(pattern: str, text: str, budget: Budget) -> re.Pattern[str]:
    """Returns the compiled pattern, after spending steps for the most that it could try on this text."""
    compiled, repeats, choices = _compile(pattern)
    tries = choices * math.comb(len(text) + repeats + 1, repeats + 1)
    try:
        budget.spend(tries // _TRIES_PER_STEP)
    except OverLimit:
        raise _too_slow() from None
    return compiled


def regextest(budget: Budget, pattern: str, text: str) -> bool:
    return bool(_paid_for(pattern, text, budget).search(text))


def regexmatch(budget: Budget, pattern: str, text: str) -> bool:
    return bool(_paid_for(pattern, text, budget).fullmatch(text))


def regexreplace(budget: Budget, text: str, pattern: str, replacement: str) -> str:
    added = 0

    def filled(match: re.Match[str]) -> str:
        nonlocal added
        new = _GROUP_IN_REPLACEMENT.sub(lambda mark: _group(match, mark[1]), replacement)
        added += len(new)
        check_text_length(added)
        return new

    check_text_length(replacement.count("$") * len(text))
    return _paid_for(pattern, text, budget).sub(filled, text)


def _group(match: re.Match[str], mark: str) -> str:
    """Returns what `$1`, `$&` or `$$` stands for."""
    if mark == "$":
        return "$"
    number = 0 if mark == "&" else int(mark)
    if number > match.re.groups:
        return f"${mark}"
    return match[number] or ""


def split(budget: Budget, text: str, pattern: str, limit: float | None = None) -> list[str]:
    parts = _paid_for(pattern, text, budget).split(text) if pattern else list(text)
    return [part or "" for part in parts[: None if limit is None else int(limit)]]
