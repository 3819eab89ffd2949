"""Lists every file of the site, with the job that makes it."""

from collections.abc import Callable

from journal.audience import Audience
from journal.cache.memo import PageJob
from journal.campaign.sessions.order import with_recorded_attendance
from journal.notes.note import Note
from journal.prose.story import LEAD
from journal.site import feed, pages
from journal.site.accent import legible_accent
from journal.site.addresses import HOME, NOT_FOUND, PRIVATE_PAGE, THEME_FOLDER
from journal.site.characters import add_character
from journal.site.files import Site
from journal.site.first_appearances import FirstAppearances
from journal.site.further_pages import FurtherPages
from journal.site.search import add_search
from journal.site.site_index import SiteIndex
from journal.site.theme import Theme
from journal.site.threads import Threads
from journal.site.timeline import TimelinePlan, adventure_name
from journal.site.treasure import TreasurePlan
from journal.site.views import Listing, Page, Ref, SiteInfo
from journal.site.wording import direction, translated_terms
from journal.source.files import Source, folder_of
from journal.text import natural

_RECENT_SESSIONS = 4  # The home page lists this many besides the latest.
_Planner = Callable[[Page], PageJob]


def plan_site(
    index: SiteIndex, theme: Theme, url: str, audience: Audience, has_private_page: bool
) -> tuple[Site, pages.RenderContext]:
    """Returns the site, and what its pages are made with. `url` is its address on the web, if that is known."""
    plan = _Plan(index, theme, url, audience, has_private_page)
    return plan.site, plan.rendering


