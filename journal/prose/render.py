"""Takes a story from Markdown to plain data: it parses, names the anchors, writes the elements and builds the parts."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.notes.fences import FENCE_SIGNS
from journal.notes.secrets.cuts import MARKS
from journal.prose.anchors import name_blocks, name_headings, plain_words
from journal.prose.builder import StoryBuilder
from journal.prose.elements import RAW_HTML_TOKENS, ElementWriter
from journal.prose.empty_blocks import without_empty_blocks
from journal.prose.line_anchors import name_lines
from journal.prose.parser import parse, read_code_blocks
from journal.prose.query_slots import QueryStoryBuilder
from journal.prose.story import Prose, Story
from journal.prose.typography import set_typography
from journal.source.mapped_text import MappedText
from journal.text import fold, has_any

# Link definitions may stand before the opening heading, which is either a line with a # or one that is underlined.
_OPENS_WITH_A_HEADING = LazyRegex(r"\s*(?:\[[^\n]*\]:.*\s+)*(?:#[ \t].*|(?:.+\n){1,5} *=+ *$)", re.MULTILINE)


def opening_heading(markdown: str) -> str:
    """Returns the words of the first-level heading that a story opens with, if it has one."""
    opening = _OPENS_WITH_A_HEADING.match(markdown)
    tokens = parse(opening[0]) if opening else []
    return plain_words(tokens[1]) if tokens and tokens[0].tag == "h1" else ""


def render_story(
    source: MappedText,
    title: str,
    event_rows: list[int],
    line_breaks: bool,
    anchors: dict[int, str] | None = None,
    *,
    language: str = "",
    typed: MappedText | None = None,
) -> tuple[Story, Prose]:
    """Renders a story whose secrets are cut. `event_rows` are the rows at which its blocks of events start.

    `anchors` are the ids of the lines that events were read from, by their numbers in the file. Without a `language`,
    quotes stay straight. `typed` is the story before other tools' code was removed.
    """
    tokens = parse(source.text)
    _remove_title(tokens, title)
    # A query stands in a block of code, or in the GM's own HTML.
    may_have_queries = has_any(source.text, (*FENCE_SIGNS, "<")) and "dataview" in source.text.lower()
    builder = (QueryStoryBuilder if may_have_queries else StoryBuilder)(name_headings(tokens))
    if "^" in source.text:
        name_blocks(tokens)
    read_code_blocks(tokens, source.text, event_rows)
    tokens = without_empty_blocks(tokens, source, typed)
    if language:
        set_typography(tokens, language)
    if anchors:
        name_lines(tokens, source, anchors)
    # A secret's marks need not nest as the elements around them do, which the sanitiser puts right.
    if MARKS.search(source.text) or ("<" in source.text and _has_raw_html(tokens)):
        from journal.prose.sanitise import Sanitiser  # Its library loads only when it is needed.

        sanitiser = Sanitiser()
        ElementWriter(sanitiser, line_breaks).write(tokens)
        sanitiser.pass_on(builder)
    else:
        ElementWriter(builder, line_breaks).write(tokens)
    return builder.finish(source)


def _remove_title(tokens: list[Token], title: str) -> None:
    """Removes the opening heading if the page's title would repeat it."""
    if not tokens or tokens[0].tag != "h1" or "![" in tokens[1].content:
        return
    if fold(plain_words(tokens[1])) == fold(title):
        del tokens[:3]


def _has_raw_html(tokens: Sequence[Token]) -> bool:
    return any(token.type in RAW_HTML_TOKENS or (token.children and _has_raw_html(token.children)) for token in tokens)
