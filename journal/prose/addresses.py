"""Writes wikilinks and tags as addresses, and reads which addresses lead within the campaign.

Under schemes of their own they pass through the sanitiser like any other link.
"""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from journal.lazy_regex import LazyRegex
from journal.prose.story import LinkKind
from journal.text import ends_in_sharp

_NOTE, _NOTE_AND_HEADING, _TAG = "note", "note-heading", "tag"
OWN_SCHEMES = frozenset({_NOTE, _NOTE_AND_HEADING, _TAG})
_ELSEWHERE = LazyRegex(r"[a-zA-Z][\w+.-]+:|//", needs=(":", "//"))


class Destination(NamedTuple):
    kind: LinkKind
    target: str
    fragment: str = ""
    wants_heading: bool = False


@lru_cache(maxsize=4096)  # Many links lead to the same few notes.
def note_address(target: str, wants_heading: bool) -> str:
    scheme = _NOTE_AND_HEADING if wants_heading else _NOTE
    return f"{scheme}:{quote(target, safe='/# ', errors='replace')}"


def tag_address(tag: str) -> str:
    return f"{_TAG}:{quote(tag)}"


@lru_cache(maxsize=4096)
def destination_of(address: str, kind: LinkKind) -> Destination | None:
    """Returns what an address names within the campaign, or None if it leads elsewhere."""
    address = address.strip()
    scheme, colon, rest = address.partition(":")
    if not colon:
        scheme = ""
    if scheme == _TAG and kind == "link":
        return Destination("tag", unquote(rest))
    if scheme in (_NOTE, _NOTE_AND_HEADING):
        address = rest
    elif _ELSEWHERE.match(address):
        return None
    path, _, fragment = address.partition("#")
    if scheme and ends_in_sharp(address):
        path = address
    path = path.partition("?")[0]
    return Destination(kind, unquote(path).strip(), unquote(fragment).strip(), scheme == _NOTE_AND_HEADING)
