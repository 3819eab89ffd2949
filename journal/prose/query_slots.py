"""Leaves a slot for each query in a story, and finds what would be empty without the queries' results."""

from bisect import bisect_left
from typing import NamedTuple
from urllib.parse import quote, unquote

from markdown_it.token import Token

from journal.notes.secrets.cuts import MARKS
from journal.prose.builder import StoryBuilder
from journal.prose.story import HEADING_TAGS, Attributes, Marker, Prose, QueryBlock, Story
from journal.source.mapped_text import MappedText

_CONTAINERS = frozenset({"blockquote", "details", "div", "li", "ol", "ul"})
_DECORATION = frozenset({"br", "hr"})


def query_attributes(token: Token) -> Attributes:
    """Returns the attributes by which a query's block passes through the sanitiser."""
    row = token.meta["row"]
    return {"data-query": f"{row}:{token.meta['language']}:{quote(token.content, errors='replace')}"}


class _Element(NamedTuple):
    start: int | None  # This is the index of its first part, if it is a box, a quote or a list.
    is_title: bool = False
    is_query: bool = False


class QueryStoryBuilder(StoryBuilder):
    """Builds a story that has queries."""

    def __init__(self, heading_ids: set[str]) -> None:
        super().__init__(heading_ids)
        self._queries: list[tuple[str, int]] = []  # Each comes with the index of its part.
        self._open: list[_Element] = []
        self._title_depth = 0  # This counts the open headings and titles of boxes, whose words are not content.
        self._content: list[int] = []  # These are the indexes of the parts that show something, in order.
        self._containers: list[tuple[int, int]] = []

    def text(self, words: str, html: str) -> None:
        if words.strip():
            self._add_content()
        super().text(words, html)

    def void(self, tag: str, attributes: Attributes, ending: str) -> None:
        if tag not in _DECORATION:
            self._add_content()
        super().void(tag, attributes, ending)

    def open(self, tag: str, attributes: Attributes) -> None:
        if tag == "div" and "data-query" in attributes:
            self._queries.append((attributes["data-query"], self._end_fragment()))
            self._add_slot(Marker.QUERY)
            self._open.append(_Element(None, is_query=True))
            return
        is_title = tag in HEADING_TAGS or tag == "summary" or attributes.get("class") == "callout-title"
        self._open.append(_Element(self._end_fragment() if tag in _CONTAINERS else None, is_title))
        if is_title:
            self._title_depth += 1
        super().open(tag, attributes)
        if "data-events" in attributes or tag == "a":
            self._add_content()

    def close(self, tag: str) -> None:
        element = self._open.pop()
        if element.is_query:
            return
        super().close(tag)
        if element.is_title:
            self._title_depth -= 1
        if element.start is not None:
            self._containers.append((element.start, self._end_fragment()))

    def finish(self, source: MappedText) -> tuple[Story, Prose]:
        story, prose = super().finish(source)
        queries = tuple(_query_block(typed, part, source) for typed, part in self._queries)
        sections = [(anchor.start, anchor.end) for anchor in story.anchors.values() if anchor.tag in HEADING_TAGS]
        parts = [query.part for query in queries]
        runs = [run for run in sections + self._containers if _holds(run, parts) and not _holds(run, self._content)]
        return story._replace(queries=queries, only_queries=tuple(sorted(runs))), prose

    def _add_content(self) -> None:
        if not self._title_depth:
            # The fragment that is being gathered will be the next part.
            self._content.append(len(self._parts))


def _holds(run: tuple[int, int], parts: list[int]) -> bool:
    start, end = run
    first = bisect_left(parts, start)
    return first < len(parts) and parts[first] < end


def _query_block(typed: str, part: int, source: MappedText) -> QueryBlock:
    row, _, rest = typed.partition(":")
    language, _, text = rest.partition(":")
    is_row = row.isdecimal() and len(row) < 9  # The GM's raw HTML can hold anything here.
    line = source.line(int(row) if is_row else 0)
    return QueryBlock(MARKS.sub("", unquote(text)).strip(), language != "dataview", part, line)
