"""Merges the languages' signs of secrecy into sets, and finds them among a text's words."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from journal.languages import shipped_languages
from journal.lazy_regex import LazyRegex
from journal.text import fold

_GM_IN_ANY_LANGUAGE = ("GM", "DM")
# A heading does not show this markup: tags, attributes, entities, images, addresses, and names of blocks and emoji.
_UNSEEN = LazyRegex(
    r"<[^<>]*>|\{[^{}]*\}|&#?\w+;|!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]|\[\^\w+\]|(?<=\])\([^()]*\)|\^[\w-]+\s*$|:\w+:",
    needs=("<", "{", "&", "[", "(", "^", ":"),
)
_INVISIBLE = {**dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u2060\ufeff")), ord("ʼ"): "'"}
_ACCENT = LazyRegex("[\u0300-\u036f]")
_WORD = LazyRegex(r"[^\W_]+")
_MOST_WORDS = 8  # No wording has more words than this.


def without_markup(markdown: str) -> str:
    """Returns what a reader sees of a heading or label, with its punctuation."""
    shown = _UNSEEN.sub(" ", markdown)
    return shown if shown.isascii() else shown.translate(_INVISIBLE)


@lru_cache(maxsize=1024)  # One heading or name is judged in many ways.
def words_of(text: str) -> tuple[str, ...]:
    """Returns the words of a text, in lower case and without accents."""
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFD", fold(text)))
    return tuple(_WORD.findall(text.lower()))


@lru_cache(maxsize=1024)
def joined(text: str) -> str:
    """Returns the form in which wordings are compared, so that `G.M. notes` equals `gmnotes`."""
    return "".join(words_of(text))


@lru_cache(maxsize=16)
def joined_set(texts: tuple[str, ...]) -> frozenset[str]:
    """Returns each of the texts in the form in which wordings are compared."""
    return frozenset(filter(None, map(joined, texts)))


@cache
def wordings(*lists: str, gm: str = "gm") -> frozenset[str]:
    """Returns the entries of those lists in all languages, with `{gm}` replaced by each name in the list `gm`."""
    found: set[str] = set()
    for language in shipped_languages():
        names = [joined(name) for name in (*language.signs[gm], *_GM_IN_ANY_LANGUAGE)]
        for name in lists:
            found.update(_filled_in(language.signs.get(name, []), names))
    return frozenset(found)


def _filled_in(entries: Iterable[str], gm_names: list[str]) -> Iterator[str]:
    for entry in entries:
        before, blank, after = entry.partition("{gm}")
        before, after = joined(before), joined(after)
        if blank:
            yield from (before + name + ending + after for name in gm_names for ending in ("", "s"))
        else:
            yield before


def find_wordings(words: Sequence[str], wanted: frozenset[str]) -> Iterator[range]:
    """Yields the positions of each run of whole words that is one of the wanted wordings."""
    if not wanted:
        return
    for start in range(len(words)):
        run = ""
        for end in range(start, min(start + _MOST_WORDS, len(words))):
            run += words[end]
            if not _starts_a_wording(run, wanted):
                break
            if run in wanted:
                yield range(start, end + 1)


def could_spell_a_wording(words: Sequence[str], wanted: frozenset[str]) -> bool:
    """Tells whether some of the words, in their order, make one of the wanted wordings. Any may be left out."""
    beginnings = {""}
    for word in words:
        for run in [beginning + word for beginning in beginnings]:
            if run in wanted:
                return True
            if _starts_a_wording(run, wanted):
                beginnings.add(run)
    return False


@lru_cache(maxsize=4096)
def _starts_a_wording(run: str, wanted: frozenset[str]) -> bool:
    ordered = _in_order(wanted)
    index = bisect_left(ordered, run)
    return index < len(ordered) and ordered[index].startswith(run)


@lru_cache(maxsize=64)
def _in_order(wanted: frozenset[str]) -> list[str]:
    return sorted(wanted)
