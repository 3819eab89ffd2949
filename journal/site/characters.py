"""Plans a character's files: their page, the older pages of a long ledger, and the download."""

from journal.cache.memo import PageJob
from journal.campaign.packed_ledger import SESSIONS_PER_VOLUME
from journal.campaign.sessions.order import label
from journal.site import pages
from journal.site.embeds import LinkedStory
from journal.site.files import Site
from journal.site.site_index import SiteIndex
from journal.site.views import Page, SessionRef, Volume

_VOLUMES_SHOWN = 2  # This many volumes of the ledger are on a character's own page.


def add_character(site: Site, rendering: pages.RenderContext, index: SiteIndex, position: int) -> None:
    """Adds the files of the member at this position in the party."""
    plan = _CharacterPlan(rendering, index, position)
    site.add(plan.url, plan.page)
    for number, address in plan.older_urls.items():
        site.add(address, plan.older_page, number)
    if plan.csv:
        site.add(plan.csv, plan.download)


class _CharacterPlan:
    def __init__(self, rendering: pages.RenderContext, index: SiteIndex, position: int) -> None:
        self.rendering = rendering
        self.index = index
        self.position = position
        self.member = index.campaign.members[position]
        self.ledger = index.ledgers.characters[position]
        self.url = index.member_urls[self.member.name]
        stem = self.url.removesuffix(".html")
        older_volumes = list(self.ledger.volumes)[:-_VOLUMES_SHOWN]
        self.older_urls = {number: f"{stem}_ledger-{number + 1}.html" for number in older_volumes}
        self.csv = f"{stem}.csv" if self.ledger.volumes else ""

    def page(self) -> PageJob:
        index, note = self.index, self.index.notes.get(self.member.path)
        page = index.page("character", note) if note else Page("character", self.url, self.member.name)
        context = {
            "member": index.party[self.position],
            "note": index.surroundings(note) if note else None,
            "older": [self._volume(number) for number in reversed(self.older_urls)],
            "csv": self.csv,
        }
        story = self._story(note.id) if note else None
        volumes = self.ledger.rows_in(list(self.ledger.volumes)[-_VOLUMES_SHOWN:])
        inputs = (story, self.ledger.details, volumes, index.sessions, self.ledger.summary)
        return PageJob(pages.character_page, (self.rendering, page, context, *inputs))

    def _story(self, note_id: str) -> LinkedStory:
        """Returns their story, without its first picture if that stands above it as their portrait."""
        story = self.index.linker.story(note_id)
        first = self.index.first_picture(note_id)
        if not first or note_id in self.index.links.images:
            return story
        part, _ = first
        return story._replace(portrait=part)

    def older_page(self, number: int) -> PageJob:
        before = [other for other in self.older_urls if other < number]
        after = [other for other in self.older_urls if other > number]
        context = {
            "member_url": self.url,
            "volume": self._volume(number),
            "previous": self._volume(before[-1]) if before else None,
            "next": self._volume(after[0]) if after else self._latest_rows(),
        }
        page = Page("ledger", self.older_urls[number], self.member.name)
        first = min(piece.earliest_linked for piece in self.ledger.volumes[number])
        sessions = dict(enumerate(self.index.sessions[first : (number + 1) * SESSIONS_PER_VOLUME], first))
        return PageJob(pages.ledger_page, (self.rendering, page, context, self.ledger.rows_in([number]), sessions))

    def download(self) -> PageJob:
        labels = [label(session) for session in self.index.campaign.sessions]
        return PageJob(pages.ledger_csv, (self.member.name, self.ledger.rows_in(self.ledger.volumes), labels))

    def _sessions(self, number: int) -> list[SessionRef]:
        """Returns the sessions that a volume covers, without those before they joined or after they left."""
        own = self.ledger.summary.sessions
        first = max(number * SESSIONS_PER_VOLUME, own.start)
        return self.index.sessions[first : min((number + 1) * SESSIONS_PER_VOLUME, own.stop)]

    def _latest_rows(self) -> Volume:
        """Returns the part of the ledger that is on their own page."""
        shown = list(self.ledger.volumes)[-_VOLUMES_SHOWN:]
        return Volume(f"{self.url}#the_ledger", self._sessions(shown[0])[0], self._sessions(shown[-1])[-1])

    def _volume(self, number: int) -> Volume:
        sessions = self._sessions(number)
        return Volume(self.older_urls[number], sessions[0], sessions[-1])
