"""Obsidian's callouts and MkDocs' admonitions, as one kind of box."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from journal.text import slug

_MARKER = re.compile(r"\[!\s*([^\]|\n]*)(?:\|[^\]\n]*)?\]([+-]?)[ \t]*(.*)\n?")


def callout_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.after("block", "callouts", _find_callouts)


def _find_callouts(state: StateCore) -> None:
    if not any(sign in state.src for sign in ("[!", "!!!", "???")):
        return
    tokens, result = state.tokens, []
    boxes: list[str] = []  # the tag that closes each open quote or admonition
    index = 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        if token.type == "blockquote_open":
            # A rule right under the title would make a heading of it.
            starts_with_text = tokens[index].type == "paragraph_open" or tokens[index].markup in ("-", "=")
            starts_with_text &= tokens[index + 1].type == "inline" if index + 1 < len(tokens) else False
            marker = _MARKER.match(tokens[index + 1].content) if starts_with_text else None
            if marker and not tokens[index + 1].content.startswith("(", marker.end(2)):
                result += _open_box(token, marker[1], marker[2], marker[3])
                tokens[index + 1].content = tokens[index + 1].content[marker.end() :]
                index += 0 if tokens[index + 1].content else 3
            else:
                result.append(token)
            boxes.append(token.tag)
        elif token.type == "admonition_open":
            has_title = tokens[index].type == "admonition_title_open"
            title = tokens[index + 1].content if has_title else ""
            fold = {"???": "-", "???+": "+"}.get(token.markup, "")
            result += _open_box(token, token.meta["tag"], fold, title)
            index += 3 if has_title else 0
            boxes.append(token.tag)
        else:
            if token.type in ("blockquote_close", "admonition_close"):
                token.type, token.tag = "blockquote_close", boxes.pop()
            result.append(token)
    state.tokens = result


def _open_box(token: Token, kind: str, fold: str, title: str) -> list[Token]:
    token.type, token.tag = "callout_open", "details" if fold else "div"
    token.attrs = {"class": f"callout callout-{slug(kind) or 'note'}"}
    if fold == "+":
        token.attrs["open"] = ""
    tag = "summary" if fold else "p"
    return [
        token,
        Token("callout_title_open", tag, 1, attrs={"class": "callout-title"}, block=True),
        Token("inline", "", 0, content=title.strip() or kind.strip().capitalize() or "Note", children=[]),
        Token("callout_title_close", tag, -1, block=True),
    ]
