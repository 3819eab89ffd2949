"""Defines a note's facts as plain data: the values that queries may read, and those that its page shows."""

from typing import NamedTuple

from journal.prose.story import Anchor, Link, Prose


class Snippet(NamedTuple):
    """Holds a fact's value or a query's result, as prose."""

    prose: Prose
    anchor: Anchor  # It spans all the parts.
    links: tuple[Link, ...]
    further: tuple["Snippet", ...] = ()  # These hold the rest of a long result, a page at a time.


class Facts(NamedTuple):
    """Holds a note's facts. None comes from a key in front matter that is not under `show`."""

    # These are the shown keys and the inline fields, with their links not yet followed.
    values: dict[str, object]
    targets: tuple[str, ...] = ()  # These are the targets of the links among the values.
    shown: tuple[tuple[str, Snippet], ...] = ()  # Each key is spelt and ordered as it is under `show`.
    mentions: tuple[Link, ...] = ()  # These links are in shown front matter. The story has those of inline fields.
    text: str = ""  # Search needs the shown values as plain text.


NO_FACTS = Facts({})
# These hold the GM's remarks, secret events and passwords.
NEVER_SHOWN = frozenset({"events", "start", "gm", "password"})
