"""Gives ids to a story's headings and to the blocks that the GM has named."""

from collections import Counter

from markdown_it.token import Token

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.cuts import MARKS
from journal.prose.story import block_anchor
from journal.text import slug

_BLOCK_NAME = LazyRegex(r"(?:^|\s)\^([A-Za-z0-9-]+)$")


def plain_words(inline: Token) -> str:
    """Returns the words of an inline token, on one line."""
    words = []
    for child in inline.children or ():
        if child.type in ("softbreak", "hardbreak"):
            words.append(" ")
        elif child.type in ("text", "straight", "code_inline", "wikilink", "tag"):
            words.append(child.content)
    return " ".join(MARKS.sub("", "".join(words)).split())


def name_headings(tokens: list[Token]) -> set[str]:
    """Gives each heading an id, and returns the ids without the numbers that tell equal headings apart.

    The page's title is its only h1, so the headings of a story that has its own move down a level.
    """
    headings = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    has_h1 = any(tokens[index].tag == "h1" for index in headings)
    uses: Counter[str] = Counter()
    for index in headings:
        opening, inline, closing = tokens[index : index + 3]
        name = slug(plain_words(inline)) or "section"
        uses[name] += 1
        opening.attrs["id"] = name if uses[name] == 1 else f"{name}--{uses[name]}"
        if has_h1:
            level = int(opening.tag[1])
            opening.tag = closing.tag = f"h{min(level + 1, 6)}"
    return set(uses)


def name_blocks(tokens: list[Token]) -> None:
    """Turns each `^name` into an id. Obsidian puts it at a paragraph's end, or alone under any other block."""
    for index, token in enumerate(tokens):
        if not token.children or token.children[-1].type != "text":
            continue
        last = token.children[-1]
        name = _BLOCK_NAME.search(last.content)
        if not name:
            continue
        last.content = last.content[: name.start()]
        # The paragraphs of a tight list are hidden, so there the item takes the id.
        block = tokens[index - 2] if tokens[index - 1].hidden else tokens[index - 1]
        if token.content == name[0] and index > 1 and tokens[index - 2].nesting == -1:
            block.hidden = tokens[index + 1].hidden = True
            block = _block_before(tokens, index - 1, block.level) or block
        if block.nesting == 1:
            block.attrs.setdefault("id", block_anchor(name[1]))


def _block_before(tokens: list[Token], index: int, level: int) -> Token | None:
    for earlier in reversed(range(index)):
        if tokens[earlier].nesting == 1 and tokens[earlier].level == level:
            return tokens[earlier]
    return None
