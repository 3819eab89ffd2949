"""Links one member's letters: to the public site, to each other, and to the attachments that only they use."""

from collections import ChainMap
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from journal.campaign.links.resolver import LinkResolver
from journal.notes.note import Note
from journal.private.letters import Letter
from journal.prose.story import Link
from journal.site.addresses import PRIVATE_FOLDER, PRIVATE_PAGE, slugged
from journal.site.embeds import LinkedStory
from journal.site.site_index import SiteIndex
from journal.site.views import Listed, Picture
from journal.source.files import IMAGE_SUFFIXES, Attachment, folder_of, stem
from journal.text import natural


class ShownLetter(NamedTuple):
    """Holds a letter as templates receive it."""

    id: str
    title: str  # A callout may have none.
    summary: str
    source: Listed | None  # A callout stands in this public page.
    story: LinkedStory


class Contents(NamedTuple):
    """Holds all that is for one member."""

    reader: str
    letters: list[ShownLetter]
    attachments: dict[str, Attachment]  # Each is under the address that stands for it in the letters' HTML.


def link_letters(index: SiteIndex, attachments: dict[str, Attachment], reader: str, letters: list[Letter]) -> Contents:
    """Returns a member's letters, with their links followed. `attachments` are all of the campaign's."""
    return _Linker(index, attachments, letters).contents(reader)


class _Linker:
    def __init__(self, index: SiteIndex, attachments: dict[str, Attachment], letters: list[Letter]) -> None:
        self._index = index
        self._attachments = attachments
        # A callout's id is like that of a section, so it clashes with no note's.
        by_id = {letter.path if letter.note else f"{letter.path}#for:{letter.line}": letter for letter in letters}
        self._notes = {key: letter.note or self._host(letter) for key, letter in by_id.items()}
        self._letters = {key: by_id[key] for key in sorted(by_id, key=self._order)}
        own_notes = {key: letter.note for key, letter in by_id.items() if letter.note}
        self._resolver = LinkResolver(own_notes, [], index.campaign.library.secret_paths)
        self._addresses: dict[str, str] = {}  # This has the attachments that no public page uses, by their paths.

    def _host(self, callout: Letter) -> Note:
        """Returns the public note that a callout stands in."""
        note = self._index.notes[callout.path]
        if not note.hints.is_split:
            return note
        sections = [each for each in self._index.campaign.sessions if each.path == note.path]
        above = [section for section in sections if section.line <= callout.line]
        return max(above, key=lambda section: section.line, default=note)

    def _order(self, key: str) -> tuple[int, list[tuple[int, str]]]:
        """Puts what is in the latest session first, and what is in no session last."""
        note = self._notes[key]
        return -self._index.layout.session_positions.get(note.id, -1), natural(note.title)

    def contents(self, reader: str) -> Contents:
        ids = {key: f"letter-{number}" for number, key in enumerate(self._letters, 1)}
        targets = {
            key: [self._follow(link, self._notes[key]) for link in letter.story.links]
            for key, letter in self._letters.items()
        }
        pictures = {path: Picture(url, 0, 0) for path, url in self._addresses.items() if url.endswith(IMAGE_SUFFIXES)}
        public = self._index.linker
        linker = public._replace(
            notes=_over(self._notes, public.notes),
            stories=_over({key: letter.story for key, letter in self._letters.items()}, public.stories),
            links=public.links._replace(targets=_over(targets, public.links.targets)),
            gallery=public.gallery._replace(
                pictures=_over(pictures, public.gallery.pictures), others=_over(self._addresses, public.gallery.others)
            ),
            note_urls=_over({key: f"{PRIVATE_PAGE}#{name}" for key, name in ids.items()}, public.note_urls),
        )
        shown = []
        for key, letter in self._letters.items():
            # A story with the page's own address keeps the ids of its headings and footnotes.
            story = linker.story(key)._replace(url=PRIVATE_PAGE)
            summary = letter.note.summary if letter.note else ""
            source = None if letter.note else self._index.listed(self._notes[key])
            shown.append(ShownLetter(ids[key], letter.title, summary, source, story))
        return Contents(reader, shown, {url: self._attachments[path].in_use() for path, url in self._addresses.items()})

    def _follow(self, link: Link, note: Note) -> str:
        """Returns where a link leads: to what is public if it can, and otherwise to one of the reader's own notes."""
        if link.kind == "tag":
            return ""
        target = self._index.links.find(link, note) or self._resolver.find(link.target, folder_of(note.path))
        if target in self._attachments and target not in self._index.links.attachments:
            name = f"{slugged(stem(target))}.{target.rpartition('.')[2].lower()}"
            self._addresses.setdefault(target, f"{PRIVATE_FOLDER}/{len(self._addresses)}/{name}")
        return target


def _over(own: Mapping[str, Any], public: Mapping[str, Any]) -> dict[str, Any]:
    """Returns a view in which the member's own entries hide the public ones. A copy for each member would be slow."""
    return cast(dict[str, Any], ChainMap(dict(own), cast(dict[str, Any], public)))
