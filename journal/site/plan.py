"""Lists every file of the site with its recipe. Nothing is rendered until someone asks for it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import groupby

from journal.campaign.sessions import label
from journal.ledger.book import SESSIONS_PER_VOLUME, CharacterBook, Member
from journal.memo import Recipe
from journal.notes.note import LEAD, Note
from journal.notes.source import Source, folder_of
from journal.problems import Problem, ProblemFound
from journal.site import feed, pages, search
from journal.site.accent import legible_accent
from journal.site.addresses import HOME, NOT_FOUND, SEARCH_FOLDER, THEME_FOLDER
from journal.site.atlas import Atlas
from journal.site.theme import Theme
from journal.site.views import Arc, Frame, Listing, Page, Portrait, Volume
from journal.site.wording import direction
from journal.text import natural

_VOLUMES_SHOWN = 2  # on a character's own page
_RECENT_SESSIONS = 4


class Site(Mapping[str, Recipe]):
    def __init__(self) -> None:
        self.planners: dict[str, Callable[[], Recipe]] = {}
        self.attachments: set[str] = set()  # slow to make, and safe to make side by side
        self.samples: list[str] = []  # a page of each kind, to try the templates on

    def __getitem__(self, address: str) -> Recipe:
        return self.planners[address]()

    def __contains__(self, address: object) -> bool:
        return address in self.planners

    def __iter__(self) -> Iterator[str]:
        return iter(self.planners)

    def __len__(self) -> int:
        return len(self.planners)

    def template_problems(self, every_page: bool = False) -> list[Problem]:
        """Mistakes that show only when a template runs. Trying one page of each kind finds nearly all."""
        problems: dict[Problem, None] = {}
        for address in [address for address in self if address.endswith(".html")] if every_page else self.samples:
            try:
                self[address].bytes()
            except ProblemFound as found:
                problems[found.problem] = None
        return list(problems)


def plan_site(atlas: Atlas, theme: Theme, url: str, gm: bool) -> Site:
    return _Plan(atlas, theme, url, gm).site


class _Plan:
    def __init__(self, atlas: Atlas, theme: Theme, url: str, gm: bool) -> None:
        self.atlas, self.campaign, self.book = atlas, atlas.campaign, atlas.book
        self.site = Site()
        own_pages = self._own_pages()
        self.urls = {"home": HOME, **{name: atlas.addresses.claim(name) for name in own_pages}}
        if url:
            self.urls["feed"] = atlas.addresses.claim("feed", ".xml")
        settings = self.campaign.settings
        frame = Frame(
            title=settings.title,
            description=settings.description,
            language=settings.language.replace("_", "-"),
            direction=direction(settings.language),
            url=url,
            accent=legible_accent(settings.accent) if settings.accent else None,
            banner=atlas.picture(settings.path),
            urls=self.urls,
            terms=self.book.terms,
            gm=gm,
        )
        self.look = pages.Look(theme, frame)
        for name, planner in own_pages.items():
            self._add(self.urls[name], planner, Page(name, self.urls[name]))
        self._add(HOME, self._home)
        self._add(NOT_FOUND, self._plain, Page("404", NOT_FOUND))
        self.site.samples += self.site.planners
        self._add_notes()
        self._add_search()
        if url:
            self._add(self.urls["feed"], self._feed)
        for name, file in theme.static.items():
            self._add(f"{THEME_FOLDER}/{name}", Recipe, _contents, (file,))
        for address, recipe in atlas.gallery.recipes.items():
            self._add(address, Recipe, *recipe)
            self.site.attachments.add(address)

    def _add(self, address: str, planner: Callable[..., Recipe], *arguments: object) -> None:
        self.site.planners[address] = partial(planner, *arguments)

    def _own_pages(self) -> dict[str, Callable[[Page], Recipe]]:
        """Only those with something to show."""
        keeps_score = any(c.volumes or c.summary.has_xp or c.summary.level for c in self.book.characters)
        wanted = {
            "sessions": (self.campaign.sessions, self._timeline),
            "party": (self.campaign.members, self._party),
            "wiki": (self.campaign.wiki, self._wiki),
            "treasure": (self.book.hoard, self._treasure),
            "rules": (keeps_score or (self.campaign.members and self.campaign.settings.system != "plain"), self._rules),
            "search": (True, self._plain),
        }
        return {name: planner for name, (content, planner) in wanted.items() if content}

    def _add_notes(self) -> None:
        atlas, wiki = self.atlas, [note for note in self.campaign.wiki if note is not self.atlas.home_note]
        for index, session in enumerate(self.campaign.sessions):
            self._add(atlas.urls[session.path], self._session, index)
        for note in wiki:
            self._add(atlas.urls[note.path], self._note, note)
        for index, (member, character) in enumerate(zip(self.campaign.members, self.book.characters, strict=True)):
            self._add_character(index, member, character)
        for folder, url in atlas.folder_urls.items():
            if folder not in atlas.index_notes:
                self._add(url, self._folder, folder)
        for key, tag in atlas.tags.items():
            self._add(tag.url, self._tag, key)
        self.site.samples += [atlas.urls[note.path] for note in (*self.campaign.sessions[-1:], *wiki[:1])]
        self.site.samples += [*atlas.member_urls.values()][:1] + [*atlas.folder_urls.values()][:1]

    def _plain(self, page: Page, **context: object) -> Recipe:
        return Recipe(pages.plain_page, (self.look, page, context, {}))

    def _page(self, kind: str, note: Note) -> Page:
        listed = self.atlas.listed(note)
        return Page(kind, listed.url, listed.title, listed.summary, self.atlas.picture(note.path), note.secret)

    def _home(self) -> Recipe:
        atlas, sessions = self.atlas, self.campaign.sessions
        latest = sessions[-1] if sessions else None
        context = {
            "latest": latest and atlas.listed(latest)._replace(summary=latest.summary),
            "adventure": self._adventure(len(sessions) - 1) if sessions else "",
            "earlier": [atlas.listed(note) for note in sessions[-2 : -2 - _RECENT_SESSIONS : -1]],
            "party": atlas.party,
            "listing": atlas.listing(""),
        }
        stories = {
            "recap": atlas.bodies.of(latest.path, LEAD) if latest else None,
            "story": atlas.bodies.of(atlas.home_note.path) if atlas.home_note else None,
        }
        page = Page("home", HOME, "", self.campaign.settings.description)
        return Recipe(pages.plain_page, (self.look, page, context, stories))

    def _adventure(self, session: int) -> str:
        number = self.book.adventure_of[session]
        return "" if number is None else self.book.adventures[number]

    def _timeline(self, page: Page) -> Recipe:
        arcs = []
        for number, run in groupby(reversed(range(len(self.campaign.sessions))), self.book.adventure_of.__getitem__):
            indexes = list(run)
            sessions = [self.atlas.listed(self.campaign.sessions[index]) for index in indexes]
            is_open = number is not None and number == self.book.open_adventure
            arcs.append(Arc(self._adventure(indexes[0]), number is not None, is_open, sessions))
        return self._plain(page, arcs=arcs)

    def _party(self, page: Page) -> Recipe:
        return self._plain(page, party=self.atlas.party, panels=self.book.party_panels)

    def _rules(self, page: Page) -> Recipe:
        return self._plain(page, rules=self.book.rules)

    def _wiki(self, page: Page) -> Recipe:
        tags = sorted(self.atlas.tags.items(), key=lambda pair: natural(pair[0]))
        counted = [(tag, len(self.atlas.tagged[key])) for key, tag in tags]
        return self._plain(page, listing=self.atlas.listing(""), tags=counted)

    def _treasure(self, page: Page) -> Recipe:
        purses = [(m, m.summary.sheet["money"]) for m in self.atlas.party if "money" in m.summary.sheet]
        context = {"purses": purses, "member_urls": self.atlas.member_urls}
        return Recipe(pages.treasure_page, (self.look, page, context, self.book.hoard, self.atlas.sessions))

    def _folder(self, folder: str) -> Recipe:
        title, url = self.atlas.folder(folder)
        trail = self.atlas.trail(folder_of(folder))
        return self._plain(Page("folder", url, title), listing=self.atlas.listing(folder), folders=trail)

    def _tag(self, key: str) -> Recipe:
        title, url = self.atlas.tags[key]
        notes = sorted(self.atlas.tagged[key].values(), key=lambda note: natural(note.title))
        listing = Listing([], [self.atlas.listed(note) for note in notes])
        return self._plain(Page("folder", url, f"#{title}"), listing=listing, folders=[])

    def _note(self, note: Note) -> Recipe:
        atlas, folder = self.atlas, folder_of(note.path)
        listing = atlas.listing(folder) if atlas.index_notes.get(folder) == note.path else Listing([], [])
        context = {"note": atlas.surroundings(note), "listing": listing}
        stories = {"story": atlas.bodies.of(note.path)}
        return Recipe(pages.plain_page, (self.look, self._page("note", note), context, stories))

    def _session(self, index: int) -> Recipe:
        atlas, sessions = self.atlas, self.campaign.sessions
        note = sessions[index]
        context = {
            "session": atlas.session(note),
            "adventure": self._adventure(index),
            "previous": atlas.session(sessions[index - 1]) if index else None,
            "next": atlas.session(sessions[index + 1]) if index + 1 < len(sessions) else None,
            "note": atlas.surroundings(note),
            "member_urls": atlas.member_urls,
        }
        inputs = (self._page("session", note), context, atlas.bodies.of(note.path), self.book.minutes[index])
        return Recipe(pages.session_page, (self.look, *inputs))

    def _add_character(self, index: int, member: Member, character: CharacterBook) -> None:
        url = self.atlas.member_urls[member.name]
        stem = url.removesuffix(".html")
        older = {n: f"{stem}_ledger-{n + 1}.html" for n in list(character.volumes)[:-_VOLUMES_SHOWN]}
        csv = f"{stem}.csv" if character.volumes else ""
        self._add(url, self._character, index, older, csv)
        for number, address in older.items():
            self._add(address, self._volume, index, number, older)
        if csv:
            self._add(csv, self._csv, character)

    def _character(self, index: int, older: dict[int, str], csv: str) -> Recipe:
        atlas, portrait, character = self.atlas, self.atlas.party[index], self.book.characters[index]
        note = atlas.notes.get(self.campaign.members[index].path)
        page = self._page("character", note) if note else Page("character", portrait.url, portrait.name)
        context = {
            "member": portrait,
            "note": atlas.surroundings(note) if note else None,
            "older": [self._span(number, url) for number, url in reversed(older.items())],
            "csv": csv,
        }
        body = atlas.bodies.of(note.path) if note else None
        volumes = list(character.volumes.values())[-_VOLUMES_SHOWN:]
        return Recipe(
            pages.character_page, (self.look, page, context, body, character.details, volumes, atlas.sessions)
        )

    def _span(self, number: int, url: str) -> Volume:
        sessions = self.atlas.sessions[number * SESSIONS_PER_VOLUME : (number + 1) * SESSIONS_PER_VOLUME]
        return Volume(url, sessions[0], sessions[-1])

    def _volume(self, index: int, number: int, older: dict[int, str]) -> Recipe:
        member: Portrait = self.atlas.party[index]
        first = number * SESSIONS_PER_VOLUME
        sessions = dict(enumerate(self.atlas.sessions[first : first + SESSIONS_PER_VOLUME], first))
        before, after = [n for n in older if n < number][-1:], [n for n in older if n > number][:1]
        context = {
            "member_url": member.url,
            "volume": self._span(number, older[number]),
            "previous": self._span(before[0], older[before[0]]) if before else None,
            "next": self._span(after[0], older[after[0]]) if after else None,
        }
        volumes = [self.book.characters[index].volumes[number]]
        return Recipe(
            pages.ledger_page, (self.look, Page("ledger", older[number], member.name), context, volumes, sessions)
        )

    def _csv(self, character: CharacterBook) -> Recipe:
        labels = [label(session) for session in self.campaign.sessions]
        return Recipe(pages.ledger_csv, (character.summary.name, list(character.volumes.values()), labels))

    def _feed(self) -> Recipe:
        latest = self.campaign.sessions[-feed.ENTRIES :]
        return Recipe(feed.atom, (self.look, [(self.atlas.listed(n), self.atlas.bodies.of(n.path)) for n in latest]))

    def _add_search(self) -> None:
        notes = [
            *(n for n in self.atlas.notes.values() if n.path not in self.atlas.session_index),
            *self.campaign.sessions,
        ]
        starts = range(0, len(notes), search.NOTES_PER_SHARD)
        for number, start in enumerate(starts):
            self._add(f"{SEARCH_FOLDER}/{number}.js", self._shard, notes[start : start + search.NOTES_PER_SHARD])
        self._add(f"{SEARCH_FOLDER}/titles.js", self._titles, notes, len(starts))

    def _shard(self, notes: list[Note]) -> Recipe:
        return Recipe(search.shard, ([(self.atlas.urls[note.path], note.story.prose) for note in notes],))

    def _titles(self, notes: list[Note], shards: int) -> Recipe:
        atlas = self.atlas
        without_notes = (member.name for member in self.campaign.members if not member.path)
        entries = [search.Findable(atlas.member_urls[name], name, "character", "", (), "") for name in without_notes]
        for note in notes:
            kind = (
                "session" if note.path in atlas.session_index else "character" if note.path in atlas.names else "note"
            )
            number = note.number.label if note.number and kind == "session" else ""
            title = note.subtitle if number else atlas.title(note)
            entries.append(search.Findable(atlas.urls[note.path], title, kind, number, note.aliases, note.summary))
        return Recipe(search.titles, (entries, shards))


def _contents(file: Source) -> bytes:
    return file.data
