"""The search index: scripts rather than JSON, so that a site opened from disk can load them too."""

import json
from typing import NamedTuple

from journal.memo import Packed
from journal.notes.note import Prose

NOTES_PER_SHARD = 40


class Findable(NamedTuple):
    url: str
    title: str  # empty for a session known only by its number
    kind: str  # session, character or note
    number: str  # a session's
    aliases: tuple[str, ...]
    summary: str


def _script(call: str, *arguments: object) -> bytes:
    listed = json.dumps(arguments, ensure_ascii=False, separators=(",", ":"))[1:-1]
    return f"journalSearch.{call}({listed});\n".encode(errors="replace")


def titles(entries: list[Findable], shards: int) -> bytes:
    return _script("titles", entries, shards)


def shard(notes: list[tuple[str, Packed[Prose]]]) -> bytes:
    return _script("texts", {url: " ".join(prose.open().text.split()) for url, prose in notes})
