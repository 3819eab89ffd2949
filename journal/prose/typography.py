"""Sets curly quotes and dashes in a story's text, as its language has them. Code and addresses stay as typed."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from markdown_it.token import Token

from journal.lazy_regex import LazyRegex


class _Quotes(NamedTuple):
    opening: str
    closing: str


_ENGLISH = (_Quotes("“", "”"), _Quotes("‘", "’"))
# These are the quotes for " and for ', each with the languages that use them. All others have the English ones.
_STYLES = {
    (_Quotes("„", "“"), _Quotes("‚", "‘")): "de cs sk sl bg lt et is hr sr",
    (_Quotes("«\u202f", "\u202f»"), _Quotes("“", "”")): "fr",
    (_Quotes("«", "»"), _Quotes("“", "”")): "es it ca el pt-pt",
    (_Quotes("«", "»"), _Quotes("‹", "›")): "de-ch",
    (_Quotes("«", "»"), _Quotes("„", "“")): "ru uk be",
    (_Quotes("«", "»"), _Quotes("‘", "’")): "no nb nn",
    (_Quotes("„", "”"), _Quotes("«", "»")): "pl ro",
    (_Quotes("„", "”"), _Quotes("»", "«")): "hu",
    (_Quotes("”", "”"), _Quotes("’", "’")): "sv fi",
    (_Quotes("「", "」"), _Quotes("『", "』")): "ja zh-tw zh-hant",
    (_Quotes('"', '"'), _Quotes("'", "'")): "he ar fa ur",
}
_APOSTROPHE = "’"
_DASHES = {"--": "–", "---": "—"}
_SIGN = LazyRegex("\"|'|--+")
# In dice, as in 1d6--1, two hyphens are a sum.
_ADDRESS_OR_DICE = LazyRegex(r"(?:://|www\.)[^\s\"<>]+|(?<![^\W\d])d\d+--\d")
_SHORTENED_WORD = LazyRegex(r"(?:\d\ds?|tis|twas|em|til|cause|n)\b", re.IGNORECASE)
_CODE_TAG = LazyRegex(r"<(/?)(?:code|kbd|samp|pre|tt|script|style)\b", re.IGNORECASE)
_BREAKS = ("softbreak", "hardbreak")
_WORDS = ("text", "wikilink")
_FIXED_WORD = "x"  # This stands for a piece that reads as a word, but must not change.


def set_typography(tokens: Sequence[Token], language: str) -> None:
    for token in tokens:
        if token.type == "markdown":
            set_typography(token.children or (), language)
        elif token.type == "inline" and ("'" in token.content or '"' in token.content or "--" in token.content):
            _set_line(token.children or [], language)


@cache
def _style(language: str) -> tuple[_Quotes, _Quotes]:
    styles = {code: style for style, codes in _STYLES.items() for code in codes.split()}
    code = language.lower().replace("_", "-")
    return styles.get(code) or styles.get(code.partition("-")[0], _ENGLISH)


def _set_line(children: list[Token], language: str) -> None:
    """Sets one paragraph, heading or cell. It is read whole, since a quotation may run across emphasis and links."""
    pieces = list(_pieces(children))
    text = "".join([words for words, _ in pieces])
    if "://" in text or "www." in text or "--" in text:
        text = _ADDRESS_OR_DICE.sub(lambda fixed: _FIXED_WORD * len(fixed[0]), text)
    replacements = _Typesetter(text, *_style(language)).replacements()
    start = 0
    for words, token in pieces:
        if token and _SIGN.search(words):
            token.content = _replaced(words, start, replacements)
        start += len(words)


def _replaced(words: str, start: int, replacements: dict[tuple[int, str], str]) -> str:
    return _SIGN.sub(lambda sign: replacements.get((start + sign.start(), sign[0]), sign[0]), words)


def _pieces(children: list[Token]) -> Iterator[tuple[str, Token | None]]:
    """Yields the text as it reads, each piece with its token if it may be changed."""
    in_code = in_address = False
    for child in children:
        if child.type in _WORDS and not in_code and not in_address:
            yield child.content, child
        elif child.type in _BREAKS:
            yield " ", None
        elif child.type == "html_inline":
            if tag := _CODE_TAG.match(child.content):
                in_code = not tag[1]
        elif child.type in ("link_open", "link_close"):
            in_address = child.nesting == 1 and child.markup in ("autolink", "linkify")
        elif child.content:
            yield _FIXED_WORD, None


class _Typesetter:
    def __init__(self, text: str, double: _Quotes, single: _Quotes) -> None:
        self._text = f" {text} "  # The spaces give every sign two neighbours.
        self._double = double
        self._single = single
        self._in_double = False
        self._single_start: int | None = None
        self._found: dict[tuple[int, str], str] = {}

    def replacements(self) -> dict[tuple[int, str], str]:
        """Returns what takes the place of each sign, by its offset and by the sign."""
        for sign in _SIGN.finditer(self._text):
            before, after = self._text[sign.start() - 1], self._text[sign.end()]
            if sign[0] == '"':
                replacement = self._double_quote(before, after)
            elif sign[0] == "'":
                replacement = self._single_quote(sign.start(), before, after)
            else:
                replacement = _dash(sign[0], before, after)
            self._found[sign.start() - 1, sign[0]] = replacement
        return self._found

    def _double_quote(self, before: str, after: str) -> str:
        starts_a_word = before.isspace() and not after.isspace()
        if self._in_double and not starts_a_word:
            self._in_double = False
            return self._double.closing
        # These are inches, and a mark that stands for "the same again".
        if before.isdigit() or (before.isspace() and after.isspace()):
            return '"'
        if after.isspace() or (before.isalpha() and not after.isalnum()):
            return self._double.closing
        self._in_double = True
        return self._double.opening

    def _single_quote(self, offset: int, before: str, after: str) -> str:
        """Returns the mark for a '. One that may open a quotation is an apostrophe until its closing mark is found."""
        if before.isalnum() and after.isalpha():
            return _APOSTROPHE
        if self._single_start is not None and not before.isspace() and not after.isalnum():
            self._found[self._single_start - 1, "'"] = self._single.opening
            self._single_start = None
            return self._single.closing
        if before.isdigit():  # These are feet.
            return "'"
        if not before.isalnum() and not after.isspace() and not _SHORTENED_WORD.compiled.match(self._text, offset + 1):
            self._single_start = offset
        return _APOSTROPHE


def _dash(hyphens: str, before: str, after: str) -> str:
    is_arrow = before == "<" or after == ">"
    is_option = hyphens == "--" and before.isspace() and after.islower()
    if is_arrow or is_option:
        return hyphens
    return _DASHES.get(hyphens, hyphens)
