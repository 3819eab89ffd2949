"""Builds a story's parts, links, anchors and plain text from its elements."""

from journal.prose.addresses import Destination, destination_of
from journal.prose.excerpts import sentence_at, shorten
from journal.prose.markup import attributes_html
from journal.prose.positions import LinkFinder
from journal.prose.story import (
    HEADING_TAGS,
    LEAD,
    WHOLE,
    Anchor,
    Attributes,
    EmbedSlot,
    EventsSlot,
    IdSlot,
    Link,
    LinkSlot,
    Marker,
    Part,
    Prose,
    Slot,
    Story,
)
from journal.source.mapped_text import MappedText
from journal.text import slug

_OPENING_LENGTH = 280
_OPENING_PARAGRAPHS = 6
_LEAD_LENGTH = 500
_SLOT_SIZE = 20  # A slot counts as this many characters in an anchor's size.


class _OpenAnchor:
    def __init__(self, name: str, tag: str, depth: int, start: int, size_before: int) -> None:
        self.name = name
        self.tag = tag
        self.depth = depth  # This counts the elements around it.
        self.start = start
        self.size_before = size_before
        self.heading: slice | None = None  # This is where its words are in the plain text.


class _OpenElement:
    def __init__(self, tag: str, text_start: int) -> None:
        self.tag = tag
        self.text_start = text_start
        self.anchor: _OpenAnchor | None = None
        self.is_slot = False


