"""Makes each kind of page. Each function is pure: all that its page shows is among its parameters."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from urllib.parse import urlsplit

from journal.hashing import fingerprint
from journal.ledger.accounts import XP, Row
from journal.ledger.export import as_csv
from journal.ledger.results import Details, Holding, SessionReport, Summary
from journal.site.addresses import NOT_FOUND, root_from
from journal.site.charts import xp_chart
from journal.site.embeds import LinkedStory
from journal.site.story_html import StoryWriter, no_events
from journal.site.theme import Theme
from journal.site.views import Account, Entries, HeldItem, Page, Picture, SessionRef, SiteInfo
from journal.site.wording import word


class RenderContext:
    """Holds what every page is made with."""

    def __init__(self, theme: Theme, site: SiteInfo) -> None:
        self.theme = theme
        self.site = site
        self.key = fingerprint(theme, site)


def _render(rendering: RenderContext, page: Page, template: str, context: dict[str, object]) -> str:
    from journal.site.templates import render  # Jinja loads only when a page has changed.

    shared = {"root": _root(rendering, page), "html_of": partial(_html, rendering, page)}
    return render(rendering.theme, template, site=rendering.site, page=page, **shared, **context)


def _root(rendering: RenderContext, page: Page) -> str:
    """Returns the path from a page to the site's root."""
    # A host serves the 404 page at any depth, so it cannot link relatively.
    return urlsplit(rendering.site.url).path if page.url == NOT_FOUND else root_from(page.url)


def _html(
    rendering: RenderContext, page: Page, story: LinkedStory | None, events: Callable[[int], str] = no_events
) -> str:
    """Returns a story's HTML, marked so that templates do not escape it."""
    from markupsafe import Markup

    def map_html(picture: Picture, image: str, href: str) -> str:
        return _render(rendering, page, "map.html", {"picture": picture, "image": Markup(image), "href": href})

    writer = StoryWriter(_root(rendering, page), page.url, partial(word, rendering.theme.words), events, map_html)
    return Markup(writer.html(story) if story else "")


def plain_page(
    rendering: RenderContext, page: Page, context: dict[str, object], stories: dict[str, LinkedStory | None]
) -> bytes:
    """Renders the template that is named by the page's kind, with each story as HTML."""
    html = {name: _html(rendering, page, story) for name, story in stories.items()}
    return _render(rendering, page, f"{page.kind}.html", context | html).encode(errors="replace")


def session_page(
    rendering: RenderContext, page: Page, context: dict[str, object], story: LinkedStory, report: SessionReport
) -> bytes:
    """Makes a session's page, with each block of events rendered in its place in the story."""
    attendees, event_lists = report
    if not context["attendance_is_recorded"]:
        attendees = [who for who in attendees if who.gained or who.spent or who.level is not None]

    def events_html(number: int) -> str:
        happenings = event_lists[number] if 0 < number < len(event_lists) else []
        return _render(rendering, page, "events.html", {**context, "happenings": happenings})

    shown = {"story": _html(rendering, page, story, events_html), "attendees": attendees, "happenings": event_lists[0]}
    return plain_page(rendering, page, context | shown, {})


def _with_links(rows: list[Row], root: str, sessions: dict[int, SessionRef]) -> list[Row]:
    """Returns the rows, each with links to the sessions and the line of a story that earned it, without empty ones."""
    linked = []
    for row in rows:
        if row.is_empty:
            continue
        if row.earned_in:
            earners = [sessions[position] for position in row.earned_in if position in sessions]
            row = row._replace(earned_links=tuple((session, root + session.url) for session in earners))
        if row.told_at and row.told_at.session in sessions:
            row = row._replace(story_url=f"{root}{sessions[row.told_at.session].url}#{row.told_at.anchor}")
        linked.append(row)
    return linked


def accounts_of(
    rendering: RenderContext, page: Page, rows: list[Row], sessions: dict[int, SessionRef]
) -> list[Account]:
    """Groups rows by account, XP and coins first, and then by session, latest first."""
    by_account: dict[str, list[Row]] = {}
    for row in _with_links(rows, _root(rendering, page), sessions):
        by_account.setdefault(row.account, []).append(row)
    terms = rendering.site.terms
    order = {key: position for position, key in enumerate([XP, *terms.coins])}
    accounts = []
    for key in sorted(by_account, key=lambda key: order.get(key, len(order))):
        groups = ((session, list(group)) for session, group in groupby(by_account[key], lambda row: row.session))
        entries = [
            Entries(None if session is None else sessions[session], group, sum(row.amount for row in group))
            for session, group in groups
        ]
        accounts.append(Account(key, terms.headings.get(key) or terms.accounts.get(key, key), list(reversed(entries))))
    return accounts


def ledger_page(
    rendering: RenderContext,
    page: Page,
    context: dict[str, object],
    volumes: Sequence[list[Row]],
    sessions: dict[int, SessionRef],
) -> bytes:
    """Makes a page that shows the rows of these volumes. `sessions` are by their positions."""
    accounts = accounts_of(rendering, page, [row for volume in volumes for row in volume], sessions)
    return plain_page(rendering, page, {**context, "accounts": accounts}, {})


def character_page(
    rendering: RenderContext,
    page: Page,
    context: dict[str, object],
    story: LinkedStory | None,
    details: Details,
    volumes: Sequence[list[Row]],
    sessions: list[SessionRef],
    summary: Summary,
) -> bytes:
    panels, pending, earned, levels, missed, items = details
    own = summary.sessions
    own_sessions = sessions[own.start : own.stop]
    own_levels = [(session - own.start, level) for session, level in levels]
    shown = {
        "story": _html(rendering, page, story),
        "panels": panels,
        "pending": _with_links(pending, _root(rendering, page), dict(enumerate(sessions))),
        "chart": xp_chart(earned[own.start : own.stop + 1], own_levels),
        "earned": earned[-1],
        "levels": [(sessions[session], level) for session, level in levels],
        "missed": [sessions[session] for session in missed],
        "items": with_sessions(items, dict(enumerate(sessions))),
        "span": own_sessions[:1] + own_sessions[-1:],
    }
    return ledger_page(rendering, page, context | shown, volumes, dict(enumerate(sessions)))


def party_page(
    rendering: RenderContext, page: Page, context: dict[str, object], counters: list[Row], sessions: list[SessionRef]
) -> bytes:
    """Makes the party's page, with a ledger for each of the party's counters."""
    balances = {row.account: row.balance for row in counters}
    return ledger_page(rendering, page, {**context, "balances": balances}, [counters], dict(enumerate(sessions)))


def with_sessions(items: list[Holding], sessions: dict[int, SessionRef]) -> list[tuple[HeldItem, SessionRef | None]]:
    """Returns each item as templates receive it, paired with its session if it has one."""

    def session_at(position: int | None) -> SessionRef | None:
        return None if position is None else sessions[position]

    pairs = []
    for item in items:
        shown = HeldItem(
            name=item.name,
            number=item.number,
            value=item.value,
            holder=item.holder,
            note=item.note,
            worth=item.worth,
            origin=item.origin,
            latest=None if item.latest == item.session else session_at(item.latest),
            handed=session_at(item.handed),
            handed_number=item.handed_number,
        )
        pairs.append((shown, session_at(item.session)))
    return pairs


def ledger_csv(name: str, volumes: Sequence[list[Row]], labels: list[str]) -> bytes:
    rows = (row for volume in volumes for row in volume)
    return as_csv([(name, rows)], labels).encode("utf-8-sig", errors="replace")  # Excel needs the BOM.
