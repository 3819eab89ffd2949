"""Reads one file into a note, or withholds it. Secrets are cut before anything else sees the text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from journal.memo import Packed
from journal.notes import near_keys
from journal.notes.excerpt import Excerpt
from journal.notes.front_matter import Parts, misplaced_front_matter, split_front_matter
from journal.notes.heading import Heading
from journal.notes.markdown.story import Rendered, render_story
from journal.notes.names import name_key, names_of
from journal.notes.note import UNMARKED, UNREADABLE, Note, Passage, Record, Withheld
from journal.notes.numbering import without_number
from journal.notes.reading import Reading
from journal.notes.secrets.events import cut_comments, screen_events
from journal.notes.secrets.flags import Secrecy, guess_flags, read_flags
from journal.notes.secrets.lookalikes import refuse_lookalikes
from journal.notes.secrets.passages import MARKS, cut_passages, mark_passages
from journal.notes.source import Source
from journal.notes.values import Fields, Scalar, Slip, Value, as_list, is_blank
from journal.notes.yaml_tree import read_yaml
from journal.problems import TOP, Invalid, Problem, warning
from journal.text import keyword

_RECORD_KEYS = ("party", "absent", "xp", "start", "npc")
_LINE_OF_KEY = re.compile(r"^(title|aliases|type|session|date|xp|events) *[:=] *[\"'\[]*([^\"'\]\n]*)", re.I | re.M)
_EVENTS_FENCE = re.compile(r"^[ \t>*+-]*(?:```|~~~)+[ \t]*events\b", re.IGNORECASE | re.MULTILINE)


class _Front(NamedTuple):
    fields: Fields
    secrecy: Secrecy
    cut_short: list[Slip]
    failures: list[Invalid]
    guessed: bool = False


def read_note(source: Source, reading: Reading) -> Note | Withheld:
    try:
        parts = split_front_matter(MARKS.sub("", source.text()))
    except Invalid as failure:
        parts = Parts(Excerpt.of(""), Excerpt.of(""), failure)
    front = _read_front_matter(parts)
    heading = Heading(source.path, front.fields)
    secret = reading.secret or front.secrecy.reason
    if not secret and reading.only_marked and not front.secrecy.marked:
        secret = UNMARKED
    if secret and not reading.gm:
        # A flag that was only made out in broken front matter stops no build, but the GM should hear of it.
        withheld = _withheld(
            heading, parts, front, secret, front.failures if front.guessed and not reading.secret else []
        )
        return withheld._replace(problems=tuple(problem.as_warning() for problem in withheld.problems))
    failures = list(front.failures)
    try:
        story, passages = cut_passages(parts.story)
        refuse_lookalikes(story)
    except Invalid as failure:
        failures.append(failure)
    if failures:
        return _withheld(heading, parts, front, secret or UNREADABLE, failures)
    if reading.gm:
        story = mark_passages(parts.story)
    rendered = render_story(story, heading.text("title"), front.fields, reading.line_breaks)
    return _note(heading, front, story, rendered, reading.gm, secret, passages)


def _read_front_matter(parts: Parts) -> _Front:
    try:
        if parts.failure:
            raise parts.failure
        value, cut_short = read_yaml(cut_comments(parts.front_matter))
        if not isinstance(value, Fields) and not is_blank(value):
            raise _not_keys(value)
    except Invalid as failure:
        # What can be made out still decides whether this is a secret, a session or a member.
        lines = _LINE_OF_KEY.findall(parts.front_matter.text)
        guessed = Fields([(Scalar(key, 1, 1), Scalar(text.strip(), 1, 1)) for key, text in lines], 1, 1)
        return _Front(guessed, guess_flags(parts.front_matter.text), [], [failure], guessed=True)
    fields = value if isinstance(value, Fields) else Fields([], 1, 1)
    secrecy = read_flags(fields)
    return _Front(fields, secrecy, cut_short, secrecy.doubts)


def _not_keys(value: Value) -> Invalid:
    if isinstance(value, Scalar) and (key := re.match(r"([\w-]+):(\S+)", value.text)):
        return Invalid(value, "a space is missing after the colon", f"Write it as:\n{key[1]}: {key[2]}")
    hint = "Write each line as key: value. If the dashes above are only a rule, write *** instead."
    return Invalid(value, "this front matter is not keys and values", hint)


def _withheld(heading: Heading, parts: Parts, front: _Front, reason: str, failures: list[Invalid]) -> Withheld:
    opening = re.match(r"\s*# +(.+)", parts.story.text)
    names = names_of(heading.path, heading.text("title") or (opening[1] if opening else ""), heading.aliases())
    has_events = any(not is_blank(heading.value(key)) for key in ("xp", "events"))
    return Withheld(
        reason,
        tuple(map(name_key, names)),
        heading.type(),
        bool(heading.number() or heading.date()),
        has_events or bool(_EVENTS_FENCE.search(parts.story.text)),
        front.secrecy.marked and reason == UNREADABLE,
        tuple(failure.problem(heading.path) for failure in failures),
        names if failures else (),
    )


def _note(
    heading: Heading,
    front: _Front,
    story: Excerpt,
    rendered: Rendered,
    gm: bool,
    secret: str,
    passages: list[Passage],
) -> Note:
    path = heading.path
    event_lists, cut_short = [as_list(heading.value("events") or Scalar("", 1, 1))], list(front.cut_short)
    problems: list[Problem] = []
    for block in rendered.event_blocks:
        try:
            document = read_yaml(block)
            event_lists.append(as_list(document.value))
            cut_short += document.cut_short
        except Invalid as failure:
            event_lists.append([])
            problems.append(failure.problem(path))
    for index, events in enumerate(event_lists):
        event_lists[index], secrets = screen_events(events, gm)
        passages += secrets
    keys = {key: value for key in _RECORD_KEYS if (value := heading.value(key)) and not is_blank(value)}
    title = heading.text("title") or rendered.title or heading.file_title()
    aliases, number = heading.aliases(), heading.number()
    note = Note(
        path=path,
        title=title,
        subtitle=without_number(title, number),
        names=names_of(path, title, aliases),
        aliases=aliases,
        summary=heading.text("summary"),
        image=heading.image(),
        tags=tuple(
            dict.fromkeys([*heading.tags(), *(link.target for link in rendered.story.links if link.kind == "tag")])
        ),
        type=heading.type(),
        number=number,
        date=heading.date(),
        when=heading.text("when"),
        player=heading.text("player"),
        story=rendered.story,
        record=Packed(Record(keys, event_lists)),
        event_keys=_event_keys(heading, event_lists),
        looks_like=heading.looks_like(),
        marked=front.secrecy.marked,
        secret=secret,
        passages=tuple(passages),
        problems=(),
        if_session=tuple(slip.problem(path) for slip in _session_slips(heading, story, rendered)),
        if_member=tuple(slip.problem(path) for slip in (*near_keys.member_slips(front.fields), *heading.doubled)),
    )
    read_lines = heading.lines_read | {line for events in event_lists for event in events for line in _lines(event)}
    problems += [warning(path, slip, slip.message, slip.hint) for slip in cut_short if slip.line in read_lines]
    problems += [slip.problem(path) for slip in near_keys.type_slips(front.fields)]
    return note._replace(problems=(*problems, *heading.warnings))


def _lines(event: Value) -> list[int]:
    return [key.line for key, _ in event.pairs] if isinstance(event, Fields) else []


def _event_keys(heading: Heading, event_lists: list[list[Value]]) -> dict[str, tuple[int, int]]:
    """Also `xp`, and `events` for any list at all."""
    found: dict[str, tuple[int, int]] = {}
    if (xp := heading.value("xp")) and not is_blank(xp):
        found["xp"] = xp.line, xp.column
    for events in event_lists:
        for event in events:
            found.setdefault("events", (event.line, event.column))
            if isinstance(event, Fields):
                for key, _ in event.pairs:
                    if key.text not in found:
                        found[key.text] = key.line, key.column
    return {keyword(key): place for key, place in found.items()}


def _session_slips(heading: Heading, story: Excerpt, rendered: Rendered) -> Iterator[Invalid]:
    yield from near_keys.session_slips(heading.fields)
    yield from heading.doubled
    yield from rendered.near_blocks
    if (given := heading.value("session")) and not is_blank(given) and not heading.given_number():
        yield Invalid(given, "this session's number cannot be read", "Write it in digits: session: 12.")
    if misplaced := misplaced_front_matter(story):
        yield misplaced
    counted = {block.lines[0] - 1 for block in rendered.event_blocks}
    fences = _EVENTS_FENCE.finditer(story.text) if "``" in story.text or "~~" in story.text else ()
    places = [story.position(fence.start()) for fence in fences]
    if len(places) > len(counted):
        at = next((place for place in places if place.line not in counted), TOP)
        hint = "Leave a blank line above it, take away its indent, and close any block above it with ```."
        yield Invalid(at, "this events block is inside code or HTML, so it would not be counted", hint)
