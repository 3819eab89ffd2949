"""Defines a story as plain data.

`Prose` is its HTML, as fragments between slots. A slot stands for whatever depends on the rest of the campaign or on
the page that shows the story, and `site/story_html.py` fills it. `Story` is the little that other notes need to know.
"""

from enum import Enum
from typing import Literal, NamedTuple

from journal.cache.tuples import quick_to_pickle

WHOLE = ""  # This is the anchor of the whole story.
LEAD = "^lead"  # This is the anchor of its first few paragraphs.
HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})

Attributes = dict[str, str]  # Their values are not escaped.
LinkKind = Literal["link", "embed", "tag"]


def block_anchor(name: str) -> str:
    """Returns the anchor of the block that the GM has named `^name`."""
    return f"block-{name.lower()}"


@quick_to_pickle
class LinkSlot(NamedTuple):
    """Stands for the start of a link to a note, a file or a tag. Its label follows, as far as `Marker.LINK_END`."""

    attributes: Attributes
    same_as: int | None = None  # In a long result, this is the index of an earlier slot with the same `Link`.


class EmbedSlot(NamedTuple):
    """Stands for a picture, a sound or another note, shown in place."""

    attributes: Attributes
    in_link: bool
    # Where it is "alone", it is all that its paragraph holds, and the fragments around it lack that paragraph's tags.
    paragraph: Literal["none", "shared", "alone"]


class EventsSlot(NamedTuple):
    """Stands for a block of events. The story's first is number 1."""

    number: int


class IdSlot(NamedTuple):
    """Stands for the `id` attribute of an element, which only the story's own page may have."""

    name: str


class Marker(Enum):
    """Lists the slots that hold no data."""

    LINK_END = "link end"
    TASK_LABEL = "task label"  # This stands for the attribute that names a checkbox, in the theme's words.
    QUERY = "query"  # This stands for the result of one of the story's queries.
    NAME_HEADER = "name header"  # This stands for the header of a result's column of notes, in the theme's words.


Slot = LinkSlot | EmbedSlot | EventsSlot | IdSlot | Marker
Part = str | Slot


class Prose(NamedTuple):
    parts: list[Part]
    text: str  # This is the same story as plain text, for search.


@quick_to_pickle
class Link(NamedTuple):
    """Says what a `LinkSlot` or an `EmbedSlot` asks for."""

    kind: LinkKind
    target: str
    fragment: str  # This is what follows the #.
    wants_heading: bool  # It has no label of its own, so the heading that it leads to joins its label, if public.
    part: int  # This is the index of its slot among the parts.
    line: int
    column: int
    quote: str  # This is the sentence around it.


@quick_to_pickle
class Anchor(NamedTuple):
    """Describes a run of parts that can be linked to or embedded: a heading's section, or an element with an id."""

    start: int
    end: int
    size: int  # It makes roughly this many characters of HTML.
    tag: str = ""  # It starts with this element.
    heading: str = ""  # These are the heading's words, if it is a section.


class QueryBlock(NamedTuple):
    text: str
    is_script: bool  # It is in JavaScript, which is never run.
    part: int  # This is the index of its slot among the parts.
    line: int


Run = tuple[int, int]  # A run is the start and end of some parts.


class Story(NamedTuple):
    links: tuple[Link, ...]
    anchors: dict[str, Anchor]  # The keys are their ids, in the order in which they start.
    opening: str  # These are its first words, for lists and previews.
    queries: tuple[QueryBlock, ...] = ()
    only_queries: tuple[Run, ...] = ()  # These sections, boxes and list items hold nothing but queries.