class _Plan:
    def __init__(self, index: SiteIndex, theme: Theme, url: str, audience: Audience, has_private_page: bool) -> None:
        self.index = index
        self.campaign = index.campaign
        self.ledgers = index.ledgers
        self.site = Site(index.urls, index.member_urls)
        self.addresses = index.layout.addresses.copy()
        own_pages = self._own_pages()
        self.urls = {"home": HOME} | {name: self._claim(name) for name in own_pages}
        index.link_folders_to(self.urls.get("sessions", ""), self.urls.get("party", ""))
        self.with_attendance = with_recorded_attendance(self.campaign.sessions)
        if url:
            self.urls["feed"] = self.addresses.claim("feed", ".xml")
        if has_private_page:
            self.urls["private"] = PRIVATE_PAGE
        self.threads = Threads(index, self.urls.get("quests", ""))
        self.first_appearances = FirstAppearances(index)
        self.rendering = pages.RenderContext(theme, self._site_info(url, audience))
        self.site.rendering = self.rendering
        self.treasure = TreasurePlan(self.rendering, index, self.urls.get("treasure", ""))
        self.timeline = TimelinePlan(self.rendering, index, self.urls.get("sessions", ""))
        self._add_own_pages(own_pages)
        self.timeline.add_older_pages(self.site)
        self.treasure.add_further_pages(self.site)
        self._add_notes()
        FurtherPages(self.rendering, index).add_to(self.site)
        add_search(self.site, index, self.threads.all, [self.treasure.url, *self.treasure.item_urls])
        if url:
            self.site.add(self.urls["feed"], self._feed)
        self._add_files(theme)

    def _claim(self, name: str) -> str:
        if name == "search" and self.index.layout.search_note:
            return self.index.urls[self.index.layout.search_note.id]
        return self.addresses.claim(name)

    def _site_info(self, url: str, audience: Audience) -> SiteInfo:
        settings = self.campaign.settings
        return SiteInfo(
            title=settings.title,
            description=settings.description,
            language=settings.language.replace("_", "-"),
            direction=direction(settings.language),
            url=url,
            accent=legible_accent(settings.accent) if settings.accent else None,
            banner=self.index.picture(settings.path),
            urls=self.urls,
            terms=translated_terms(self.ledgers.terms, settings.language),
            gm=audience.sees_secrets,
        )

    def _own_pages(self) -> dict[str, _Planner]:
        """Returns the pages that belong to no note and have something to show, by the names of their templates."""
        campaign = self.campaign
        keeps_score = any(c.volumes or c.summary.has_xp or c.summary.level for c in self.ledgers.characters)
        has_rules = keeps_score or (campaign.members and campaign.settings.system != "plain")
        candidates = [
            ("sessions", campaign.sessions, self._timeline),
            ("party", campaign.members, self._party),
            ("quests", self.ledgers.threads, self._quests),
            ("wiki", campaign.wiki, self._wiki),
            ("treasure", self.ledgers.has_treasure, self._treasure),
            ("rules", has_rules, self._rules),
            ("search", True, self._plain),
        ]
        return {name: planner for name, has_content, planner in candidates if has_content}

    def _add_own_pages(self, planners: dict[str, _Planner]) -> None:
        for name, planner in planners.items():
            self.site.add(self.urls[name], planner, Page(name, self.urls[name]))
        self.site.add(HOME, self._home)
        self.site.add(NOT_FOUND, self._plain, Page("404", NOT_FOUND))
        self.site.samples += list(self.site)

    def _add_notes(self) -> None:
        """Adds the pages of sessions, wiki notes, members, folders and tags."""
        index, sessions = self.index, self.campaign.sessions
        layout = index.layout
        wiki = [note for note in self.campaign.wiki if note is not layout.home_note and note is not layout.search_note]
        for position, session in enumerate(sessions):
            self.site.add(index.urls[session.id], self._session, position)
        for note in wiki:
            self.site.add(index.urls[note.id], self._note, note)
        for position in range(len(self.campaign.members)):
            add_character(self.site, self.rendering, index, position)
        for folder, url in layout.folder_urls.items():
            if folder not in layout.index_notes:
                self.site.add(url, self._folder, folder)
        for key, tag in layout.tags.refs.items():
            self.site.add(tag.url, self._tag, key)
        self.site.samples += [index.urls[note.id] for note in sessions[-1:] + wiki[:1]]
        self.site.samples += list(index.member_urls.values())[:1]
        self.site.samples += list(layout.folder_urls.values())[:1]

    def _add_files(self, theme: Theme) -> None:
        """Adds the theme's static files and the notes' attachments."""
        for name, file in theme.static.items():
            self.site.add(f"{THEME_FOLDER}/{name}", PageJob, _contents, (file,))
        for address, job in self.index.layout.gallery.jobs.items():
            self.site.add(address, PageJob, job.make, job.inputs)
            self.site.attachments.add(address)

    def _plain(self, page: Page, **context: object) -> PageJob:
        """Plans a page that has no story, from the values that its template receives."""
        return PageJob(pages.plain_page, (self.rendering, page, context, {}))

    def _home(self) -> PageJob:
        index, sessions = self.index, self.campaign.sessions
        latest = sessions[-1] if sessions else None
        earlier = sessions[:-1][-_RECENT_SESSIONS:]
        context = {
            "latest": index.listed(latest)._replace(summary=latest.summary) if latest else None,
            "adventure": adventure_name(index, len(sessions) - 1) if sessions else "",
            "earlier": [index.listed(note) for note in reversed(earlier)],
            "party": index.party,
            "threads": self.threads.still_open(),
            "listing": index.listing(""),
        }
        stories = {
            "recap": index.linker.story(latest.id, LEAD) if latest else None,
            "story": index.linker.story(index.layout.home_note.id) if index.layout.home_note else None,
        }
        page = Page("home", HOME, "", self.campaign.settings.description)
        return PageJob(pages.plain_page, (self.rendering, page, context, stories))

    def _timeline(self, page: Page) -> PageJob:
        return self.timeline.page(page)

    def _party(self, page: Page) -> PageJob:
        context: dict[str, object] = {"party": self.index.party, "panels": self.ledgers.party_panels}
        context["attendance_is_recorded"] = len(self.with_attendance) == len(self.campaign.sessions)
        inputs = (page, context, self.ledgers.party_counters, self.index.sessions)
        return PageJob(pages.party_page, (self.rendering, *inputs))

    def _quests(self, page: Page) -> PageJob:
        return self._plain(page, threads=self.threads.all)

    def _rules(self, page: Page) -> PageJob:
        return self._plain(page, rules=self.ledgers.rules)

    def _wiki(self, page: Page) -> PageJob:
        tags = self.index.layout.tags
        counted = [(tags.refs[key], len(tags.notes[key])) for key in sorted(tags.refs, key=natural)]
        return self._plain(page, listing=self.index.listing(""), tags=counted)

    def _treasure(self, page: Page) -> PageJob:
        return self.treasure.page(page)

    def _folder(self, folder: str) -> PageJob:
        title, url = self.index.folder(folder)
        trail = self.index.trail(folder_of(folder))
        return self._list_page(Page("folder", url, title), self.index.listing(folder), trail)

    def _list_page(self, page: Page, listing: Listing, trail: list[Ref]) -> PageJob:
        return self._plain(page, listing=listing, fact_table=self.index.facts.table(listing.notes), folders=trail)

    def _tag(self, key: str) -> PageJob:
        title, url = self.index.layout.tags.refs[key]
        notes = sorted(self.index.layout.tags.notes[key].values(), key=lambda note: natural(note.title))
        listing = Listing([], [self.index.listed(note) for note in notes])
        return self._list_page(Page("folder", url, f"#{title}"), listing, [])

    def _note(self, note: Note) -> PageJob:
        index = self.index
        listing = index.listing_under(note)
        context = {
            "note": index.surroundings(note),
            "listing": listing,
            "fact_table": index.facts.table(listing.notes),
            "threads": self.threads.of_note(note.id),
        }
        stories = {"story": index.linker.story(note.id)}
        return PageJob(pages.plain_page, (self.rendering, index.page("note", note), context, stories))

    def _session(self, position: int) -> PageJob:
        index, sessions = self.index, self.campaign.sessions
        note = sessions[position]
        context = {
            "session": index.session(note),
            "adventure": adventure_name(index, position),
            "attendance_is_recorded": note.id in self.with_attendance,
            "previous": index.session(sessions[position - 1]) if position else None,
            "next": index.session(sessions[position + 1]) if position + 1 < len(sessions) else None,
            "note": index.surroundings(note),
            "member_urls": index.member_urls,
            "newcomers": self.first_appearances.in_session(position),
        }
        inputs = (index.page("session", note), context, index.linker.story(note.id), self.ledgers.reports[position])
        return PageJob(pages.session_page, (self.rendering, *inputs))

    def _feed(self) -> PageJob:
        latest = self.campaign.sessions[-feed.ENTRIES :]
        entries = [(self.index.listed(note), self.index.linker.story(note.id)) for note in latest]
        return PageJob(feed.atom, (self.rendering, entries, feed.first_date(self.index.sessions)))


def _contents(file: Source) -> bytes:
    return file.data
