"""Plans and makes the treasure page, and the further pages of a large hoard or a long history."""

from collections.abc import Sequence

from journal.cache.memo import PageJob
from journal.ledger.accounts import MONEY, Row
from journal.ledger.results import Holding
from journal.site import pages
from journal.site.files import Site
from journal.site.site_index import SiteIndex
from journal.site.views import Page, SessionRef, Volume

_HISTORY_SHOWN = 2  # This many pages of history are on the treasure page itself.


class TreasurePlan:
    def __init__(self, rendering: pages.RenderContext, index: SiteIndex, url: str) -> None:
        self.rendering = rendering
        self.index = index
        self.url = url
        self.items, self.history = index.ledgers.treasure_pages
        stem = url.removesuffix(".html")
        self.item_urls = [f"{stem}_items-{number}.html" for number in range(2, len(self.items) + 1)]
        logs = index.campaign.sessions
        self.older = [
            Volume(f"{stem}_ledger-{number}.html", index.session(logs[run.first]), index.session(logs[run.last]))
            for number, run in enumerate(self.history[:-_HISTORY_SHOWN], 1)
        ]

    def add_further_pages(self, site: Site) -> None:
        for position, url in enumerate(self.item_urls):
            site.add(url, self._items_page, position)
        for position, volume in enumerate(self.older):
            site.add(volume.url, self._older_page, position)

    def page(self, page: Page) -> PageJob:
        party = self.index.party
        coins = self.index.ledgers.terms.coins
        context = {
            "purses": [(member, member.summary.sheet[MONEY]) for member in party if MONEY in member.summary.sheet],
            "owners": [member for member in party if coins.keys() & member.summary.sheet],
            "member_urls": self.index.member_urls,
            "older": self.older[::-1],
            "more_items": self.item_urls,
        }
        inputs = (self.items, [run.lines for run in self.history], self.index.sessions)
        return PageJob(_treasure_page, (self.rendering, page, context, *inputs))

    def _items_page(self, position: int) -> PageJob:
        context: dict[str, object] = {"volume": None, "previous": None, "next": None, "more_items": self.item_urls}
        return self._further_page(
            self.item_urls[position], context, [self.items[position + 1]], [], self.index.sessions
        )

    def _older_page(self, position: int) -> PageJob:
        run = self.history[position]
        sessions = self.index.sessions
        newest = Volume(self.url, sessions[self.history[-_HISTORY_SHOWN].first], sessions[self.history[-1].last])
        context: dict[str, object] = {
            "volume": self.older[position],
            "previous": self.older[position - 1] if position else None,
            "next": self.older[position + 1] if position + 1 < len(self.older) else newest,
            "more_items": [],
        }
        shown = sessions[run.first : run.last + 1]
        return self._further_page(self.older[position].url, context, [], [run.lines], shown, run.first)

    def _further_page(
        self,
        url: str,
        context: dict[str, object],
        items: Sequence[object],
        history: Sequence[object],
        sessions: list[SessionRef],
        first: int = 0,
    ) -> PageJob:
        context = {**context, "member_urls": self.index.member_urls}
        inputs = (Page("treasure-more", url), context, items, history, dict(enumerate(sessions, first)))
        return PageJob(_paged, (self.rendering, *inputs))


def _treasure_page(
    rendering: pages.RenderContext,
    page: Page,
    context: dict[str, object],
    items: Sequence[list[Holding]],
    history: Sequence[list[Row | Holding]],
    session_list: list[SessionRef],
) -> bytes:
    """Makes the treasure page. Its template receives the whole hoard as well as the part that fits."""
    sessions = dict(enumerate(session_list))
    lines = [line for run in history for line in run]
    purse = [line for line in lines if isinstance(line, Row)]
    balances = {row.account: row.balance for row in purse}
    main_coin = pages.accounts_of(rendering, page, [row for row in purse if row.account == MONEY], sessions)
    whole = {
        "balances": balances,
        "balance": balances.get(MONEY, 0),
        "purse": main_coin[0] if main_coin else None,
        "items": pages.with_sessions([item for run in reversed(items) for item in run], sessions),
        "parted_with": pages.with_sessions([line for line in lines if isinstance(line, Holding)], sessions),
    }
    return _paged(rendering, page, context | whole, items[:1], history[-_HISTORY_SHOWN:], sessions)


def _paged(
    rendering: pages.RenderContext,
    page: Page,
    context: dict[str, object],
    items: Sequence[list[Holding]],
    history: Sequence[list[Row | Holding]],
    sessions: dict[int, SessionRef],
) -> bytes:
    """Makes a page that shows these runs of items and of history."""
    lines = [line for run in history for line in run]
    shown = {
        "held": pages.with_sessions([item for run in items for item in run], sessions),
        "gone": pages.with_sessions([line for line in lines if isinstance(line, Holding)], sessions),
        "accounts": pages.accounts_of(rendering, page, [line for line in lines if isinstance(line, Row)], sessions),
    }
    return pages.plain_page(rendering, page, context | shown, {})
