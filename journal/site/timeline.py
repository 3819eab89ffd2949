"""Plans the timeline of sessions, and its older pages."""

from functools import cached_property
from itertools import groupby

from journal.cache.memo import PageJob
from journal.campaign.packed_ledger import SESSIONS_PER_VOLUME
from journal.site import pages
from journal.site.files import Site
from journal.site.site_index import SiteIndex
from journal.site.views import Arc, Page, Volume

_VOLUMES_SHOWN = 2  # This many volumes are on the timeline's own page.


def adventure_name(index: SiteIndex, session: int) -> str:
    """Returns the name of the adventure that the session at this position is part of, if any."""
    number = index.ledgers.adventure_of[session]
    return "" if number is None else index.ledgers.adventures[number]


class TimelinePlan:
    def __init__(self, rendering: pages.RenderContext, index: SiteIndex, url: str) -> None:
        self.rendering = rendering
        self.index = index
        self.url = url
        self.all = range(len(index.campaign.sessions))
        starts = self.all[::SESSIONS_PER_VOLUME][:-_VOLUMES_SHOWN]
        self.older = [range(start, start + SESSIONS_PER_VOLUME) for start in starts]
        self.recent = self.all[len(self.older) * SESSIONS_PER_VOLUME :]

    def add_older_pages(self, site: Site) -> None:
        for number in range(len(self.older)):
            site.add(self._older_url(number), self._older_page, number)

    def page(self, page: Page) -> PageJob:
        """Plans the timeline. Its template receives every session as well as those that fit."""
        older = [self._volume(number) for number in reversed(range(len(self.older)))]
        context = {"arcs": self._arcs(self.all), "recent": self._arcs(self.recent), "older": older}
        return PageJob(pages.plain_page, (self.rendering, page, context, {}))

    def _older_page(self, number: int) -> PageJob:
        context = {
            "arcs": self._arcs(self.older[number]),
            "volume": self._volume(number),
            "previous": self._volume(number - 1) if number else None,
            "next": self._volume(number + 1),
        }
        page = Page("sessions-older", self._older_url(number))
        return PageJob(pages.plain_page, (self.rendering, page, context, {}))

    def _older_url(self, number: int) -> str:
        return f"{self.url.removesuffix('.html')}_older-{number + 1}.html"

    def _volume(self, number: int) -> Volume:
        """Returns an older page, or after the last of those the timeline's own."""
        sessions = self.index.sessions
        if number == len(self.older):
            return Volume(self.url, sessions[self.recent[0]], sessions[-1])
        positions = self.older[number]
        return Volume(self._older_url(number), sessions[positions[0]], sessions[positions[-1]])

    @cached_property
    def _runs(self) -> list[list[int]]:
        """Returns the positions of each run of sessions in one adventure or in none, latest first."""
        adventure_of = self.index.ledgers.adventure_of
        return [list(run) for _, run in groupby(reversed(self.all), lambda position: adventure_of[position])]

    def _arcs(self, shown: range) -> list[Arc]:
        """Returns the arcs, with only the sessions at these positions."""
        index = self.index
        arcs = []
        for run in self._runs:
            if run[0] < shown.start or run[-1] >= shown.stop:
                continue
            number = index.ledgers.adventure_of[run[0]]
            sessions = [index.listed(index.campaign.sessions[position]) for position in run if position in shown]
            is_open = number is not None and number == index.ledgers.open_adventure
            arcs.append(Arc(adventure_name(index, run[0]), number is not None, is_open, sessions, len(run)))
        return arcs
