"""Puts off compiling a regular expression until a text needs it.

The program has hundreds, and compiling them all would take longer than the rest of a small build.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from journal.text import has_any


class LazyRegex:
    """Compiles a regular expression when it is first used.

    `needs` are signs, of which every match has at least one. A text with none of them is not searched at all.
    `tests/test_lazy_regex.py` proves for each pattern that it cannot match without them.
    """

    def __init__(self, pattern: str, flags: int = 0, *, needs: tuple[str, ...] = ()) -> None:
        self.pattern = pattern
        self.flags = flags
        self.needs = needs

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        """Returns the compiled pattern, which can also be tried on a part of a text."""
        return re.compile(self.pattern, self.flags)

    def may_match(self, text: str) -> bool:
        """Tells whether a text has a sign that a match needs."""
        return not self.needs or has_any(text, self.needs)

    def search(self, text: str) -> re.Match[str] | None:
        return self.compiled.search(text) if self.may_match(text) else None

    def match(self, text: str) -> re.Match[str] | None:
        return self.compiled.match(text) if self.may_match(text) else None

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self.compiled.fullmatch(text) if self.may_match(text) else None

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self.compiled.finditer(text) if self.may_match(text) else iter(())

    def findall(self, text: str) -> list[str]:
        """Returns each match, or its group if the pattern has one. For several groups, use `finditer`."""
        return self.compiled.findall(text) if self.may_match(text) else []

    def split(self, text: str) -> list[str]:
        return self.compiled.split(text) if self.may_match(text) else [text]

    def sub(self, replacement: str | Callable[[re.Match[str]], str], text: str, count: int = 0) -> str:
        return self.compiled.sub(replacement, text, count) if self.may_match(text) else text
