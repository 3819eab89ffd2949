"""Tells the GM what was cut: the list for `check --secrets`, the doubts, and events that may be hidden by accident."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import outline
from journal.notes.note import Passage
from journal.notes.secrets.comments import starts_its_line
from journal.notes.secrets.cuts import COMMENT, SECTION, Cut, CutStory, event_spans
from journal.notes.secrets.sections import HeadingTest, typed_heading
from journal.problems import Cause, Position, Problem, error, warning
from journal.source.mapped_text import MappedText, Span, Spans

_SECRET_EVENT = LazyRegex(r"\bsecret: *(?:true|yes)\b", re.IGNORECASE)
_EVENTS_KEY = LazyRegex(r"^(?:xp|events) *:", re.IGNORECASE | re.MULTILINE)
_TO_KEEP_SECRET = "If they are meant to be secret, put them between two lines of %%."

EventFinder = Callable[[MappedText], list[Span]]  # It returns where a text states events, in order.


class CutReport(NamedTuple):
    passages: list[Passage]
    warnings: list[Problem]
    swallowed_events: list[Problem]  # These matter only if the note's events count.


def report_cuts(
    path: str, front_matter: CutStory, story: CutStory, is_secret: HeadingTest, find_events: EventFinder
) -> CutReport:
    """Returns all that the GM should know about a note's cuts."""
    cuts = _joined_doubts([*front_matter.cuts, *story.cuts])
    has_keyed_events = bool(_EVENTS_KEY.search(front_matter.public.text))
    swallowed_events = [
        *_events_in_doubt(path, cuts),
        *_keys_in_comments(path, front_matter.cuts),
        *_events_in_loose_comments(path, story),
        *_events_in_sections(path, story, is_secret, find_events, has_keyed_events),
    ]
    passages = [*_passages(front_matter), *_passages(story)]
    return CutReport(passages, _without_quotes(_doubts(path, cuts)), _without_quotes(swallowed_events))


def _without_quotes(problems: Iterable[Problem]) -> list[Problem]:
    """Marks problems as safe to show and to store, which they are as long as their secret lines are left out."""
    return [problem._replace(is_public=True, shows_line=False) for problem in problems]


def _joined_doubts(cuts: list[Cut]) -> list[Cut]:
    """Returns the cuts that are in doubt. Neighbours with one cause are joined, so that they draw one message."""
    joined: list[Cut] = []
    for cut in cuts:
        if not cut.doubt or not cut.kind:
            continue
        if joined and joined[-1].doubt == cut.doubt and cut.line <= joined[-1].last_line + 1:
            last = joined.pop()
            holds_events = last.holds_events or cut.holds_events
            joined.append(last._replace(last_line=max(last.last_line, cut.last_line), holds_events=holds_events))
        else:
            joined.append(cut)
    return joined


def _passages(story: CutStory) -> list[Passage]:
    """Lists where secrets were cut. An empty comment withholds nothing, so it is left out."""
    passages = []
    for cut in story.cuts:
        is_empty = cut.words and not story.source.text[slice(*cut.words)].strip("% \t\n")
        if cut.kind and not is_empty:
            passages.append(Passage(cut.kind, cut.line, cut.last_line, is_for_some=bool(cut.for_names)))
    return passages


def _doubts(path: str, cuts: Iterable[Cut]) -> Iterator[Problem]:
    """Yields a warning for each cut that is only a guess."""
    for cut in cuts:
        if cut.doubt:
            message = f"{_lines(cut)} withheld, because {cut.doubt.cause}"
            yield warning(path, Position(cut.line), message, cut.doubt.hint, "passages that look secret")


def _events_in_doubt(path: str, cuts: Iterable[Cut]) -> Iterator[Problem]:
    """Yields an error for each guess that decides whether events count."""
    for cut in cuts:
        if cut.doubt and cut.holds_events:
            message = f"totals could be wrong: {_lines(cut)} withheld with events there, because {cut.doubt.cause}"
            yield error(path, Position(cut.line), message, cut.doubt.hint, cause=Cause.EVENTS_IN_LIKELY_SECRET)


