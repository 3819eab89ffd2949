"""Parses a story into tokens, with the Markdown extensions that GMs use."""

import textwrap
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import TABBED_LIST, block_parser, needless_rules
from journal.notes.foreign import FOREIGN_FENCES
from journal.prose.callouts import callout_plugin
from journal.prose.inline import END_OF_PLAIN_TEXT, inline_plugin
from journal.prose.leaflet import leaflet_picture
from journal.text import slug

_BARE_ADDRESS = LazyRegex(r"www\.|(?<!\]\()(?:https?://|mailto:)|@", needs=("www.", "://", "mailto:", "@"))
_CALLOUT_TITLE = LazyRegex(r"title: *(.*)")
_CALLOUT_OPTIONS = LazyRegex(r"\A(?:(?:title|collapse|icon|color):.*\n)*")
_MAX_DEPTH = 3  # Markdown may stand this deep in code blocks that stand in one another.


def parse(text: str) -> list[Token]:
    """Returns the tokens of a story."""
    # Looking for bare addresses slows every word with a "w" in it, so it is done only where there is one.
    has_address = bool(_BARE_ADDRESS.search(text))
    return _parser(has_address, needless_rules(text)).parse(text)


@cache
def _parser(bare_addresses: bool, needless: tuple[str, ...]) -> MarkdownIt:
    parser = block_parser(needless).use(inline_plugin).use(callout_plugin)
    if bare_addresses:
        from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

        return parser.use(gfm_autolink_plugin)
    parser.inline.terminator_re = END_OF_PLAIN_TEXT.compiled
    return parser


def read_code_blocks(tokens: list[Token], text: str, event_rows: list[int], depth: int = 0) -> None:
    """Gives a type of its own to each code block that is really something else.

    `event_rows` are the rows of the text at which its blocks of events start.
    """
    event_numbers = {row: number for number, row in enumerate(event_rows, 1)}
    rows = text.split("\n") if "\t" in text and depth == 0 else []
    for token in tokens:
        if token.type == "fence" and token.map:
            _read_fence(token, event_numbers.get(token.map[0]), depth)
        elif token.type == "code_block" and token.map and rows and TABBED_LIST.match(rows[token.map[0]]):
            _read_as_markdown(token, token.content, depth)


def _read_fence(token: Token, event_number: int | None, depth: int) -> None:
    language = token.info.strip().lower().partition(" ")[0]
    if event_number:
        token.type = "events"
        token.meta["number"] = event_number
    elif language in ("dataview", "dataviewjs"):
        token.type = "query"
        token.meta.update(language=language, row=token.map[0] if token.map and not depth else 0)
    elif language == "leaflet" and (picture := leaflet_picture(token.content)):
        _read_as_markdown(token, picture, depth)
    elif FOREIGN_FENCES.fullmatch(language) or language == "events":
        token.type = "left_out"
    elif language.startswith("ad-"):
        _read_as_markdown(token, _as_callout(language.removeprefix("ad-"), token.content), depth)


def _as_callout(kind: str, content: str) -> str:
    """Rewrites one of Obsidian's older callouts, which were code blocks, as a quote."""
    title = _CALLOUT_TITLE.match(content)
    body = textwrap.indent(_CALLOUT_OPTIONS.sub("", content), "> ", lambda _: True)
    return f"> [!{slug(kind)}] {title[1] if title else ''}\n{body}"


def _read_as_markdown(token: Token, text: str, depth: int) -> None:
    token.type = "markdown"
    if depth < _MAX_DEPTH:
        token.children = parse(text)
        read_code_blocks(token.children, text, [], depth + 1)
    else:
        token.children = [
            Token("paragraph_open", "p", 1),
            Token("text", "", 0, content=text),
            Token("paragraph_close", "p", -1, block=True),
        ]
