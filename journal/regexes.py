"""Checks the regular expressions that a GM wrote before they are used, since Python cannot stop a slow match."""

import re
import warnings

from journal.lazy_regex import LazyRegex

_ESCAPE_OR_CLASS = LazyRegex(r"\\.|\[(?:\\.|[^\]\\])*\]", re.DOTALL)
_GROUP_START = LazyRegex(r"\(\?(?:[:=!]|<[=!]|P?<\w+>)")
_PLAIN_GROUP = LazyRegex(r"\([^()|?*+{]+\)")
_REPEATED_GROUP = LazyRegex(r"\)[*+{]")


def outline(pattern: str) -> str:
    """Returns a pattern with an x for each escape, each class and each group of plain letters."""
    signs = _GROUP_START.sub("(", _ESCAPE_OR_CLASS.sub("x", pattern))
    return _PLAIN_GROUP.sub("x", signs)


def repeats_a_choice(pattern: str) -> bool:
    """Tells whether a pattern repeats a group that can match in several ways, as (a*)* does. That can take hours."""
    return bool(_REPEATED_GROUP.search(outline(pattern)))


def compile_regex(pattern: str) -> re.Pattern[str] | None:
    """Returns the compiled pattern, or None if it cannot be read."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return re.compile(pattern)
    except (re.error, ValueError, RecursionError, OverflowError):
        return None
