"""Parses the inline syntax beyond CommonMark: wikilinks, highlights, tags, and dice that keep their asterisks."""

import re
import unicodedata

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from journal.lazy_regex import LazyRegex
from journal.prose.addresses import note_address
from journal.prose.emphasis import lenient_emphasis
from journal.prose.formulas import formula
from journal.text import WIKILINK, split_wikilink, unlink

_ADDRESS_FOLLOWS = LazyRegex(r"\([^\s()]*[/.#:][^\s()]*\)")  # `[[1]](https://…)` is an ordinary link.
_HIGHLIGHT = LazyRegex(r"==(?=[^\s=])(.{1,2000}?)(?<=[^\s=])==", re.DOTALL)
_NO_TAG = LazyRegex(r"[\d_/-]*|[/-].*")  # A number alone, as in "room #3", is no tag.
_TAG_ENDING = LazyRegex(r"(?:\+\+|#)(?![\w+#])")  # A tag may end as C++ and C# do.
_LABEL_WITH_EMPHASIS = LazyRegex(r"\|\s*+(?P<label>(?=[^<\[]*?(?:[*_`]|~~|==))[^<\[]*[^\s<\[])\s*\Z")
_DOUBLE_BRACKET = LazyRegex(r"\[\[|\]\]")
_LONGEST_NESTED_LINK = 500
_RUN_OF_BRACKETS = LazyRegex(r"\[{20,}(?=\[{3})")
_ENDS_WITH_DICE = LazyRegex(r"(?:\d|\b)d(?:\d+|%|F)(?:[-+]\d+)?\)?\Z")
_FIRST_EMOJI = "\u2600"  # The symbols before it are such as ° and ™.
_LONGEST_DICE = 12
_MULTIPLIER = LazyRegex(r"\*\(?d?\d")


def inline_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.after("text", "gm_syntax", _try_rule)


def _try_rule(state: StateInline, silent: bool) -> bool:
    rule = _RULES.get(state.src[state.pos])
    return rule(state, silent) if rule else False


def _wikilink(state: StateInline, silent: bool) -> bool:
    match = WIKILINK.match(state.src, state.pos, state.posMax)
    if not match or not match[2].strip():
        return _run_of_brackets(state, silent) or _nested_wikilink(state, silent)
    is_embed = bool(match[1])
    names_heading = "#" in match[2][1:]
    if not is_embed and not names_heading and _ADDRESS_FOLLOWS.compiled.match(state.src, match.end()):
        return False
    if not silent:
        _push_wikilink(state, match)
    state.pos = match.end()
    return True


def _push_wikilink(state: StateInline, match: re.Match[str]) -> None:
    is_embed = bool(match[1])
    target, words = split_wikilink(match[2])
    pipe = state.src.find("|", *match.span(2))
    label = _LABEL_WITH_EMPHASIS.compiled.match(state.src, pipe, match.end(2)) if pipe >= 0 else None
    if label and not is_embed and not state.linkLevel:
        state.push("link_open", "a", 1).attrs["href"] = note_address(target, wants_heading=False)
        state.linkLevel += 1
        _parse_part(state, *label.span("label"))
        state.linkLevel -= 1
        state.push("link_close", "a", -1)
        return
    # One link cannot stand inside another, so there only its label is kept.
    token = state.push("text" if state.linkLevel and not is_embed else "wikilink", "", 0)
    token.content = words
    token.markup = match[1]
    token.info = match[2]


def _nested_wikilink(state: StateInline, silent: bool) -> bool:
    """Reads `[[Cult of [[Set]]]]` as one link, in which each inner link stands for its label."""
    end = _end_of_nested_link(state)
    typed = state.src[state.pos + 2 : end - 2] if end else ""
    inside = unlink(typed)
    if inside == typed or not inside.strip() or any(sign in inside for sign in "[]\n"):
        return False
    if not silent:
        token = state.push("text" if state.linkLevel else "wikilink", "", 0)
        _, token.content = split_wikilink(inside)
        token.info = inside
    state.pos = end
    return True


