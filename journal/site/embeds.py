"""Decides what fills each link's slot in a story: an address, a picture, or part of another note."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from journal.cache.memo import Packed
from journal.campaign.links.fragments import anchor_for, heading_to_show
from journal.campaign.links.graph import LinkGraph
from journal.campaign.stories import PackedSnippet, Stories
from journal.notes.note import Note
from journal.problems import Problem, warning
from journal.prose.story import WHOLE, Anchor, Link, Prose, Run
from journal.site.addresses import result_page
from journal.site.media.gallery import Gallery
from journal.site.tags import tag_key
from journal.site.views import Picture, Pin
from journal.source.files import AUDIO_SUFFIXES, VIDEO_SUFFIXES
from journal.text import fold, slug

# Embeds that multiply stop at these limits, and become links.
MAX_DEPTH = 5
MAX_EMBEDS = 200
MAX_EMBEDDED_SIZE = 1_000_000
# This matches a PDF's page, or a time in a recording.
_PLACE_IN_FILE = re.compile(r"page=\d+(?:&[\w=,.&-]*)?|t=[\d:.,]+")


class Target(NamedTuple):
    """Says where a link leads."""

    kind: Literal["link", "tag", "audio", "video"]
    url: str  # It is empty for a dead link.
    label_ending: str = ""  # The label gains these words, now that the target is known to be public.


class LinkedStory(NamedTuple):
    """Holds a story or a run of its parts, with all that its links need from the rest of the campaign."""

    prose: Packed[Prose]
    anchor: Anchor
    targets: dict[int, "Target | Picture | LinkedStory"]  # Each is under the index of its link's or result's slot.
    title: str
    url: str
    left_out: tuple[Run, ...] = ()
    portrait: int | None = None  # If the page shows a picture of the story elsewhere, this is the index of its slot.
    next_page: str = ""  # A query's long result goes on at this address.


class StoryLinker(NamedTuple):
    """Links any story of the campaign, from the addresses of the site."""

    notes: dict[str, Note]
    stories: Stories
    links: LinkGraph
    gallery: Gallery
    note_urls: dict[str, str]  # The keys are the notes' ids.
    tag_urls: dict[str, str]  # Each address is under its tag's key.
    member_urls: dict[str, str]  # Members without a note are here, by their folded names.
    folder_urls: dict[str, str]  # The keys are paths that end in /.
    pins: dict[str, tuple[Pin, ...]]  # The keys are the pictures' paths.

    def story(self, note_id: str, anchor: str = WHOLE) -> LinkedStory:
        return _PageLinker(self, note_id).story(note_id, anchor)

    def snippet(self, note_id: str, snippet: PackedSnippet) -> LinkedStory:
        """Links a fact or a query's result that belongs to this note."""
        return _PageLinker(self, note_id).snippet(note_id, snippet)

    def problems(self) -> Iterator[Problem]:
        """Yields a warning for each embed of a note that has to become a link."""
        for note_id, story in self.stories.items():
            if not story.has_embeds:
                continue
            links = self.links.with_targets(note_id, story)
            if any(link.kind == "embed" and target in self.notes for link, target in links):
                page = _PageLinker(self, note_id)
                page.story(note_id, WHOLE)
                yield from page.problems


def _file_target(link: Link, url: str) -> Target:
    """Returns where a link to a sound, a video or a PDF leads."""
    place = f"#{link.fragment}" if _PLACE_IN_FILE.fullmatch(link.fragment) else ""
    if link.kind == "embed" and url.endswith(AUDIO_SUFFIXES):
        return Target("audio", url + place)
    if link.kind == "embed" and url.endswith(VIDEO_SUFFIXES):
        return Target("video", url + place)
    return Target("link", url + place)


