"""Fills a story's slots, which gives its HTML for one page."""

from collections.abc import Callable, Iterable
from html import escape
from typing import NamedTuple

from journal.prose.markup import attributes_html, escape_html
from journal.prose.story import Attributes, EmbedSlot, EventsSlot, IdSlot, LinkSlot, Marker, Part
from journal.site.embeds import LinkedStory, Target
from journal.site.views import Picture
from journal.source.files import name_of

_COLUMN_WIDTH = "(min-width: 46rem) 42rem, 100vw"


def no_events(number: int) -> str:
    return ""


def _indexes_to_show(story: LinkedStory) -> Iterable[int]:
    indexes = range(story.anchor.start, story.anchor.end)
    if not story.left_out:
        return indexes
    left_out = {index for start, end in story.left_out for index in range(start, end)}
    return [index for index in indexes if index not in left_out]


class StoryWriter(NamedTuple):
    """Writes stories as one page shows them."""

    root: str  # This leads from the page to the site's root.
    page: str  # This is the page's own address.
    word: Callable[[str], str]  # This returns one of the theme's words.
    events: Callable[[int], str] = no_events  # This returns the HTML of the block of events with that number.
    # This returns the HTML of a picture with pins, from its `img` and the address that it links to. A feed has no pins.
    map: Callable[[Picture, str, str], str] | None = None

    def html(self, story: LinkedStory) -> str:
        html = self._html(story, is_own=story.url == self.page)
        # A note or a map that interrupts a paragraph may leave nothing of it, or only the break after its line.
        return html.replace("</div><p><br />\n", "</div><p>").replace("<p></p>", "")

    def _html(self, story: LinkedStory, is_own: bool) -> str:
        """Returns a story's HTML. Only the page's own story has events and ids, since another's ids would clash."""
        parts = story.prose.open().parts
        html = []
        link_ends = []
        for index in _indexes_to_show(story):
            part = parts[index]
            if isinstance(part, str):
                html.append(part)
            elif self._is_link_around_a_map(story, parts, index):
                link_ends.append("")
            elif isinstance(part, LinkSlot):
                start, end = self._link(part, story.targets[index if part.same_as is None else part.same_as], is_own)
                html.append(start)
                link_ends.append(end)
            elif part is Marker.LINK_END:
                html.append(link_ends.pop())
            elif isinstance(part, Marker):
                html.append(self._marker(part, story.targets.get(index)))
            elif isinstance(part, EmbedSlot):
                html.append(self._embed_at(part, story, parts, index))
            elif is_own:
                html.append(self._own_slot(part))
        if story.anchor.tag == "li":
            return f"<ul>{''.join(html)}</ul>"
        return "".join(html)

    def _marker(self, marker: Marker, result: Target | Picture | LinkedStory | None) -> str:
        if marker is Marker.TASK_LABEL:
            return f' aria-label="{escape(self.word("task"))}"'
        if marker is Marker.NAME_HEADER:
            return escape(self.word("note-name"))
        if not isinstance(result, LinkedStory):
            return ""
        html = self._html(result, is_own=False)
        if result.next_page:
            html += f"<p>{self._link_start(result.next_page)}{escape(self.word('show-more'))}</a></p>\n"
        return html

    def _own_slot(self, slot: IdSlot | EventsSlot) -> str:
        if isinstance(slot, IdSlot):
            return attributes_html({"id": slot.name})
        return self.events(slot.number)

    def _address(self, url: str) -> str:
        """Returns the address by which this page reaches a place in the site."""
        page, mark, anchor = url.partition("#")
        return f"#{anchor}" if mark and page == self.page else self.root + url

    def _link_start(self, url: str) -> str:
        return f'<a href="{escape_html(self._address(url))}">'

    def _link(self, slot: LinkSlot, target: Target | Picture | LinkedStory, is_own: bool) -> tuple[str, str]:
        """Returns the HTML before and after a link's label. A dead link keeps only its label."""
        if not isinstance(target, Target) or not target.url:
            return "", ""
        attributes = slot.attributes | {"href": self._address(target.url)}
        if target.kind == "tag":
            attributes["class"] = "tag"
        if not is_own:
            attributes.pop("id", None)
        return f"<a{attributes_html(attributes)}>", f"{escape_html(target.label_ending)}</a>"

    def _embed_at(self, slot: EmbedSlot, story: LinkedStory, parts: list[Part], index: int) -> str:
        if html := self._map(slot, story, parts, index):
            return html
        if index == story.portrait and not slot.in_link:
            return ""
        return self._embed(slot, story.targets[index])

    def _embed(self, slot: EmbedSlot, target: Target | Picture | LinkedStory) -> str:
        if isinstance(target, LinkedStory):
            # A note is a block, so it interrupts the paragraph that it stands in, or takes its place.
            box = self._embedded_note(target)
            return f"</p>{box}<p>" if slot.paragraph == "shared" else box
        if isinstance(target, Picture):
            html = self._picture(slot, target)
        elif target.kind == "audio":
            html = f'<audio controls preload="none" src="{escape_html(self._address(target.url))}"></audio>'
        elif target.kind == "video":
            html = f'<video controls preload="metadata" src="{escape_html(self._address(target.url))}"></video>'
        else:
            html = self._link_for_embed(slot, target)
        return f"<p>{html}</p>" if slot.paragraph == "alone" else html

    def _has_pins(self, story: LinkedStory, index: int) -> bool:
        target = story.targets.get(index)
        return self.map is not None and isinstance(target, Picture) and bool(target.pins)

    def _is_link_around_a_map(self, story: LinkedStory, parts: list[Part], index: int) -> bool:
        """Tells whether a link holds just a map. Links cannot nest, so then the map's picture takes its address."""
        if not isinstance(parts[index], LinkSlot) or not self._has_pins(story, index + 1):
            return False
        return parts[index + 2] is Marker.LINK_END

    def _map(self, slot: EmbedSlot, story: LinkedStory, parts: list[Part], index: int) -> str:
        """Returns a picture with its pins, or nothing if it has none or they cannot be shown here."""
        picture = story.targets[index]
        if not (self.map and isinstance(picture, Picture) and picture.pins):
            return ""
        url = picture.url
        if slot.in_link:
            if not self._is_link_around_a_map(story, parts, index - 1):
                return ""
            link = story.targets[index - 1]
            url = link.url or url
        # A map takes the column's width, whatever width was typed.
        typed = {name: value for name, value in slot.attributes.items() if name in ("alt", "title")}
        image = f'<img{attributes_html(self._picture_attributes(typed, picture))} loading="lazy" decoding="async">'
        html = self.map(picture, image, self._address(url))
        return f"</p>{html}<p>" if slot.paragraph == "shared" else html

    def _embedded_note(self, story: LinkedStory) -> str:
        source = f'<p class="embed-source">{self._link_start(story.url)}{escape(story.title)}</a></p>'
        return f'<div class="embed">{self._html(story, is_own=False)}{source}</div>'

    def _link_for_embed(self, slot: EmbedSlot, target: Target) -> str:
        """Returns the label of something that cannot be shown in place, as a link if it can be one."""
        label = slot.attributes.get("alt", "") + target.label_ending
        if not target.url or slot.in_link:
            return escape_html(label)
        return f"{self._link_start(target.url)}{escape_html(label or target.url)}</a>"

    def _picture(self, slot: EmbedSlot, picture: Picture) -> str:
        """Returns a picture that links to itself at full size, unless it stands in a link already."""
        attributes = self._picture_attributes(slot.attributes, picture)
        image = f'<img{attributes_html(attributes)} loading="lazy" decoding="async">'
        if slot.in_link:
            return image
        link = {"class": "picture", "href": self._address(picture.url)}
        if not attributes["alt"]:
            link["aria-label"] = name_of(picture.url)
        return f"<a{attributes_html(link)}>{image}</a>"

    def _picture_attributes(self, typed: Attributes, picture: Picture) -> Attributes:
        typed_width = typed.get("width", "")
        width = int(typed_width) if typed_width.isdecimal() and len(typed_width) < 6 else picture.width
        attributes = {"alt": typed.get("alt", ""), "src": self._address(picture.url)}
        if picture.sizes:
            _, narrowest = picture.sizes[0]
            widest_url, _ = picture.sizes[-1]
            attributes["src"] = self._address(widest_url)
            attributes["srcset"] = ", ".join(f"{self._address(url)} {size}w" for url, size in picture.sizes)
            attributes["sizes"] = f"{width}px" if width < narrowest else _COLUMN_WIDTH
        if width:
            attributes["width"] = str(width)
        if picture.width:
            attributes["height"] = str(max(width * picture.height // picture.width, 1))
        return attributes | {name: typed[name] for name in ("title", "align") if name in typed}
