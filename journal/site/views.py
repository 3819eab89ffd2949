"""Defines what templates receive, as docs/templates.md lists it. Every `url` is relative to the site's root."""

from fractions import Fraction
from typing import Any, NamedTuple

from journal.ledger.accounts import Row
from journal.ledger.results import Summary, Terms
from journal.site.accent import Accent

MENTIONS_PER_PAGE = 100  # A note's own page has fewer than twice as many.


class Ref(NamedTuple):
    title: str
    url: str


class Pin(NamedTuple):
    """Marks a note's place on a picture."""

    number: int
    title: str
    url: str
    x: float  # This is a percentage from the left.
    y: float  # This is a percentage from the top.


class Picture(NamedTuple):
    url: str  # This is the copy at full size.
    width: int  # Both are 0 where they are unknown, as for a remote image.
    height: int
    sizes: tuple[tuple[str, int], ...] = ()  # Each smaller copy has a url and a width. The narrowest is first.
    pins: tuple[Pin, ...] = ()  # It has pins only where it is shown at full width.

    @property
    def remote(self) -> bool:
        return "://" in self.url


class SiteInfo(NamedTuple):
    """Holds what every page shares."""

    title: str
    description: str
    language: str
    direction: str  # This is "ltr" or "rtl".
    url: str
    accent: Accent | None
    banner: Picture | None
    urls: dict[str, str]  # It holds those of the site's own pages that exist, by names such as sessions and party.
    terms: Terms
    gm: bool


class Page(NamedTuple):
    kind: str  # This is the name of its template.
    url: str
    title: str = ""  # It is empty for the site's own pages, whose titles are among the theme's words.
    description: str = ""
    image: Picture | None = None
    secret: str = ""  # In the GM's view, this says why players do not get it.


class SessionRef(NamedTuple):
    title: str  # It is empty where it would only repeat the number or date.
    url: str
    number: str
    date: str  # This is year-month-day, if the date is sure.
    date_typed: str
    when: str


class Listed(NamedTuple):
    """Describes a note in a list."""

    title: str
    url: str
    summary: str
    session: SessionRef | None = None
    secret: bool = False  # This is only ever true in the GM's view.
    image: Picture | None = None  # A session has none here.


class Newcomer(NamedTuple):
    """Describes a member or a note in the session where it first appears."""

    title: str
    url: str
    image: Picture | None


class Heading(NamedTuple):
    """Describes a line in a page's contents."""

    title: str
    anchor: str
    is_subheading: bool


class Mention(NamedTuple):
    session: SessionRef
    quote: str


class Fact(NamedTuple):
    key: str  # The key is spelt as it is under `show`.
    label: str
    value: Any  # This is a `LinkedStory`, which a template shows with `html_of`.


class FactRow(NamedTuple):
    note: Listed
    cells: list[Fact | None]  # There is one cell for each label.


class FactTable(NamedTuple):
    labels: list[str]
    rows: list[FactRow]


class Surroundings(NamedTuple):
    """Holds what a note's page shows around its story."""

    summary: str
    aliases: tuple[str, ...]
    tags: list[Ref]
    folders: list[Ref]  # The outermost is first.
    mentions: list[Mention]  # These are the sessions that link here, latest first.
    backlinks: list[Ref]  # These are the other notes that link here.
    facts: list[Fact]
    contents: list[Heading]  # These are empty unless the story is long.
    older_mentions: list["Volume"]  # These pages hold the rest, latest first.
    linked_summary: Any = None  # If the summary has links, this is a `LinkedStory` for `html_of` to show.

    @property
    def recent_mentions(self) -> list[Mention]:
        """Returns the mentions that fit on the page."""
        return self.mentions[: len(self.mentions) - len(self.older_mentions) * MENTIONS_PER_PAGE]


class MentionsPage(NamedTuple):
    """Holds some of the earlier sessions that link to a note."""

    volume: "Volume"
    sessions: list[SessionRef]  # The latest is first.


class Portrait(NamedTuple):
    """Sums up a party member."""

    name: str
    url: str
    player: str
    monogram: str
    image: Picture | None
    summary: Summary
    died: SessionRef | None  # This is the session of their death, unless they are alive.


class Entries(NamedTuple):
    """Holds one session's rows of one account."""

    session: SessionRef | None
    rows: list[Row]
    total: int


class Account(NamedTuple):
    key: str
    name: str
    entries: list[Entries]  # The latest is first.


class HeldItem(NamedTuple):
    """Describes one line in a list of items."""

    name: str
    number: int
    value: int | Fraction | None
    holder: str
    note: str
    worth: str
    origin: str
    latest: SessionRef | None  # The last of them came in this session, if the first came in another.
    handed: SessionRef | None
    handed_number: int


class Volume(NamedTuple):
    """Describes a page of a long ledger."""

    url: str
    first: SessionRef
    last: SessionRef


class ThreadEntry(NamedTuple):
    """Describes one event in the history of a quest or a rumour."""

    session: SessionRef
    change: str  # This is "open", "advanced", "done" or "failed".
    note: str
    xp: int
    secret: bool  # This is only ever true in the GM's view.


class ThreadView(NamedTuple):
    """Describes a quest or a rumour."""

    name: str
    url: str  # This leads to its note, or else to its place on the quests page.
    has_note: bool
    anchor: str  # This is its place on the quests page.
    kind: str
    status: str
    history: list[ThreadEntry]  # The earliest is first.


class Arc(NamedTuple):
    """Holds a run of sessions in one adventure, or in none."""

    name: str
    is_adventure: bool
    is_open: bool
    sessions: list[Listed]  # The latest is first.
    size: int  # This counts its sessions on this page and on others.


class Folder(NamedTuple):
    title: str
    url: str
    size: int  # This counts its notes at any depth.
    notes: list[Ref]  # This is empty if it has many notes, or folders of its own.


class Listing(NamedTuple):
    folders: list[Folder]
    notes: list[Listed]