class _PageLinker:
    """Links the story of one page, and keeps all that it embeds within the limits."""

    def __init__(self, site: StoryLinker, page: str) -> None:
        self.problems: dict[Problem, None] = {}
        self._site = site
        self._page = page
        self._embed_count = 0
        self._embedded_size = 0
        self._open_stories: list[tuple[str, str]] = []  # Each has its id and anchor, from the page's own story inwards.
        self._link_on_page: Link | None = None

    def story(self, note_id: str, anchor_name: str) -> LinkedStory:
        note, story = self._site.notes[note_id], self._site.stories[note_id]
        anchor = story.anchors[anchor_name]
        self._open_stories.append((note_id, anchor_name))
        targets = {}
        for link, target_id in self._site.links.with_targets(note_id, story):
            if anchor.start <= link.part < anchor.end:
                if len(self._open_stories) == 1:
                    self._link_on_page = link
                targets[link.part] = self._target_in_story(link, target_id)
        for position, (part, result) in enumerate(story.results):
            if anchor.start <= part < anchor.end and self._has_room_for(result):
                next_page = result_page(self._site.note_urls[note_id], position, 0) if result.further else ""
                targets[part] = self.snippet(note_id, result)._replace(next_page=next_page)
        self._open_stories.pop()
        return LinkedStory(story.prose, anchor, targets, note.title, self._site.note_urls[note_id], story.left_out)

    def snippet(self, note_id: str, snippet: PackedSnippet) -> LinkedStory:
        note = self._site.notes[note_id]
        targets = {}
        for link in snippet.links:
            target = self._site.links.find(link, note)
            # A whole note has no room in a cell, so there an embed of one is a link.
            is_embedded_note = link.kind == "embed" and target in self._site.notes
            targets[link.part] = self._target(link._replace(kind="link") if is_embedded_note else link, target)
        return LinkedStory(snippet.prose, snippet.anchor, targets, "", "")

    def _has_room_for(self, result: PackedSnippet) -> bool:
        """Counts a result in an embedded note against the limit on all that a page embeds."""
        if len(self._open_stories) == 1:
            return True
        self._embedded_size += result.anchor.size
        return self._embedded_size <= MAX_EMBEDDED_SIZE

    def _target_in_story(self, link: Link, target: str) -> Target | Picture | LinkedStory:
        """Returns what fills a slot, with a picture's pins, for which a table of facts would have no room."""
        found = self._target(link, target)
        if isinstance(found, Picture) and target in self._site.pins:
            return found._replace(pins=self._site.pins[target])
        return found

    def _target(self, link: Link, target: str) -> Target | Picture | LinkedStory:
        site = self._site
        if link.kind == "tag":
            return Target("tag", site.tag_urls.get(tag_key(link.target), ""))
        if note := site.notes.get(target):
            return self._note_target(link, note)
        if picture := site.gallery.pictures.get(target):
            return picture if link.kind == "embed" else Target("link", picture.url)
        if url := site.gallery.others.get(target):
            return _file_target(link, url)
        return Target("link", site.member_urls.get(fold(link.target)) or site.folder_urls.get(target, ""))

    def _note_target(self, link: Link, note: Note) -> Target | LinkedStory:
        story = self._site.stories[note.id]
        anchor = anchor_for(story, link.fragment)
        if link.kind == "embed" and self._may_embed(note, link, anchor):
            return self.story(note.id, anchor)
        url = self._site.note_urls[note.id]
        return Target("link", f"{url}#{anchor}" if anchor else url, heading_to_show(link, note, story))

    def _may_embed(self, note: Note, link: Link, anchor: str) -> bool:
        """Tells whether a note can be embedded here, and if so counts it against the limits."""
        depth = len(self._open_stories)
        if link.fragment and not anchor and slug(link.fragment) != slug(note.title):
            # The whole note is never shown instead. The heading may be in a secret, and then it is no mistake.
            if depth == 1 and not note.passages:
                self._warn(f"“{note.title}” has no heading “{link.fragment}”", "Check the heading's words.")
            return False
        if (note.id, anchor) in self._open_stories:
            self._warn("this embed leads back to itself, so it stops at a link", "Remove the ! from one of them.")
            return False
        size = self._embedded_size + self._site.stories[note.id].anchors[anchor].size
        if depth > MAX_DEPTH or self._embed_count >= MAX_EMBEDS or size > MAX_EMBEDDED_SIZE:
            message = f"embeds here pass the limit of {MAX_DEPTH} deep, {MAX_EMBEDS} in all or 1 MB, and become links"
            self._warn(message, "Link to some of them instead, without the !.")
            return False
        self._embed_count += 1
        self._embedded_size = size
        return True

    def _warn(self, message: str, hint: str) -> None:
        if self._link_on_page:
            self.problems[
                warning(
                    self._site.notes[self._page].path, self._link_on_page, message, hint, "embeds that became links"
                )
            ] = None
