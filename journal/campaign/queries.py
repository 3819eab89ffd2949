"""Runs the campaign's queries, and puts their results in the stories."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple, Protocol, TypeVar

from journal.audience import Audience
from journal.campaign.assemble import Campaign
from journal.campaign.links.graph import LinkGraph
from journal.campaign.query_report import LeftOut, QueryReport
from journal.campaign.stories import PackedSnippet, PackedStory, Stories, pack_snippet
from journal.hashing import fingerprint
from journal.notes.note import Note
from journal.prose.story import HEADING_TAGS, Link, QueryBlock
from journal.queries.answer import Failure, Parsed, answer_query, read_query
from journal.queries.catalog import Catalog, Entry, Outlinks
from journal.queries.selection import Selection
from journal.queries.typed import link_in
from journal.source.files import Attachment, Sources, folder_of, stem
from journal.text import fold

T = TypeVar("T")
_Job = tuple[str, tuple[Any, ...]]
_SCRIPT = Failure("it is a script", "Only LIST and TABLE queries in a dataview block are run.")


class _PackedAnswer(NamedTuple):
    """Holds the fields of an `Answer`, with its result packed."""

    result: PackedSnippet | None = None
    failure: Failure | None = None
    columns_left_out: tuple[Failure, ...] = ()


class Remembering(Protocol):
    def each(self, stage: Callable[..., T], jobs: list[_Job], is_public: bool) -> list[T]: ...


def run_queries(
    campaign: Campaign, stories: Stories, links: LinkGraph, sources: Sources, audience: Audience, stages: Remembering
) -> tuple[Stories, dict[str, Attachment], QueryReport]:
    """Returns the stories with their queries' results, the attachments that those use, and a report."""
    notes, attachments = campaign.library.notes, sources.attachments
    blocks = [(notes[note_id], block) for note_id, story in stories.items() for block in story.queries]
    answers = _answers(_Jobs(campaign, stories, links, sources), blocks, stages, not audience.sees_secrets)
    by_note: dict[str, list[_PackedAnswer]] = {}
    left_out: list[LeftOut] = []
    used = {}
    for (note, block), answer in zip(blocks, answers, strict=True):
        by_note.setdefault(note.id, []).append(answer)
        if not note.secret:
            left_out += _left_out(note, block, answer)
        for link in _links_in(answer):
            if "." in link.target and (path := links.find(link, note)) in attachments:
                used[path] = attachments[path]
    answered = {note_id: _with_results(stories[note_id], found) for note_id, found in by_note.items()}
    return stories | answered, used, QueryReport(sum(1 for note, _ in blocks if not note.secret), tuple(left_out))


def _answers(
    jobs: "_Jobs", blocks: list[tuple[Note, QueryBlock]], stages: Remembering, is_public: bool
) -> list[_PackedAnswer]:
    texts = list(dict.fromkeys(block.text for _, block in blocks if not block.is_script))
    readings = stages.each(read_query, [(fingerprint("query", text), (text,)) for text in texts], is_public)
    by_text = dict(zip(texts, readings, strict=True))
    jobs.catalog.with_links = any(isinstance(r, Parsed) and (r.reach.links or r.reach.any_note) for r in readings)
    read = [_SCRIPT if block.is_script else by_text[block.text] for _, block in blocks]
    runs = [jobs.job(*place, parsed) for place, parsed in zip(blocks, read, strict=True) if isinstance(parsed, Parsed)]
    answers = iter(stages.each(_answer_and_pack, runs, is_public))
    return [next(answers) if isinstance(parsed, Parsed) else _PackedAnswer(failure=parsed) for parsed in read]


def _answer_and_pack(*inputs: Any) -> _PackedAnswer:
    answer = answer_query(*inputs)
    result = pack_snippet(answer.result) if answer.result else None
    return _PackedAnswer(result, answer.failure, answer.columns_left_out)


def _links_in(answer: _PackedAnswer) -> list[Link]:
    if not answer.result:
        return []
    return [link for page in (answer.result, *answer.result.further) for link in page.links]


def _left_out(note: Note, block: QueryBlock, answer: _PackedAnswer) -> list[LeftOut]:
    if answer.failure:
        return [LeftOut(note.path, block.line, *answer.failure, is_column=False)]
    return [LeftOut(note.path, block.line, *failure, is_column=True) for failure in answer.columns_left_out]


