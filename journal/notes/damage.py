"""Recognises a file that another program has left in a state in which its keys and events would be misread."""

import re

from journal.lazy_regex import LazyRegex
from journal.problems import Invalid, Position

_MERGE_MARKER = LazyRegex(r"^(?:<{7}|>{7})(?: \S.*)?$", re.MULTILINE, needs=("<<<<<<<", ">>>>>>>"))
# Google Docs and other visual editors put a backslash before each sign that Markdown would act on.
_ESCAPED_DASHES = LazyRegex(r"\s*\\-\\?-\\?-[ \\]*\n\s*[\w\\-]+:", needs=("\\-",))


def find_damage(text: str) -> Invalid | None:
    """Returns what is wrong with a file as a whole, if anything is."""
    if text.startswith("{\\rtf"):
        hint = "In TextEdit choose Format, then Make Plain Text. In other editors, save it as plain text."
        return Invalid(Position(), "this file is saved as rich text (RTF), and not as plain text", hint)
    if _ESCAPED_DASHES.match(text):
        hint = "Open it in a plain text editor, and remove the backslashes that were added to the lines at its top."
        return Invalid(Position(), "an editor has put backslashes in this front matter, so it is not read", hint)
    return _merge_marker(text)


def _merge_marker(text: str) -> Invalid | None:
    marker = _MERGE_MARKER.search(text)
    if not marker or (" " not in marker[0] and "\n=======\n" not in text):
        return None
    return Invalid(
        Position(text.count("\n", 0, marker.start()) + 1),
        "git left two versions here, from a merge that was not finished",
        "Keep the right version. Delete the other, and the lines that start with <<<<<<<, ======= and >>>>>>>.",
    )
