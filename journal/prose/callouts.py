"""Turns Obsidian's callouts and MkDocs' admonitions into one kind of box."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.text import has_any, slug

# This matches the first line of a callout, such as `[!info|wide]- Rumours`.
_MARKER = LazyRegex(r"\[!\s*(?P<kind>[^\]|\n]*)(?:\|[^\]\n]*)?\](?P<fold>[+-]?)[ \t]*(?P<title>.*)\n?")
_ADMONITION_FOLDS = {"???": "-", "???+": "+"}
TOKENS_IN_A_LINE = 3  # A paragraph, a heading or a title is an opening, an inline and a closing token.


def callout_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.after("block", "callouts", _find_callouts)


def _find_callouts(state: StateCore) -> None:
    if not has_any(state.src, ("[!", "!!!", "???")):
        return
    tokens = state.tokens
    result: list[Token] = []
    open_boxes: list[Token] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        result.append(token)
        index += 1
        if token.type in ("blockquote_open", "admonition_open"):
            read_box = _read_quote if token.type == "blockquote_open" else _read_admonition
            title, used = read_box(token, tokens[index : index + 2])
            result += title
            index += used
            open_boxes.append(token)
        elif token.type in ("blockquote_close", "admonition_close"):
            token.type = "blockquote_close"
            token.tag = open_boxes.pop().tag
    state.tokens = result


def _read_quote(quote: Token, following: list[Token]) -> tuple[list[Token], int]:
    """Makes a box of a quote that starts with a marker. Returns its title, and how many tokens that used up."""
    if len(following) < 2:
        return [], 0
    block, inline = following
    # A rule right under the title makes a heading of it.
    starts_with_text = inline.type == "inline" and (block.type == "paragraph_open" or block.markup in ("-", "="))
    marker = _MARKER.match(inline.content) if starts_with_text else None
    if not marker or inline.content.startswith("(", marker.end("fold")):
        return [], 0
    inline.content = inline.content[marker.end() :]
    title = _make_box(quote, marker["kind"], marker["fold"], marker["title"])
    return title, 0 if inline.content else TOKENS_IN_A_LINE


def _read_admonition(admonition: Token, following: list[Token]) -> tuple[list[Token], int]:
    """Makes a box of an admonition. Returns its title, and how many tokens that used up."""
    kind, fold = admonition.meta["tag"], _ADMONITION_FOLDS.get(admonition.markup, "")
    if following[0].type == "admonition_title_open":
        return _make_box(admonition, kind, fold, following[1].content), TOKENS_IN_A_LINE
    return _make_box(admonition, kind, fold, ""), 0


def _make_box(token: Token, kind: str, fold: str, title: str) -> list[Token]:
    """Turns an opening token into that of a box, and returns the tokens of the box's title."""
    token.type = "callout_open"
    token.tag = "details" if fold else "div"
    token.attrs = {"class": f"callout callout-{slug(kind) or 'note'}"}
    if fold == "+":
        token.attrs["open"] = ""
    title_tag = "summary" if fold else "p"
    meta = {"is_own": title.strip().lower() not in ("", kind.strip().lower())}
    return [
        Token("callout_title_open", title_tag, 1, attrs={"class": "callout-title"}, meta=meta, block=True),
        Token("inline", "", 0, content=title.strip() or kind.strip().capitalize() or "Note", children=[]),
        Token("callout_title_close", title_tag, -1, block=True),
    ]