def _keys_in_comments(path: str, cuts: Iterable[Cut]) -> Iterator[Problem]:
    """Yields a warning for each comment in front matter that has taken in a key on which totals depend."""
    for cut in cuts:
        if cut.holds_events and not cut.doubt:
            message = f"this comment runs to line {cut.last_line}, so the XP, events or attendance in it do not count"
            hint = "To count them, close the comment above them. To set them aside, start each of their lines with #."
            yield warning(path, Position(cut.line), message, hint)


def _events_in_loose_comments(path: str, story: CutStory) -> Iterator[Problem]:
    """Yields a warning for each comment that starts after public words and runs on over a block of events."""
    text = story.source.text
    for cut in story.cuts:
        if cut.kind != COMMENT or cut.doubt or starts_its_line(text, cut.start, after=" \t>"):
            continue
        if any(event_spans(text[cut.start : cut.end])):
            message = f"this comment runs to line {cut.last_line}, so the events in it do not count for players"
            yield warning(path, Position(cut.line), message, f"To count them, close it above them. {_TO_KEEP_SECRET}")


def _lines(cut: Cut) -> str:
    return f"lines {cut.line} to {cut.last_line} are" if cut.last_line > cut.line else f"text on line {cut.line} is"


def _events_in_sections(
    path: str, story: CutStory, is_secret: HeadingTest, find_events: EventFinder, has_keyed_events: bool
) -> list[Problem]:
    """Finds the events that a secret section may have taken in without the GM's meaning it to."""
    sections = [cut for cut in story.cuts if cut.kind == SECTION and not cut.doubt]
    if not sections:
        return []
    # Events in a comment or a callout are secret on purpose, wherever that stands.
    inner = Spans((cut.start, cut.end) for cut in story.cuts if cut.kind != SECTION)
    problems = []
    for cut in sections:
        section = _own_text(story.source, cut, inner)
        events = find_events(section)
        if not events:
            continue
        ends_the_log = cut.end >= len(story.source.text) - 1
        has_all_events = ends_the_log and not has_keyed_events and not find_events(story.public)
        if problem := _accident(path, section, events, is_secret, has_all_events):
            problems.append(problem)
    return problems


def _own_text(source: MappedText, section: Cut, inner: Spans) -> MappedText:
    whole = MappedText.of(source.text[section.start : section.end], section.line)
    kept = Spans(inner.gaps(section.start, section.end))
    removed = kept.gaps(section.start, section.end)
    return whole.edited((start - section.start, end - section.start, "") for start, end in removed)


def _accident(
    path: str, section: MappedText, events: list[Span], is_secret: HeadingTest, has_all_events: bool
) -> Problem | None:
    rows = section.text.split("\n")
    blocks = outline(section.text)
    under = f"the secret heading on line {section.line(0)}"
    row = done = 0
    has_other_heading = False
    for start, end in events:
        first = row
        row += section.text.count("\n", done, start)
        done = start
        at = Position(section.line(row))
        is_in_code = row in blocks.closing_fences
        for index in range(first, row):
            heading = typed_heading(rows, index)
            if not heading or not heading.words.strip():
                continue
            is_remark_in_code = heading.level == 1 and index in blocks.closing_fences and not is_in_code
            if not is_remark_in_code:
                has_other_heading = not is_secret(heading.words)
        if is_in_code and has_other_heading:
            message = f"a block of code under {under} is never closed, so these events would not be counted"
            return error(path, at, message, "Close that block with a line of ``` before the next heading.")
        if (has_other_heading or has_all_events) and not _SECRET_EVENT.compiled.search(section.text, start, end):
            message = f"these events are still under {under}, so they do not count for players"
            hint = f"To count them, move them above that heading, or under a new one as large. {_TO_KEEP_SECRET}"
            return warning(path, at, message, hint)
    return None
