"""Finds the blocks of a Markdown text, which both the secret cutter and the renderer rely on."""

import re
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.text import has_any

# The preset's 20 silently drops lists nested more than ten deep.
_MAX_NESTING = 100
# This is what may stand before a block on its line: indents, quotes, checkboxes, bullets, numbers, a footnote's name.
CONTAINERS = r"(?:[^\S\n]|[>\\]|\u200b|\ufeff|\[[ xX]\]|[-*+](?=\s)|\d{1,9}[.)](?=\s)|\[\^[^\]\n]*\]:)*+"
# A list that is indented by a tab is code to CommonMark, but a list to its writer.
TABBED_LIST = LazyRegex(r"\t(?:[-*+]|\d+\.) ")
_LONE_TAG = LazyRegex(r"^<(?:img|br|hr)\b[^<>\n]*> *$", re.IGNORECASE | re.MULTILINE, needs=("<",))
# Each rule is tried at every block or punctuation mark, so a text is parsed without those whose signs it lacks.
_RULES_BY_SIGNS = {
    ("|",): ("table",),
    ("!!!", "???"): ("admonition",),
    ("[^", "^["): ("footnote_def",),
    ("<",): ("html_block", "html_inline", "autolink"),
    ("`", "~"): ("fence", "backticks", "strikethrough"),
    ("\\", "&"): ("escape", "entity", "text_join"),
}


def needless_rules(text: str) -> tuple[str, ...]:
    """Returns the names of the parser's rules that cannot apply to a text."""
    needless: list[str] = []
    for signs, rules in _RULES_BY_SIGNS.items():
        if not has_any(text, signs):
            needless += rules
    return tuple(needless)


def block_parser(needless: tuple[str, ...]) -> MarkdownIt:
    """Returns a new parser that knows every kind of block that a story may hold. A plugin loads only if needed."""
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING, "tasklists": True})
    parser.enable(["table", "strikethrough"])
    if "footnote_def" not in needless:
        from mdit_py_plugins.footnote import footnote_plugin

        parser.use(footnote_plugin)
    if "admonition" not in needless:
        from mdit_py_plugins.admon import admon_plugin

        parser.use(admon_plugin)
    return parser.disable(needless, ignoreInvalid=True)


@lru_cache(maxsize=2)  # Several steps may ask for the blocks of one story.
def parse_blocks(text: str) -> list[Token]:
    """Returns the tokens of a text's blocks, with their words left unparsed. Callers must not change them."""
    return _parser_of_blocks(needless_rules(text)).parse(text)


@cache
def _parser_of_blocks(needless: tuple[str, ...]) -> MarkdownIt:
    return block_parser(needless).disable(["inline", "text_join", "footnote_tail"], ignoreInvalid=True)


class RealHeading(NamedTuple):
    level: int
    depth: int  # This counts the lists and quotes that it is inside.
    markup: str
    end: int


class Outline(NamedTuple):
    headings: dict[int, RealHeading]  # The key is the index of its line.
    closing_fences: dict[int, str]  # Each line of fenced code has the line that would close it.


def outline(text: str) -> Outline:
    """Finds the lines that Markdown takes for headings, and those that it takes for fenced code."""
    found = Outline({}, {})
    rows = text.split("\n")
    # To Markdown a lone <img> opens a block that swallows the heading under it. To its writer it does not.
    for token in parse_blocks(_LONE_TAG.sub("", text)):
        if token.type == "heading_open" and token.map:
            found.headings[token.map[0]] = RealHeading(int(token.tag[1]), token.level, token.markup, token.map[1])
        elif token.type == "fence" and token.map:
            first, end = token.map
            lead = rows[first].partition(token.markup)[0]
            closing = "".join(char if char in ">\t" else " " for char in lead) + token.markup + "\n"
            found.closing_fences.update(dict.fromkeys(range(first + 1, end), closing))
    return found


def row_starts(rows: list[str]) -> list[int]:
    """Returns the offset at which each line of a text starts, and last the text's length."""
    starts = list(accumulate([len(row) + 1 for row in rows], initial=0))
    starts[-1] -= 1
    return starts