def _end_of_nested_link(state: StateInline) -> int:
    """Returns where the double bracket that opens here is closed, or 0."""
    if not state.src.startswith("[[", state.pos):
        return 0
    depth = 0
    limit = min(state.posMax, state.pos + _LONGEST_NESTED_LINK)
    for bracket in _DOUBLE_BRACKET.compiled.finditer(state.src, state.pos, limit):
        depth += 1 if bracket[0] == "[[" else -1
        if not depth:
            return bracket.end()
    return 0


def _parse_part(state: StateInline, start: int, end: int) -> None:
    outer_end = state.posMax
    state.pos, state.posMax = start, end
    state.md.inline.tokenize(state)
    state.posMax = outer_end


def _run_of_brackets(state: StateInline, silent: bool) -> bool:
    """Takes a long run of [ as text, since trying each of them as the start of a link is slow."""
    run = _RUN_OF_BRACKETS.compiled.match(state.src, state.pos, state.posMax)
    if not run:
        return False
    if not silent:
        state.push("text", "", 0).content = run[0]
    state.pos = run.end()
    return True


def _escaped_sign(state: StateInline, silent: bool) -> bool:
    """Gives a quote or a hyphen after a backslash a token of its own, so that it stays straight."""
    if not state.src.startswith(("'", '"', "-"), state.pos + 1, state.posMax):
        return False
    if not silent:
        state.push("straight", "", 0).content = state.src[state.pos + 1]
    state.pos += 2
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    match = _HIGHLIGHT.compiled.match(state.src, state.pos, state.posMax)
    if silent or not match:
        return False
    state.push("mark_open", "mark", 1)
    _parse_part(state, *match.span(1))
    state.push("mark_close", "mark", -1)
    state.pos = match.end()
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    follows_word = state.pos > 0 and not state.src[state.pos - 1].isspace()
    if silent or follows_word or state.linkLevel:
        return False
    start = end = state.pos + 1
    while end < state.posMax and _is_in_tag(state.src[end]):
        end += 1
    if _NO_TAG.compiled.fullmatch(state.src, start, end) or unicodedata.category(state.src[start]).startswith("M"):
        return False
    if ending := _TAG_ENDING.compiled.match(state.src, end, state.posMax):
        end = ending.end()
    token = state.push("tag", "", 0)
    token.content = state.src[state.pos : end]
    token.info = state.src[start:end]
    state.pos = end
    return True


def _is_in_tag(character: str) -> bool:
    """Tells whether a character is a letter, a digit, a joint, a mark on a letter, or an emoji."""
    if character.isalnum() or character in "_/-\u200c\u200d":
        return True
    category = unicodedata.category(character)
    return category.startswith("M") or (category == "So" and character >= _FIRST_EMOJI)


def _asterisk(state: StateInline, silent: bool) -> bool:
    return _times(state, silent) or lenient_emphasis(state, silent)


def _times(state: StateInline, silent: bool) -> bool:
    """Keeps the asterisk of `2d6*10` from starting emphasis."""
    before = state.src[max(state.pos - _LONGEST_DICE, 0) : state.pos]
    if not before or before[-1] not in "0123456789)%F":
        return False
    between_numbers = before[-1] != "F" and _MULTIPLIER.compiled.match(state.src, state.pos)
    word_follows = state.src[state.pos + 1 : state.pos + 2].isalnum()
    if not (between_numbers or (word_follows and _ENDS_WITH_DICE.search(before))):
        return False
    if not silent:
        state.push("text", "", 0).content = "*"
    state.pos += 1
    return True


# These are by their first character.
_RULES = {"[": _wikilink, "!": _wikilink, "=": _highlight, "#": _tag, "*": _asterisk, "\\": _escaped_sign, "$": formula}

# Plain text ends where one of our rules or markdown-it's could start. A ! starts one only if a [ follows it. By default
# the text would also end at each hyphen, colon and other sign that no rule reads, and every rule would be tried there.
_FIRST_CHARACTERS = "".join(_RULES) + "\n&<]^_`~"
END_OF_PLAIN_TEXT = LazyRegex(rf"[{re.escape(_FIRST_CHARACTERS)}](?<!!(?!\[))")
