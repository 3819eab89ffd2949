"""Lists the sessions that link to a note, and cuts a long list into pages."""

from journal.campaign.links.graph import LinkGraph
from journal.campaign.stories import Stories
from journal.notes.note import Note
from journal.site.session_refs import SessionRefs
from journal.site.views import MENTIONS_PER_PAGE, Mention, MentionsPage, Volume

_QUOTED_MENTIONS = 30  # Older mentions are only listed.


class Mentions:
    def __init__(
        self,
        links: LinkGraph,
        session_positions: dict[str, int],
        notes: dict[str, Note],
        refs: SessionRefs,
        urls: dict[str, str],
    ) -> None:
        self._links_to = links.mentions
        self._positions = session_positions
        self._notes = notes
        self._refs = refs
        # These hold the mentions that do not fit on a note's own page, oldest first, by the note's id.
        self.older_pages = {
            note_id: self._older_pages(note_id, urls[note_id])
            for note_id, sources in links.mentions.items()
            if len(sources) >= 2 * MENTIONS_PER_PAGE
        }

    def oldest_first(self, note_id: str) -> list[str]:
        """Returns the ids of the sessions that link to a note."""
        ids = [other for other in self._links_to.get(note_id, {}) if other in self._positions]
        return sorted(ids, key=self._positions.__getitem__)

    def latest_first(self, note_id: str, stories: Stories) -> list[Mention]:
        """Returns the sessions that link to a note. The latest of them quote the sentence that does."""
        links = self._links_to.get(note_id, {})
        mentions = []
        for age, session in enumerate(reversed(self.oldest_first(note_id))):
            quote = stories[session].link_at(links[session]).quote if age < _QUOTED_MENTIONS else ""
            mentions.append(Mention(self._refs.of(self._notes[session]), quote))
        return mentions

    def _older_pages(self, note_id: str, note_url: str) -> list[MentionsPage]:
        sessions = [self._notes[session] for session in self.oldest_first(note_id)]
        stem = note_url.removesuffix(".html")
        pages = []
        for number in range(1, len(sessions) // MENTIONS_PER_PAGE):
            end = number * MENTIONS_PER_PAGE
            refs = [self._refs.of(session) for session in sessions[end - MENTIONS_PER_PAGE : end]]
            volume = Volume(f"{stem}_mentions-{number}.html", refs[0], refs[-1])
            pages.append(MentionsPage(volume, refs[::-1]))
        return pages