class StoryBuilder:
    """Keeps HTML as fragments, and leaves a slot for each thing that it cannot know."""

    def __init__(self, heading_ids: set[str]) -> None:
        self._heading_ids = heading_ids
        self._parts: list[Part] = []
        self._size = 0
        self._fragment: list[str] = []  # This is the HTML since the last part.
        self._texts: list[str] = []
        self._text_length = 0
        self._words: list[str] = []  # This is the text since the last tag.
        self._elements: list[_OpenElement] = []
        self._sections: list[_OpenAnchor] = []
        self._ended: list[tuple[_OpenAnchor, int, int]] = []  # Each anchor comes with its end and its size.
        self._lead: Anchor | None = None
        self._paragraphs: list[slice] = []  # These give the text of each paragraph outside boxes, lists and tables.
        self._links: list[tuple[Destination, int, int]] = []  # Each comes with its part and its offset in the text.

    def text(self, words: str, html: str) -> None:
        self._words.append(words)
        self._fragment.append(html)

    def open(self, tag: str, attributes: Attributes) -> None:
        self._end_words()
        element = _OpenElement(tag, self._text_length)
        if tag in HEADING_TAGS or "id" in attributes:
            element.anchor = self._start_anchor(tag, attributes)
        self._elements.append(element)
        if tag == "a" and "href" in attributes and (destination := destination_of(attributes["href"], "link")):
            element.is_slot = True
            self._add_link(destination, LinkSlot(attributes | {"href": ""}))
        elif tag == "div" and "data-events" in attributes:
            self._add_events(attributes["data-events"])
        elif tag == "table":
            # Wide things scroll by themselves, also by keyboard.
            self._add_tag('<div class="table-wrap" tabindex="0"><table', attributes, ">")
        elif tag == "pre":
            self._add_tag('<pre tabindex="0"', attributes, ">")
        else:
            self._add_tag(f"<{tag}", attributes, ">")

    def void(self, tag: str, attributes: Attributes, ending: str) -> None:
        self._end_words()
        address = attributes.get("src") if tag == "img" else None
        if address is not None and (destination := destination_of(address, "embed")):
            around = {element.tag for element in self._elements}
            slot = EmbedSlot(attributes | {"src": ""}, "a" in around, "shared" if "p" in around else "none")
            self._add_link(destination, slot)
        elif address and address.startswith("http"):
            self._add_tag('<img loading="lazy"', attributes, ending)
        elif tag == "input":
            self._fragment.append("<input")
            self._add_slot(Marker.TASK_LABEL)
            self._add_tag("", attributes, ending)
        else:
            self._add_tag(f"<{tag}", attributes, ending)

    def close(self, tag: str) -> None:
        self._end_words()
        depth = len(self._elements) - 1
        if self._sections and self._sections[-1].depth > depth:
            self._end_sections(depth + 1)
        element = self._elements.pop()
        self._add_closing_tag(element)
        if element.anchor and tag in HEADING_TAGS:
            element.anchor.heading = slice(element.text_start, self._text_length)
        elif element.anchor:
            self._end_anchor(element.anchor)
        if depth == 0 and tag == "p":
            self._paragraphs.append(slice(element.text_start, self._text_length))
        if depth == 0 and not self._lead and self._text_length > _LEAD_LENGTH and tag not in HEADING_TAGS:
            self._lead = Anchor(0, self._end_fragment(), self._size)

    def finish(self, source: MappedText) -> tuple[Story, Prose]:
        self._end_words()
        self._end_sections(0)
        text = "".join(self._texts)
        finder = LinkFinder(source)
        links = tuple(
            Link(*destination, part, *finder.find_next(destination.target), sentence_at(text, offset))
            for destination, part, offset in self._links
        )
        opening = " ".join(text[paragraph] for paragraph in self._paragraphs[:_OPENING_PARAGRAPHS])
        story = Story(links, self._anchors(text), shorten(opening, _OPENING_LENGTH))
        return story, Prose(self._parts, text.strip())

    def _end_words(self) -> None:
        """Adds the text since the last tag to the plain text, where only a line break between tags stays one."""
        if self._words:
            words = "".join(self._words)
            self._texts.append(words if words == "\n" else words.replace("\n", " "))
            self._text_length += len(words)
            self._words = []

    def _end_fragment(self) -> int:
        """Makes a part of the HTML since the last one, and returns the index that the next part will have."""
        if self._fragment:
            html = "".join(self._fragment)
            self._parts.append(html)
            self._size += len(html)
            self._fragment = []
        return len(self._parts)

    def _add_slot(self, slot: Slot) -> None:
        self._end_fragment()
        self._parts.append(slot)
        self._size += _SLOT_SIZE

    def _add_tag(self, start: str, attributes: Attributes, ending: str) -> None:
        if not attributes:
            self._fragment.append(start + ending)
            return
        self._fragment.append(start)
        for name, value in attributes.items():
            if name == "id":
                self._add_slot(IdSlot(value))
            else:
                self._fragment.append(attributes_html({name: value}))
        self._fragment.append(ending)

    def _add_closing_tag(self, element: _OpenElement) -> None:
        if element.is_slot:
            self._add_slot(Marker.LINK_END)
        elif element.tag == "table":
            self._fragment.append("</table></div>")
        elif not (element.tag == "p" and self._give_paragraph_to_embed()):
            self._fragment.append(f"</{element.tag}>")

    def _give_paragraph_to_embed(self) -> bool:
        """Takes away the `<p>` of a paragraph that holds only an embed, since a note must take its place."""
        if self._fragment or len(self._parts) < 2:
            return False
        before, last = self._parts[-2:]
        if not (isinstance(last, EmbedSlot) and isinstance(before, str) and before.endswith("<p>")):
            return False
        self._parts[-2:] = before.removesuffix("<p>"), last._replace(paragraph="alone")
        return True

    def _add_link(self, destination: Destination, slot: LinkSlot | EmbedSlot) -> None:
        self._links.append((destination, self._end_fragment(), self._text_length))
        self._add_slot(slot)
        # `[[#Heading]]` has no label but its heading, and a heading of this very story is known to be public.
        is_own_heading = not destination.target and slug(destination.fragment) in self._heading_ids
        if is_own_heading and destination.wants_heading and destination.kind == "link":
            self._words.append(destination.fragment)

    def _add_events(self, number: str) -> None:
        self._fragment.append("<div>")
        if number.isdecimal() and len(number) < 9:  # The GM's raw HTML can hold anything here.
            self._add_slot(EventsSlot(int(number)))

    def _start_anchor(self, tag: str, attributes: Attributes) -> _OpenAnchor:
        depth = len(self._elements)
        anchor = _OpenAnchor(attributes.get("id", ""), tag, depth, self._end_fragment(), self._size)
        if tag in HEADING_TAGS:
            self._end_sections(depth, tag)
            self._sections.append(anchor)
        return anchor

    def _end_sections(self, depth: int, heading_tag: str = "h1") -> None:
        """Ends the sections that stand at least so deep, and whose headings are no higher than the one given."""
        while self._sections and self._sections[-1].depth >= depth and self._sections[-1].tag >= heading_tag:
            self._end_anchor(self._sections.pop())

    def _end_anchor(self, anchor: _OpenAnchor) -> None:
        end = self._end_fragment()
        self._ended.append((anchor, end, self._size - anchor.size_before))

    def _anchors(self, text: str) -> dict[str, Anchor]:
        whole = Anchor(0, self._end_fragment(), self._size)
        anchors = {WHOLE: whole, LEAD: self._lead or whole}
        for anchor, end, size in sorted(self._ended, key=lambda ended: ended[0].start):
            heading = text[anchor.heading].strip() if anchor.heading else ""
            anchors.setdefault(anchor.name, Anchor(anchor.start, end, size, anchor.tag, heading))
        return anchors
