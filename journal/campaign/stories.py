"""A note's story as a build keeps it."""

from typing import NamedTuple

from journal.cache.memo import Packed
from journal.prose.story import Anchor, Link, LinkKind, Prose, QueryBlock, Run, Story
from journal.queries.facts import Facts, Snippet
from journal.text import slug

# What a link asks for: its kind, the name in it and what follows its #. A plain tuple is the quickest kind to load.
Destination = tuple[LinkKind, str, str]


def destination_of(link: Link) -> Destination:
    return link.kind, link.target, link.fragment


class PackedSnippet(NamedTuple):
    """Holds the fields of a `Snippet`, with its HTML packed."""

    prose: Packed[Prose]
    anchor: Anchor
    links: tuple[Link, ...]
    further: tuple["PackedSnippet", ...]


class PackedFacts(NamedTuple):
    """Holds the fields of `Facts`, with its values and its HTML packed."""

    values: Packed[dict[str, object]] | None = None
    keys: tuple[str, ...] = ()  # These are the keys of the values.
    targets: tuple[str, ...] = ()
    shown: tuple[tuple[str, PackedSnippet], ...] = ()
    mentions: tuple[Link, ...] = ()
    text: str = ""


_NO_FACTS = PackedFacts()


class PackedStory(NamedTuple):
    """The fields of a `Story`, with its HTML packed, so that only a page which shows it has to open it."""

    links: tuple[Link, ...]
    destinations: tuple[Destination, ...]  # These are of the links, and then of those in its facts and its summary.
    anchors: dict[str, Anchor]
    opening: str
    tags: tuple[str, ...]
    has_embeds: bool
    prose: Packed[Prose]
    facts: PackedFacts
    queries: tuple[QueryBlock, ...]
    only_queries: tuple[Run, ...]
    title_slug: str
    summary: PackedSnippet | None  # It is there if the note's summary has links.
    # These two are filled in once the queries have run.
    results: tuple[tuple[int, PackedSnippet], ...] = ()  # Each with the index of its slot.
    left_out: tuple[Run, ...] = ()  # The parts that have nothing to show without a result.

    def link_at(self, index: int) -> Link:
        """Returns the link that has the destination at this index."""
        if index < len(self.links):
            return self.links[index]
        return _other_links(self.facts, self.summary)[index - len(self.links)]


Stories = dict[str, PackedStory]  # By the note's id.


def _other_links(facts: Facts | PackedFacts, summary: Snippet | PackedSnippet | None) -> tuple[Link, ...]:
    """Returns the links that a note has outside its story."""
    return facts.mentions + (summary.links if summary else ())


def pack_story(story: Story, prose: Prose, facts: Facts, title: str, summary: Snippet | None) -> PackedStory:
    tags = tuple(link.target for link in story.links if link.kind == "tag")
    return PackedStory(
        story.links,
        tuple(map(destination_of, story.links + _other_links(facts, summary))),
        story.anchors,
        story.opening,
        tags,
        any(link.kind == "embed" for link in story.links),
        Packed(prose),
        _pack_facts(facts),
        story.queries,
        story.only_queries,
        slug(title),
        pack_snippet(summary) if summary else None,
    )


def pack_snippet(snippet: Snippet) -> PackedSnippet:
    further = tuple(map(pack_snippet, snippet.further))
    return PackedSnippet(Packed(snippet.prose), snippet.anchor, snippet.links, further)


def _pack_facts(facts: Facts) -> PackedFacts:
    if not facts.values:
        return _NO_FACTS
    shown = tuple((key, pack_snippet(snippet)) for key, snippet in facts.shown)
    return PackedFacts(Packed(facts.values), tuple(facts.values), facts.targets, shown, facts.mentions, facts.text)
