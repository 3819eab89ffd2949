"""Gives notes, sessions, folders and members the forms in which pages list them and refer to them."""

import re
from functools import cached_property

from journal.campaign.packed_ledger import ReplayResult
from journal.campaign.party import Member
from journal.campaign.stories import Stories
from journal.ledger.results import Summary
from journal.notes.note import Note
from journal.site.contents import contents_of
from journal.site.embeds import StoryLinker
from journal.site.facts import FactViews
from journal.site.layout import SiteLayout
from journal.site.tags import tag_key
from journal.site.views import (
    Folder,
    Listed,
    Listing,
    Page,
    Picture,
    Portrait,
    Ref,
    SessionRef,
    Surroundings,
)
from journal.source.files import folder_of, name_of
from journal.text import fold, natural, slug, title_from

_FEW_NOTES = 15  # A folder with no more notes than this names them all in its parent's list.


class SiteIndex:
    def __init__(self, layout: SiteLayout, stories: Stories, ledgers: ReplayResult) -> None:
        self.layout = layout
        self.stories = stories
        self.ledgers = ledgers
        # Nearly every kind of page needs these parts of the layout.
        self.campaign = layout.campaign
        self.notes = layout.notes
        self.links = layout.links
        self.urls = layout.urls
        self.member_urls = layout.member_urls
        self.linker = StoryLinker(
            notes=self.notes,
            stories=stories,
            links=self.links,
            gallery=layout.gallery,
            note_urls=self.urls,
            tag_urls={key: tag.url for key, tag in layout.tags.refs.items()},
            member_urls={fold(name): url for name, url in self.member_urls.items()},
            folder_urls={f"{folder}/": url for folder, url in layout.folder_urls.items()},
            pins=layout.pins,
        )
        self.facts = FactViews(self.linker, self.campaign.settings.show)

    def link_folders_to(self, sessions_url: str, party_url: str) -> None:
        """Lets a link to a folder of sessions or members, which has no page of its own, lead to their list."""
        for folders, url in ((self.layout.session_folders, sessions_url), (self.layout.member_folders, party_url)):
            for folder in folders:
                self.linker.folder_urls.setdefault(f"{folder}/", url)

    def _summary(self, note: Note) -> str:
        return note.summary or self.stories[note.id].opening

    def picture(self, path: str) -> Picture | None:
        """Returns a note's `image` or else its first picture, or for the settings' path the banner."""
        image = self.links.images.get(path, "")
        if not image and (first := self.first_picture(path)):
            _, image = first
        return Picture(image, 0, 0) if "://" in image else self.layout.gallery.pictures.get(image)

    def first_picture(self, note_id: str) -> tuple[int, str] | None:
        """Returns the index of the slot of a story's first picture, and that picture's path."""
        if not self.layout.gallery.pictures or note_id not in self.stories:
            return None
        for link, target in self.links.with_targets(note_id, self.stories[note_id]):
            if link.kind == "embed" and target in self.layout.gallery.pictures:
                return link.part, target
        return None

    def session(self, note: Note) -> SessionRef:
        return self.layout.session_refs.of(note)

    @property
    def sessions(self) -> list[SessionRef]:
        return self.layout.sessions

    def listed(self, note: Note) -> Listed:
        session = self.session(note) if note.id in self.layout.session_positions else None
        image = None if session else self.picture(note.id)
        return Listed(
            self.layout.title(note), self.urls[note.id], self._summary(note), session, bool(note.secret), image
        )

    def page(self, kind: str, note: Note) -> Page:
        image = self.picture(note.id)
        if image and (pins := self.layout.pins.get(self.links.images.get(note.id, ""))):
            image = image._replace(pins=pins)
        return Page(kind, self.urls[note.id], self.layout.title(note), self._summary(note), image, note.secret)

    def folder(self, folder: str) -> Ref:
        if folder in self.layout.index_notes:
            title = self.notes[self.layout.index_notes[folder]].title
        else:
            title = title_from(name_of(folder))
        return Ref(title, self.layout.folder_urls[folder])

    def listing(self, folder: str) -> Listing:
        """Lists a folder's subfolders and notes. A subfolder with nothing but its index note is listed as that note."""
        notes = list(self.layout.folder_notes[folder])
        folders = []
        for subfolder in self.layout.subfolders.get(folder, ()):
            if size := self._count_notes(subfolder):
                title, url = self.folder(subfolder)
                folders.append(Folder(title, url, size, self._notes_if_few(subfolder, size)))
            else:
                notes.append(self.notes[self.layout.index_notes[subfolder]])
        return Listing(sorted(folders, key=_by_title), sorted(map(self.listed, notes), key=_by_title))

    def listing_under(self, note: Note) -> Listing:
        """Lists the sessions that a note holds. An index note has its folder's sessions, members and other notes."""
        folder = folder_of(note.path)
        if note.hints.is_split:
            return Listing([], [self.listed(log) for log in self.campaign.sessions if log.path == note.path])
        if self.layout.index_notes.get(folder) != note.id:
            return Listing([], [])
        folders, notes = self.listing(folder)
        return Listing(folders, [*map(self.listed, self._kept_apart.get(folder, ())), *notes])

    @cached_property
    def _kept_apart(self) -> dict[str, list[Note]]:
        """Returns the sessions and members, which are no part of the wiki, by the nearest folder with an index note."""
        found: dict[str, list[Note]] = {}
        for note in (*self.campaign.sessions, *self.campaign.member_notes):
            folder = folder_of(note.path)
            while folder and folder not in self.layout.index_notes:
                folder = folder_of(folder)
            found.setdefault(folder, []).append(note)
        return found

    def _count_notes(self, folder: str) -> int:
        """Counts a folder's notes at any depth. A subfolder with nothing but its index note counts as one."""
        in_subfolders = sum(self._count_notes(subfolder) or 1 for subfolder in self.layout.subfolders.get(folder, ()))
        return len(self.layout.folder_notes[folder]) + in_subfolders

    def _notes_if_few(self, folder: str, size: int) -> list[Ref]:
        if folder in self.layout.subfolders or size > _FEW_NOTES:
            return []
        return sorted((Ref(note.title, self.urls[note.id]) for note in self.layout.folder_notes[folder]), key=_by_title)

    def trail(self, folder: str) -> list[Ref]:
        """Returns the folders from the top of the wiki down to this one."""
        if folder not in self.layout.folder_urls:
            return []
        return [*self.trail(folder_of(folder)), self.folder(folder)]

    def surroundings(self, note: Note) -> Surroundings:
        folder = folder_of(note.path)
        if self.layout.index_notes.get(folder) == note.id:
            folder = folder_of(folder)
        tag_keys = dict.fromkeys(tag_key(tag) for tag in self.layout.note_tags[note.id])
        summary = self.stories[note.id].summary
        older = self.layout.mentions.older_pages.get(note.id, [])
        return Surroundings(
            summary=note.summary,
            aliases=note.aliases,
            tags=[self.layout.tags.refs[key] for key in tag_keys if key],
            folders=self.trail(folder),
            mentions=self.layout.mentions.latest_first(note.id, self.stories),
            older_mentions=[page.volume for page in reversed(older)],
            backlinks=self._backlinks(note),
            facts=self.facts.of(note.id),
            contents=contents_of(self.stories[note.id]),
            linked_summary=self.linker.snippet(note.id, summary) if summary else None,
        )

    def _backlinks(self, note: Note) -> list[Ref]:
        """Returns the notes other than sessions that link to a note."""
        paths = [path for path in self.links.mentions.get(note.id, {}) if path not in self.layout.session_positions]
        return sorted((Ref(self.layout.title(self.notes[path]), self.urls[path]) for path in paths), key=_by_title)

    @cached_property
    def party(self) -> list[Portrait]:
        pairs = zip(self.campaign.members, self.ledgers.characters, strict=True)
        return [self._portrait(member, character.summary) for member, character in pairs]

    def _portrait(self, member: Member, summary: Summary) -> Portrait:
        url = self.member_urls[member.name]
        player = self.notes[member.path].player if member.path else ""
        died = None if summary.died_in is None else self.sessions[summary.died_in]
        return Portrait(member.name, url, player, _monogram(member.name), self.picture(member.path), summary, died)


def _monogram(name: str) -> str:
    """Returns the initials of a name's first and last words."""
    words: list[str] = re.findall(r"\w[\w'’]*", name) or [name]
    if len(words) == 1:
        return words[0][0].upper()
    return (words[0][0] + words[-1][0]).upper()


def _by_title(entry: Ref | Listed | Folder) -> tuple[list[tuple[int, str]], str]:
    return natural(slug(entry.title) or entry.title), entry.url
