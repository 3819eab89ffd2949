"""Finds the page of each quest and rumour, and gives them the form that templates receive."""

from functools import cached_property

from journal.campaign.links.resolver import LinkResolver
from journal.ledger.results import Thread
from journal.site.addresses import Addresses
from journal.site.site_index import SiteIndex
from journal.site.views import ThreadEntry, ThreadView
from journal.text import slug


class Threads:
    """Lists the campaign's quests and rumours, starting with the one that changed last."""

    def __init__(self, index: SiteIndex, page_url: str) -> None:
        """Takes the threads from the ledgers. `page_url` is the address of the quests page."""
        self._index = index
        self.all: list[ThreadView] = []
        self._by_note: dict[str, list[ThreadView]] = {}
        anchors = self._anchors()
        for thread, anchor in zip(index.ledgers.threads, anchors, strict=True):
            note = self._note_of(thread)
            view = ThreadView(
                name=thread.name,
                url=index.urls[note] if note else f"{page_url}#{anchor}",
                has_note=bool(note),
                anchor=anchor,
                kind=thread.kind,
                status=thread.status,
                history=self._history(thread),
            )
            self.all.append(view)
            self._by_note.setdefault(note, []).append(view)

    def still_open(self) -> list[ThreadView]:
        return [thread for thread in self.all if thread.status == "open"]

    def of_note(self, note_id: str) -> list[ThreadView]:
        """Returns the threads whose page is this note."""
        return self._by_note.get(note_id, [])

    def _anchors(self) -> list[str]:
        """Returns an anchor for each thread. The oldest chooses first, so that a link to it lasts."""
        threads = self._index.ledgers.threads
        taken = Addresses()
        anchors = {}
        for position in sorted(range(len(threads)), key=lambda position: threads[position].steps[0].session):
            anchors[position] = taken.claim(slug(threads[position].name) or "thread", "")
        return [anchors[position] for position in range(len(threads))]

    def _history(self, thread: Thread) -> list[ThreadEntry]:
        sessions = self._index.sessions
        return [
            ThreadEntry(sessions[step.session], step.change, step.note, step.xp, step.secret) for step in thread.steps
        ]

    def _note_of(self, thread: Thread) -> str:
        found = (self._resolver.find(target, "") for target in thread.targets)
        return next(filter(None, found), "")

    @cached_property
    def _resolver(self) -> LinkResolver:
        """Returns a resolver for the wiki alone, since a session often has the name of its quest."""
        index = self._index
        notes = {note.id: note for note in index.campaign.wiki if note is not index.layout.home_note}
        return LinkResolver(notes, [], index.campaign.library.secret_paths)
