"""Reads the flags with which Hugo, Quartz, Obsidian's plugins and Logseq hide a note or mark it for publishing."""

import re

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.flags import Secrecy
from journal.problems import Invalid
from journal.source.tools.hugo_pages import DATE_KEYS, unrendered_by
from journal.source.tools.obsidian import DRAWING
from journal.yaml.values import Fields, Scalar, Value, flag_in, is_blank

# Logseq keeps a page's properties in its first lines, as `key:: value`, and sometimes in a first bullet.
LOGSEQ_PROPERTIES = LazyRegex(r"\s*(?:- +)?(?:[ \t]*[\w.?-]+::[^\n]*(?:\n|\Z))+", needs=("::",))
_LOGSEQ_PUBLIC = LazyRegex(r"^[ \t-]*public:: *(true|false)\b", re.IGNORECASE | re.MULTILINE)


def with_tool_flags(own: Secrecy, fields: Fields, story: str, uses_hugo: bool) -> Secrecy:
    """Returns what our own flags say of a note, together with what other tools' flags say."""
    values = {key.text.lower(): value for key, value in fields.pairs}
    marks = {"share: ": flag_in(values["share"]) if "share" in values else None, "public:: ": _logseq_public(story)}
    reasons = [f"it has {key}false" for key, flag in marks.items() if flag is False]
    if flag := unrendered_by({key: _plain(values[key]) for key in ("headless", "build", "_build") if key in values}):
        reasons.append(f"it has {flag}")
    if not is_blank(values.get("password")):
        reasons.append("it has a password")
    if "excalidraw-plugin" in values:
        reasons.append(DRAWING)
    # To Hugo `pubDate` is another name for `publishDate`, but to Astro it is just a post's date.
    date_keys = [key for key in DATE_KEYS if uses_hugo or key != "pubdate"]
    doubts = [_dated(key) for key, value in fields.pairs if key.text.lower() in date_keys and not is_blank(value)]
    reason = own.reason or next(iter(reasons), "")
    return Secrecy(reason, own.marked or any(marks.values()), [*own.doubts, *doubts])


def _logseq_public(story: str) -> bool | None:
    properties = LOGSEQ_PROPERTIES.match(story)
    flags = [flag.lower() for flag in _LOGSEQ_PUBLIC.findall(properties[0])] if properties else []
    if not flags:
        return None
    return "false" not in flags


def _plain(value: Value) -> object:
    if isinstance(value, Fields):
        return {key.text: _plain(item) for key, item in value.pairs}
    return value.text if isinstance(value, Scalar) else None


def _dated(key: Scalar) -> Invalid:
    message = f"“{key.text}” makes Hugo hide this note on some days, and a build does not know today's date"
    return Invalid(key, message, "To show the note, delete this line. To hide it, write draft: true instead.")
