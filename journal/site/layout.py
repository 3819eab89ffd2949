"""Gives each note, member, picture, folder and tag its address. An edit to a story seldom changes any of this."""

from functools import cached_property

from journal.campaign.assemble import Campaign
from journal.campaign.links.graph import LinkGraph
from journal.campaign.party import Member
from journal.notes.note import Note
from journal.notes.note_names import is_index
from journal.site.addresses import HOME, Addresses, slugged
from journal.site.maps import pins_by_picture
from journal.site.media.gallery import plan_images
from journal.site.media.measures import Measure
from journal.site.mentions import Mentions
from journal.site.session_refs import SessionRefs
from journal.site.tags import TagIndex
from journal.site.views import SessionRef
from journal.source.files import folder_of, folders_holding
from journal.text import slug


class SiteLayout:
    """Holds the site's addresses, folders and tags. Later builds may reuse it, so nothing may change it."""

    def __init__(
        self, campaign: Campaign, links: LinkGraph, story_tags: dict[str, tuple[str, ...]], measures: dict[str, Measure]
    ) -> None:
        """`story_tags` has the tags in each note's story, by the note's id."""
        self.campaign = campaign
        self.links = links
        self.notes = campaign.library.notes
        self.session_positions = {session.id: position for position, session in enumerate(campaign.sessions)}
        self.member_names = {member.path: member.name for member in campaign.members}
        self.home_note = campaign.home
        # Other tools need an empty note for their search page. Ours takes its place.
        self.search_note = next((note for note in campaign.wiki if _stands_for_search(note)), None)

        # Notes claim their addresses first, so that a GM's own Rules.md keeps rules.html.
        self.addresses = Addresses()
        self.urls = self._claim_note_urls()
        self.session_refs = SessionRefs(self.urls)
        self.member_urls = {member.name: self._claim_member_url(member) for member in campaign.members}
        self.gallery = plan_images(links.attachments, measures, self.addresses)

        self.folder_notes: dict[str, list[Note]] = {"": []}  # These are the wiki's, without each folder's index note.
        self.subfolders: dict[str, list[str]] = {}
        self.index_notes: dict[str, str] = {}
        self._sort_into_folders()
        self.folder_urls = {folder: self._claim_folder_url(folder) for folder in self.folder_notes if folder}
        self.session_folders = folders_holding(note.path for note in campaign.sessions)
        self.member_folders = folders_holding(note.path for note in campaign.member_notes)

        self.note_tags = {note.id: note.tags + story_tags[note.id] for note in self.notes.values()}
        self.tags = TagIndex([(note, self.note_tags[note.id]) for note in self.notes.values()], self.addresses)
        self.pins = pins_by_picture(links, self.notes, self.urls, self.title)
        self.mentions = Mentions(links, self.session_positions, self.notes, self.session_refs, self.urls)

    def title(self, note: Note) -> str:
        return self.member_names.get(note.id, note.title)

    @cached_property
    def sessions(self) -> list[SessionRef]:
        return [self.session_refs.of(note) for note in self.campaign.sessions]

    @cached_property
    def first_linked(self) -> dict[int, list[Note]]:
        """Returns the wiki's notes by the position of the first session that links to each."""
        found: dict[int, list[Note]] = {}
        for note in self.campaign.wiki:
            sessions = self.mentions.oldest_first(note.id)
            if sessions and not (is_index(note.path) or note.hints.is_split):
                found.setdefault(self.session_positions[sessions[0]], []).append(note)
        return found

    def _claim_note_urls(self) -> dict[str, str]:
        self.addresses.reserve(HOME)
        files = self.campaign.library.files.values()
        paths = (note.path for note in files if note is not self.home_note and note is not self.search_note)
        urls = self.addresses.claim_for(paths, ".html")
        for note in self.notes.values():
            if note.section:
                urls[note.id] = self.addresses.claim(f"{slugged(note.path.rpartition('.')[0])}/{note.section}")
        if self.home_note:
            urls[self.home_note.id] = HOME
        if self.search_note:
            urls[self.search_note.id] = self.addresses.claim("search")
        return urls

    def _claim_member_url(self, member: Member) -> str:
        if member.path:
            return self.urls[member.path]
        return self.addresses.claim(f"party/{slugged(slug(member.name))}")

    def _claim_folder_url(self, folder: str) -> str:
        """Returns the address of a folder's page, which is its index note if it has one."""
        if folder in self.index_notes:
            return self.urls[self.index_notes[folder]]
        return self.addresses.claim(f"{slugged(folder)}/index")

    def _sort_into_folders(self) -> None:
        for note in self.campaign.wiki:
            if note is self.home_note or note is self.search_note:
                continue
            folder = folder_of(note.path)
            self._add_folder(folder)
            if folder and is_index(note.path) and folder not in self.index_notes:
                self.index_notes[folder] = note.id
            else:
                self.folder_notes[folder].append(note)

    def _add_folder(self, folder: str) -> None:
        while folder not in self.folder_notes:
            self.folder_notes[folder] = []
            self.subfolders.setdefault(folder_of(folder), []).append(folder)
            folder = folder_of(folder)


def _stands_for_search(note: Note) -> bool:
    return note.hints.is_empty and slugged(note.path.rpartition(".")[0]) == "search"
