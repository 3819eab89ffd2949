"""Makes the search index. It is scripts rather than JSON, so that a site opened from disk can load it too.

Each script calls a function of the theme's search.js. A theme's own copy of that file may know only `titles` and
`texts`, with their first arguments, so all else is in later arguments and in files that such a copy never asks for.
"""

import json
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from journal.cache.memo import Packed, PageJob
from journal.ledger.results import Holding, SessionReport
from journal.notes.note import Note
from journal.notes.note_names import is_index
from journal.prose.story import Prose
from journal.site.addresses import SEARCH_FOLDER
from journal.site.files import Site
from journal.site.site_index import SiteIndex
from journal.site.views import ThreadView
from journal.source.files import folder_of

NOTES_PER_SHARD = 40
_ASCII = bytes(range(128))
_SEPARATOR = " · "

T = TypeVar("T")


class SearchEntry(NamedTuple):
    """Describes a page, apart from its text."""

    url: str
    title: str  # It is empty for a session that is known only by its number.
    kind: str  # This is session, character, note, folder or tag.
    number: str = ""  # Only a session has a number.
    aliases: tuple[str, ...] = ()
    summary: str = ""
    file: str = ""
    folder: str = ""
    tags: str = ""
    player: str = ""
    facts: str = ""


class Detail(NamedTuple):
    """Holds something from the ledger. Search finds it as part of the page at its address, or else by itself."""

    url: str
    kind: str  # This is events, item, quest or rumour.
    name: str
    text: str


def add_search(site: Site, index: SiteIndex, threads: list[ThreadView], item_urls: list[str]) -> None:
    """Adds one file of titles, and the rest in shards. `item_urls` has the page of each run of the party's items."""
    # Sessions come last, so that a new one changes only the last shard.
    notes = [note for note in index.notes.values() if note.id not in index.layout.session_positions]
    notes = [note for note in notes if note is not index.layout.search_note]
    notes += index.campaign.sessions
    shards = _shards(notes)
    for number, shard in enumerate(shards):
        site.add(_address(str(number)), _plan_texts, index, shard)
    details = dict(_detail_jobs(index, threads, item_urls))
    for name, job in details.items():
        site.add(_address(name), PageJob, job.make, job.inputs)
    site.add(_address("titles"), _plan_titles, index, notes, len(shards), list(details))


def _address(name: str) -> str:
    return f"{SEARCH_FOLDER}/{name}.js"


def _shards(values: list[T]) -> list[list[T]]:
    return [values[start : start + NOTES_PER_SHARD] for start in range(0, len(values), NOTES_PER_SHARD)]


def _plan_titles(index: SiteIndex, notes: list[Note], shard_count: int, detail_files: list[str]) -> PageJob:
    tags: dict[str, list[str]] = {}
    for key, tagged in index.layout.tags.notes.items():
        for note_id in tagged:
            tags.setdefault(note_id, []).append(index.layout.tags.refs[key].title)
    without_notes = (member.name for member in index.campaign.members if not member.path)
    folders = (index.folder(folder) for folder in index.layout.folder_urls if folder not in index.layout.index_notes)
    entries = [SearchEntry(index.member_urls[name], name, "character") for name in without_notes]
    entries += [SearchEntry(folder.url, folder.title, "folder") for folder in folders]
    entries += [SearchEntry(tag.url, tag.title, "tag") for tag in index.layout.tags.refs.values()]
    entries += [_entry(index, note, tags.get(note.id, [])) for note in notes]
    return PageJob(_titles, (entries, shard_count, detail_files))


def _entry(index: SiteIndex, note: Note, tags: list[str]) -> SearchEntry:
    is_member = note.id in index.layout.member_names
    kind = "character" if is_member else "note"
    number = ""
    if note.id in index.layout.session_positions:
        kind = "session"
        number = index.session(note).number
    return SearchEntry(
        url=index.urls[note.id],
        title=note.subtitle if number else index.layout.title(note),
        kind=kind,
        number=number,
        aliases=note.aliases,
        summary=note.summary,
        file=note.path,
        tags=", ".join(tags),
        player=note.player if is_member else "",  # No other page shows this key.
        facts=index.stories[note.id].facts.text,
    )


def _titles(entries: list[SearchEntry], shard_count: int, detail_files: list[str]) -> bytes:
    return _script("titles", [_with_path_split(entry) for entry in entries], shard_count, detail_files)


def _with_path_split(entry: SearchEntry) -> SearchEntry:
    """Splits the path in `file` into a name and a folder. It is done here because planning runs in every build."""
    name = "" if is_index(entry.file) else PurePosixPath(entry.file).stem
    return entry._replace(file=name, folder=folder_of(entry.file))


def _plan_texts(index: SiteIndex, notes: list[Note]) -> PageJob:
    return PageJob(_texts, ({index.urls[note.id]: index.stories[note.id].prose for note in notes},))


def _texts(notes: dict[str, Prose]) -> bytes:
    return _script("texts", {url: prose.text.replace("\n", " ") for url, prose in notes.items()})


def _detail_jobs(index: SiteIndex, threads: list[ThreadView], item_urls: list[str]) -> Iterator[tuple[str, PageJob]]:
    """Yields the name and job of each file of details. They are apart from the texts, which XP edits leave alone."""
    if threads:
        yield "threads", PageJob(_script, ("details", [_thread(thread) for thread in threads]))
    for number, (run, url) in enumerate(zip(index.ledgers.treasure_pages.items, item_urls, strict=False)):
        yield f"items-{number}", PageJob(_items, (run, url))
    urls = [index.urls[session.id] for session in index.campaign.sessions]
    reports: list[tuple[str, Packed[SessionReport]]] = list(zip(urls, index.ledgers.reports, strict=False))
    for number, shard in enumerate(_shards(reports)):
        yield f"events-{number}", PageJob(_events, (dict(shard),))


def _thread(thread: ThreadView) -> Detail:
    return Detail(thread.url, thread.kind, thread.name, _joined([entry.note for entry in thread.history]))


def _items(items: list[Holding], url: str) -> bytes:
    return _script("details", [Detail(url, "item", item.name, _joined([item.holder, item.note])) for item in items])


def _events(reports: dict[str, SessionReport]) -> bytes:
    details = []
    for url, report in reports.items():
        events = [event for events in report.event_lists for event in events]
        if events:
            texts = [text for event in events for text in (event.title, event.note, event.override)]
            details.append(Detail(url, "events", "", _joined(texts)))
    return _script("details", details)


def _joined(texts: Sequence[str]) -> str:
    return _SEPARATOR.join(text for text in dict.fromkeys(texts) if text)


def _script(function: str, *arguments: object) -> bytes:
    """Returns a script that hands a function the arguments, and then the Latin spelling of the letters in them."""
    listed = ",".join(map(_json, arguments))
    return f"journalSearch.{function}({listed},{_json(_latin_spellings(listed))});\n".encode(errors="replace")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _latin_spellings(text: str) -> dict[str, str]:
    # Most of a text is ASCII, which is far quicker to drop as bytes than letter by letter.
    others = text.encode(errors="replace").translate(None, delete=_ASCII).decode()
    letters = sorted(filter(_is_part_of_words, set(others)))
    if not letters:
        return {}
    from anyascii import anyascii

    return {letter: anyascii(letter) for letter in letters}


def _is_part_of_words(letter: str) -> bool:
    """Tells whether it is a letter or a mark. Indian scripts write their vowels as marks."""
    return unicodedata.category(letter).startswith(("L", "M"))