def _with_results(story: PackedStory, answers: list[_PackedAnswer]) -> PackedStory:
    """Fills in a story's results, and leaves out each heading, box and list item that has nothing without them."""
    pairs = zip(story.queries, answers, strict=True)
    results = tuple((block.part, answer.result) for block, answer in pairs if answer.result)
    empty = tuple(run for run in story.only_queries if not any(part in range(*run) for part, _ in results))
    anchors = {
        name: anchor
        for name, anchor in story.anchors.items()
        if anchor.tag not in HEADING_TAGS or not any(anchor.start in range(*run) for run in empty)
    }
    return story._replace(results=results, left_out=empty, anchors=anchors)


class _Jobs:
    """Makes each query's job, with a key for no more than it depends on, so that most edits run no query again."""

    def __init__(self, campaign: Campaign, stories: Stories, links: LinkGraph, sources: Sources) -> None:
        self._sources = sources
        self._settings = campaign.settings
        self._notes = campaign.library.notes
        self._stories = stories
        self._links = links
        self._sessions = {note.id for note in campaign.sessions}
        self._members = {note.id for note in campaign.member_notes}
        public = [note for note in self._notes.values() if not note.secret]
        entries = [self._entry(note) for note in public]
        self.catalog = Catalog(entries, campaign.settings.show, self._outlinks, self._values_of)
        self._shared_key = fingerprint(campaign.settings.show, sorted(self.catalog.all_public_keys))
        self._selections: dict[frozenset[str], Selection] = {}

    def job(self, note: Note, block: QueryBlock, parsed: Parsed) -> _Job:
        query, reach = parsed
        catalog, resolve = self.catalog, partial(self._resolve, note)
        own = catalog.entries.get(note.id) or self._entry(note)
        picked = frozenset(catalog.pick(query.source, folder_of(note.path), resolve) if query.source else catalog)
        if picked not in self._selections:
            self._selections[picked] = Selection(catalog, picked)
        selection = self._selections[picked]
        key = fingerprint(
            "answer",
            block.text,
            self._shared_key,
            selection.key,
            catalog.key_of(own) if reach.this else "",
            [resolve(link_in(typed).target) for typed in reach.typed_links],
            self._links_key if reach.links or reach.any_note else "",
            self._notes_key if reach.any_note else "",
        )
        return key, (query, selection, own, catalog, resolve)

    @cached_property
    def _links_key(self) -> str:
        return fingerprint(self.catalog.outlinks, [entry.title for entry in self.catalog.entries.values()])

    @cached_property
    def _notes_key(self) -> str:
        entries = [self.catalog.key_of(entry) for entry in self.catalog.entries.values()]
        names = [note.names for note in self._notes.values()]
        return fingerprint(entries, names, sorted(self._sources.attachments), self._settings.secret)

    def _resolve(self, note: Note, target: str) -> str:
        name, _, heading = target.partition("#")
        if not name.strip():
            return note.id
        return self._links.find(Link("link", name.strip(), heading, False, 0, 1, 1, ""), note)

    def _entry(self, note: Note) -> Entry:
        story = self._stories[note.id]
        return Entry(
            id=note.id,
            path=note.path,
            name=note.title if note.section else stem(note.path),
            title=note.title,
            summary=note.summary,
            aliases=note.aliases,
            tags=tuple(dict.fromkeys(note.tags + story.tags)),
            on_page=self._keys_on_page(note),
            values_key=story.facts.values.key if story.facts.values else "",
            keys=story.facts.keys,
            paths={target: self._resolve(note, target) for target in story.facts.targets},
        )

    def _values_of(self, note_id: str) -> dict[str, object]:
        values = self._stories[note_id].facts.values
        return values.open() if values else {}

    def _keys_on_page(self, note: Note) -> dict[str, str]:
        if note.id in self._sessions:
            date = (note.date.iso or note.date.typed) if note.date else ""
            return {"session": note.number.label if note.number else "", "date": date, "when": note.when}
        return {"player": note.player} if note.id in self._members else {}

    def _outlinks(self) -> Outlinks:
        outlinks: Outlinks = {}
        for note in self._notes.values():
            story = self._stories[note.id]
            followed = self._links.with_targets(note.id, story)
            followed += [(link, self._links.find(link, note)) for link in story.facts.mentions]
            firsts: dict[str, tuple[str, str]] = {}
            for link, path in followed:
                if link.kind != "tag" and link.target:
                    firsts.setdefault(path or fold(link.target), (path, link.target))
            outlinks[note.id] = list(firsts.values())
        return outlinks
