"""Plans the further pages of a note: its older mentions, and the rest of a query's long result."""

from journal.cache.memo import PageJob
from journal.campaign.stories import PackedSnippet
from journal.site import pages
from journal.site.addresses import result_page
from journal.site.files import Site
from journal.site.site_index import SiteIndex
from journal.site.views import MentionsPage, Page, Ref


class FurtherPages:
    def __init__(self, rendering: pages.RenderContext, index: SiteIndex) -> None:
        self.rendering = rendering
        self.index = index

    def add_to(self, site: Site) -> None:
        for note_id, older_pages in self.index.layout.mentions.older_pages.items():
            for older in older_pages:
                site.add(older.volume.url, self._mentions_page, note_id, older)
        for note_id, story in self.index.stories.items():
            for position, (_, result) in enumerate(story.results):
                urls = [result_page(self.index.urls[note_id], position, n) for n in range(len(result.further))]
                for number, rest in enumerate(result.further):
                    site.add(urls[number], self._result_page, note_id, rest, urls, number)

    def _mentions_page(self, note_id: str, older: MentionsPage) -> PageJob:
        context = {"owner": self._owner(note_id), "volume": older.volume, "sessions": older.sessions}
        page = Page("mentions", older.volume.url, self._owner(note_id).title)
        return PageJob(pages.plain_page, (self.rendering, page, context, {}))

    def _result_page(self, note_id: str, rest: PackedSnippet, urls: list[str], number: int) -> PageJob:
        context = {"owner": self._owner(note_id), "pages": urls, "number": number + 2}
        page = Page("result", urls[number], self._owner(note_id).title)
        stories = {"story": self.index.linker.snippet(note_id, rest)}
        return PageJob(pages.plain_page, (self.rendering, page, context, stories))

    def _owner(self, note_id: str) -> Ref:
        return Ref(self.index.layout.title(self.index.notes[note_id]), self.index.urls[note_id])
