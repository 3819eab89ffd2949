"""Finds what is meant to hide something but has no clear end, so that its whole note must be withheld."""

import re

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.comments import find_comments
from journal.notes.secrets.cuts import event_spans
from journal.notes.secrets.signs import OwnWords, is_state, names_a_secret
from journal.problems import Invalid
from journal.source.mapped_text import MappedText

_FLAGS = re.MULTILINE | re.IGNORECASE
# This finds a line that opts in, if the dashes that end front matter follow within 30 lines of keys.
_STRAY_OPT_IN = LazyRegex(
    r"^(?:dg-)?publi(?:sh|c) *: *[\"']?(?:true|yes)\b.*\n(?:[\w -]+(?::.*)?\n){0,30}?[-–—]+ *$", _FLAGS
)
_STRAY_FLAGS = (
    LazyRegex(r"^[ \t]*+(?:secret|private|draft) *::? *[\"']?(?:true|yes)[\"']? *(?:#|$)", _FLAGS),
    LazyRegex(r"^[ \t]*+(?:dg-)?publi(?:sh|shed|c) *::? *[\"']?(?:false|no)[\"']? *(?:#|$)", _FLAGS),
    _STRAY_OPT_IN,
)
_VALUE_OF_A_FLAG = LazyRegex(r": *[\"']?(?:true|yes|false|no)", re.IGNORECASE, needs=(":",))
_STRAY_COMMENT_END = LazyRegex(r"\{%-?\s*endcomment\b|\{:/comment\}", re.IGNORECASE, needs=("{%", "{:"))
_STRAY_MARKERS = (
    LazyRegex(r"\[!(?!\[)([^\]\n]{1,80})\]", needs=("[!",)),  # This is a callout's marker that starts no quote.
    # This is a class in an attribute list.
    LazyRegex(r"\{:?[^{}\n]{0,60}?(?<!\w)\.([\w .-]{1,60})[^{}\n]{0,60}\}", needs=("{",)),
)
_STRAY_CLOSER = LazyRegex(r"\[/(\w+)\]", needs=("[/",))


def has_stray_mark(story: MappedText) -> bool:
    """Tells whether front matter that is out of its place has `publish: true`. That GM opts in too."""
    top = story.edited((comment.start, comment.end, "") for comment in find_comments(story.text) if comment.closed)
    return bool(_STRAY_OPT_IN.search(top.text))


def refuse_stray_flags(story: MappedText) -> None:
    """Raises `Invalid` at a flag that stands in the story. In a block of events, one belongs to its event."""
    # Each of the stray flags has such a value, which is far quicker to look for.
    if not _VALUE_OF_A_FLAG.search(story.text):
        return
    events = event_spans(story.text)
    for pattern in _STRAY_FLAGS:
        for flag in pattern.finditer(story.text):
            if not events.touches(flag.start(), flag.end()):
                raise Invalid(
                    story.position(flag.start()),
                    "this flag is outside the front matter, where it does nothing",
                    "Move it to the very top of the note, between two lines that hold only ---.",
                )


def refuse_stray_markers(story: MappedText, own: OwnWords) -> None:
    """Raises `Invalid` at a marker that is left once all the secrets with a clear end are cut."""
    found = list(_STRAY_COMMENT_END.finditer(story.text))
    found += [closer for closer in _STRAY_CLOSER.finditer(story.text) if is_state(closer[1], own)]
    for pattern in _STRAY_MARKERS:
        found += [marker for marker in pattern.finditer(story.text) if names_a_secret(marker[1], own)]
    if found:
        raise without_an_end(story, min(marker.start() for marker in found))


def without_an_end(story: MappedText, offset: int) -> Invalid:
    """Returns the failure for a likely secret of which the start or the end cannot be found."""
    return Invalid(
        story.position(offset),
        "this looks like a mark of secrecy, but it is not clear how much it hides",
        "Close it, or put the secret between %% and %%, in a > [!secret] callout or under a ## GM notes heading. "
        "If it is not a secret, reword it.",
    )
