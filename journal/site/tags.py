"""Gathers the campaign's tags. A nested tag such as `npc/ally` also counts as each tag above it."""

import re
import unicodedata
from functools import lru_cache

from journal.notes.note import Note
from journal.site.addresses import Addresses, slugged
from journal.site.views import Ref
from journal.text import fold, slug

_MAX_DEPTH = 10
_SIGN_AFTER_NAME = re.compile(r"(?<=[\w+])[+#](?!\w)")  # This is all that tells C++ from C#.
_SIGN_NAMES = {"+": " plus ", "#": " sharp "}


class TagIndex:
    def __init__(self, tagged_notes: list[tuple[Note, tuple[str, ...]]], addresses: Addresses) -> None:
        self.refs: dict[str, Ref] = {}  # Each is under its tag's key.
        self.notes: dict[str, dict[str, Note]] = {}  # Each note is under its tag's key, and then its own id.
        self._addresses = addresses
        for note, tags in tagged_notes:
            for tag in tags:
                self._add(tag, note)
        # Parents come second, so that none takes the address of a tag that is in use.
        for note, tags in tagged_notes:
            for tag in tags:
                parts = tag.split("/")
                for depth in range(1, min(len(parts), _MAX_DEPTH)):
                    self._add("/".join(parts[:depth]).strip(), note)

    def _add(self, tag: str, note: Note) -> None:
        key = tag_key(tag)
        if not key:
            return
        if key not in self.refs:
            name = slugged(slug(_with_signs_named(tag)))
            self.refs[key] = Ref(tag, self._addresses.claim(f"tags/{name}"))
        self.notes.setdefault(key, {})[note.id] = note


@lru_cache(maxsize=4096)
def tag_key(tag: str) -> str:
    """Returns the form in which tags are compared. It is empty for a tag that is only punctuation."""
    parts = (_part_key(part) for part in _with_signs_named(tag).split("/"))
    return "/".join(filter(None, parts))


def _with_signs_named(tag: str) -> str:
    return _SIGN_AFTER_NAME.sub(lambda sign: _SIGN_NAMES[sign[0]], tag)


def _part_key(part: str) -> str:
    """Returns a slug, except in scripts other than Latin, where different words can have the same one."""
    if all(letter.isascii() or "LATIN" in unicodedata.name(letter, "") for letter in part if letter.isalpha()):
        return slug(part)
    return re.sub(r"[\s_-]+", "-", fold(part))
