"""Reads a page's HTML into elements and words, each of which knows where it stands in that HTML."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html.parser import HTMLParser
from typing import NamedTuple

_VOID = frozenset({"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"})
# No mark can be put inside these, so each counts as one word.
_UNDIVIDED = frozenset({"svg", "img", "audio", "video", "select", "textarea", "title"})
_DEEPEST = 60  # An element this deep counts as one word too, so that no page is too deep to compare.
_INLINE = frozenset(
    {"a", "abbr", "b", "bdi", "cite", "code", "del", "em", "i", "ins", "kbd", "label", "mark", "q", "s", "small"}
    | {"span", "strong", "sub", "sup", "time", "u"}
)
_WITHOUT_CONTENT = frozenset({"script", "style", "br", "wbr", "link", "meta", "base"})
_MARK_CLASSES = frozenset({"gm-secret", "gm-mark", "gm-view"})
# A word is an entity, or letters and digits with any signs inside them as in 1,200, or one other sign.
_WORD = re.compile(r"&#?\w+;|\w+(?:[,.'’]\w+)*|\S")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    run: int  # Words with no tag between them share this number.


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    start: int
    inside_start: int  # Its opening tag ends here.
    link: str = ""  # This says where it leads, in a form that can be compared between pages.
    source: str = ""  # It keeps its whole HTML only if it counts as one word.
    children: list["Element | Word"] = field(default_factory=list)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def is_marked(self) -> bool:
        """Tells whether the story or the theme has marked it as the GM's already."""
        return not _MARK_CLASSES.isdisjoint(self.classes)

    @property
    def is_inline(self) -> bool:
        return self.tag in _INLINE

    @cached_property
    def unmarked(self) -> list["Element | Word"]:
        """Returns the children that show something and have no mark."""
        return [
            child
            for child in self.children
            if isinstance(child, Word) or not (child.is_marked or child.tag in _WITHOUT_CONTENT)
        ]

    @cached_property
    def items(self) -> list["Element | Word"]:
        """Returns its words and blocks. Inline elements are opened, so that a word is the same in a link or not."""
        items: list[Element | Word] = []
        for child in self.unmarked:
            if isinstance(child, Element) and child.is_inline and child.children:
                items += child.items
            else:
                items.append(child)
        return items

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Returns all that it shows without a mark, at any depth."""
        if self.source:
            return (self.source,)
        if self.is_inline and not self.children:
            return (f"<{self.tag} {self.link}>",)
        words: list[str] = []
        for item in self.items:
            words += [item.text] if isinstance(item, Word) else item.words
        return tuple(words)

    @cached_property
    def first_link(self) -> str:
        return next((element.link for element in self.walk() if element.link), "")

    def walk(self) -> Iterator["Element"]:
        """Yields itself and each element in it that has no mark."""
        yield self
        for child in self.unmarked:
            if isinstance(child, Element):
                yield from child.walk()

    def find(self, tag: str) -> "Element | None":
        return next((element for element in self.walk() if element.tag == tag), None)


def read_page(html: str, link_of: Callable[[str], str]) -> Element:
    """Returns an element that holds the whole page. `link_of` gives the `link` for an `href`."""
    reader = _Reader(html, link_of)
    reader.feed(html)
    reader.close()
    reader.take_words(len(html))
    return reader.root


class _Reader(HTMLParser):
    def __init__(self, html: str, link_of: Callable[[str], str]) -> None:
        super().__init__()
        self.root = Element("", {}, 0, 0)
        self._html = html
        self._link_of = link_of
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", html))]
        self._open = [self.root]
        self._done = 0

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def take_words(self, end: int) -> None:
        """Adds the words since the last tag to the element that is open."""
        found = _WORD.finditer(self._html, self._done, end)
        self._open[-1].children += [Word(word[0], word.start(), word.end(), self._done) for word in found]

    def _pass_tag(self) -> None:
        """Takes the words before an end tag, a comment or a doctype, and moves past it."""
        self.take_words(self._offset())
        self._done = self._html.find(">", self._offset()) + 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start = self._offset()
        self.take_words(start)
        self._done = start + len(self.get_starttag_text() or "")
        element = Element(tag, {name: value or "" for name, value in attrs}, start, self._done)
        if tag == "a" and "href" in element.attributes:
            element.link = self._link_of(element.attributes["href"])
        if tag == "img":
            element.source = self._html[start : self._done]
        self._open[-1].children.append(element)
        if tag not in _VOID:
            self._open.append(element)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _VOID:
            self._open.pop()

    def handle_endtag(self, tag: str) -> None:
        self._pass_tag()
        while any(element.tag == tag for element in reversed(self._open)):
            closed = self._open.pop()
            if closed.tag in _UNDIVIDED or len(self._open) == _DEEPEST:
                closed.source = self._html[closed.start : self._done]
                closed.children = []
            if closed.tag == tag:
                break

    def handle_decl(self, decl: str) -> None:
        self._pass_tag()

    def handle_comment(self, data: str) -> None:
        self.take_words(self._offset())
        self._done = self._html.find("-->", self._offset()) + len("-->")
