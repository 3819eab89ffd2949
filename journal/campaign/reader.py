"""Reads one file into notes, or withholds it. Secrets are cut before anything else sees the text."""

import re
from functools import partial

from journal.campaign.note_of_many import read_note_of_many
from journal.notes import uncounted
from journal.notes.clues import find_clues
from journal.notes.event_blocks import find_event_blocks
from journal.notes.find_hints import find_hints
from journal.notes.foreign import translate_foreign_code
from journal.notes.front_matter import FrontMatter
from journal.notes.habits.findings import Findings
from journal.notes.habits.habits import Habits
from journal.notes.habits.keys import events_in_keys, with_meanings
from journal.notes.habits.log_record import anchors_of, with_facts, with_story_events
from journal.notes.habits.secret_lines import spans_of_events, with_doubts_weighed, with_secret_events
from journal.notes.habits.story_reader import read_story
from journal.notes.logseq import logseq_page, sign_in_page, with_properties, without_lines
from journal.notes.note import UNMARKED, UNREADABLE, Note, Withheld
from journal.notes.note_names import name_key, names_of
from journal.notes.note_text import NoteText, Section
from journal.notes.numbering import without_number
from journal.notes.parts import Parts, read_parts
from journal.notes.pins import read_pins
from journal.notes.read_options import ReadOptions
from journal.notes.record import Gathered, first_places, gather_record, keys_of_events
from journal.notes.secrets.cut_reports import CutReport, report_cuts
from journal.notes.secrets.cuts import CutStory
from journal.notes.secrets.event_notes import public_text, without_likely_secrets
from journal.notes.secrets.likely import cut_likely_secrets
from journal.notes.secrets.lookalikes import has_stray_mark
from journal.notes.secrets.note_signs import sign_in_front_matter, sign_in_story
from journal.notes.secrets.passages import cut_passages
from journal.notes.secrets.signs import OwnWords, Sign, is_secret_heading
from journal.notes.secrets.yaml_comments import comments_in
from journal.problems import Invalid, Problem
from journal.prose.render import opening_heading
from journal.source.files import Source
from journal.source.mapped_text import MappedText
from journal.text import keyword
from journal.yaml.values import Fields, Items, is_blank


def read_file(source: Source, options: ReadOptions) -> list[Section] | Withheld:
    """Returns the notes in a file as this audience gets them, or why it gets none."""
    parts = read_parts(source, options.uses_hugo)
    front_matter = FrontMatter(source.path, with_meanings(parts.fields, options.habits), parts.fields)
    secret = options.secret or parts.secrecy.reason
    marked = parts.secrecy.marked or (source.may_opt_in and has_stray_mark(parts.story))
    if not secret and options.only_marked and not marked:
        secret = UNMARKED
    if secret and not options.audience.sees_secrets:
        # What was only guessed from broken front matter stops no build, but the GM should hear of it.
        unsure = [parts.broken.problem(source.path).as_warning()] if parts.broken and not options.secret else []
        # `campaign/library.py` decides whether a secret path is only a guess. A flag in the note removes the doubt.
        is_guess = bool(options.secret) and not parts.secrecy.reason
        return _withheld(front_matter, parts, secret, unsure, options.habits)._replace(is_guess=is_guess)
    return _cut_secrets(front_matter, parts, options._replace(secret=secret), marked)


def _cut_secrets(
    front_matter: FrontMatter, parts: Parts, options: ReadOptions, marked: bool
) -> list[Section] | Withheld:
    """Cuts a file's secrets and reads the rest, unless a sign or a mistake withholds all of it."""
    path, secret, own_words = front_matter.path, options.secret, options.own_words
    failures = [parts.broken] if parts.broken else []
    sign = None
    if not secret and not failures:
        failures = list(parts.secrecy.doubts)
        sign = None if failures else sign_in_front_matter(parts.fields, own_words)
    is_secret = partial(is_secret_heading, own=own_words)
    try:
        story = _cut_passages(front_matter, parts.story, options)
        if not secret and not sign:
            sign = sign_in_story(story.public, own_words)
        # In a note that is secret as a whole, there is nothing left to guess.
        if not secret and not sign:
            story = cut_likely_secrets(story, own_words)
    except Invalid as failure:
        failures.append(failure)
    if failures:
        problems = [problem for failure in failures for problem in failure.problems(path)]
        return _withheld(front_matter, parts, secret or UNREADABLE, problems, options.habits)._replace(
            marked=marked and not secret
        )
    page = logseq_page(front_matter, story.public, options)
    sign = sign or sign_in_page(page, options)
    if sign and not options.audience.sees_secrets:
        return _withheld_by_sign(front_matter, parts, sign, marked, options.habits)
    find_events = partial(spans_of_events, habits=options.habits)
    cuts = report_cuts(path, parts.yaml, with_doubts_weighed(story, options.habits), is_secret, find_events)
    if sign:
        options = options._replace(secret=sign.reason)
    shown = story.marked() if options.audience.sees_secrets else story.public
    findings = read_story(story.public, options.habits)
    if options.audience.sees_secrets:
        findings = with_secret_events(findings, story, options.habits)
    front_matter = with_properties(front_matter, page)
    markdown = translate_foreign_code(without_lines(shown, page.lines), partial(_quoted_key, front_matter, own_words))
    read = partial(_section, parts, options)
    if options.split:
        return read_note_of_many(front_matter, shown, markdown, findings, cuts, read)
    return [read(front_matter, shown, markdown, findings, cuts)]


def _cut_passages(front_matter: FrontMatter, story: MappedText, options: ReadOptions) -> CutStory:
    """Cuts a story's passages. If that fails in a secret note without events, the GM gets the story as it is typed."""
    try:
        return cut_passages(story, partial(is_secret_heading, own=options.own_words))
    except Invalid as failure:
        if not options.secret or _has_events(front_matter, story, options.habits):
            raise
        for problem in failure.problems(front_matter.path):
            front_matter.warnings[problem.as_warning()] = None
        return CutStory.of(story)


def _quoted_key(front_matter: FrontMatter, own_words: OwnWords, key: str) -> str:
    """Returns what `=this.key` shows. It joins a story whose secrets are already cut, so its own are cut here."""
    text, _ = public_text(front_matter.key_text(key), own_words)
    return text


def _withheld_by_sign(front_matter: FrontMatter, parts: Parts, sign: Sign, marked: bool, habits: Habits) -> Withheld:
    note = _withheld(front_matter, parts, sign.reason, [], habits)
    return note._replace(is_guess=sign.is_guess, sign_line=sign.line, marked=marked)


def _withheld(
    front_matter: FrontMatter, parts: Parts, reason: str, problems: list[Problem], habits: Habits
) -> Withheld:
    opening = re.match(r"\s*# +(.+)", parts.story.text)
    title = front_matter.text("title") or (opening[1] if opening else "")
    names = names_of(front_matter.path, title, front_matter.other_names())
    return Withheld(
        reason=reason,
        name_keys=tuple(map(name_key, names)),
        type=front_matter.type(),
        numbered=bool(front_matter.number() or front_matter.date()),
        has_events=_has_events(front_matter, parts.story, habits),
        clues=find_clues(front_matter.path, front_matter.fields),
        problems=tuple(problems),
        names=names if problems else (),
    )


def _has_events(front_matter: FrontMatter, story: MappedText, habits: Habits) -> bool:
    if any(not is_blank(front_matter.value(key)) for key in ("xp", "events")):
        return True
    if events_in_keys(front_matter.typed, habits) or read_story(story, habits).events:
        return True
    return bool(uncounted.EVENTS_FENCE.search(story.text))


def _section(
    parts: Parts,
    options: ReadOptions,
    front_matter: FrontMatter,
    story: MappedText,
    markdown: MappedText,
    findings: Findings,
    cuts: CutReport,
) -> Section:
    path = front_matter.path
    if findings.facts:
        front_matter = FrontMatter(path, with_facts(front_matter.fields, findings, options.habits), front_matter.typed)
    blocks = find_event_blocks(markdown)
    gathered = gather_record(front_matter, [block.yaml for block in blocks], options.audience)
    if not options.audience.sees_secrets:
        public_record, doubts = without_likely_secrets(path, gathered.record, options.own_words)
        gathered = gathered._replace(record=public_record)
        cuts = cuts._replace(warnings=[*cuts.warnings, *doubts])
    block_lines = [markdown.line(block.row) for block in blocks]
    record = with_story_events(gathered.record, front_matter.typed, findings, block_lines, options.habits)
    heading = opening_heading(markdown.text)
    title = front_matter.text("title") or heading or front_matter.file_title()
    number = front_matter.number()
    pins, in_pins = read_pins(path, front_matter.value("pin"))
    note = Note(
        id=path,
        path=path,
        section="",
        title=title,
        subtitle=without_number(title, number),
        names=names_of(path, title, front_matter.other_names()),
        aliases=front_matter.aliases(),
        summary=front_matter.text("summary"),
        image=front_matter.image(),
        tags=tuple(front_matter.tags()),
        type=front_matter.type(),
        number=number,
        date=front_matter.date(),
        when=front_matter.text("when"),
        player=front_matter.text("player"),
        event_keys=first_places(record),
        has_roster="party" in gathered.record.keys,
        clues=find_clues(path, front_matter.fields),
        hints=find_hints(front_matter, markdown, heading),
        marked=parts.secrecy.marked,
        secret=options.secret,
        passages=(*cuts.passages, *gathered.passages),
        pins=pins,
        # This comes last, since reading a key above may add a warning.
        problems=(*_problems(front_matter, parts, gathered), *cuts.warnings, *in_pins, *front_matter.warnings),
    )
    text = NoteText(
        _with_one_event(front_matter.fields),
        story,
        markdown,
        blocks,
        cuts.swallowed_events,
        findings,
        anchors_of(record),
        comments_in(parts.yaml.marked().text) if options.audience.sees_secrets else (),
    )
    return Section(note, record, text)


def _problems(front_matter: FrontMatter, parts: Parts, gathered: Gathered) -> list[Problem]:
    """Returns the mistakes that matter whatever the note's role is."""
    path = front_matter.path
    failures = [*gathered.failures, *uncounted.in_any_note(front_matter)]
    problems = [problem for failure in failures for problem in failure.problems(path)]
    if cut_short := parts.cut_short + gathered.cut_short:
        lines_in_use = front_matter.lines_read | {key.line for key in keys_of_events(gathered.record)}
        problems += [value.warning(path) for value in cut_short if value.line in lines_in_use]
    return problems


def _with_one_event(fields: Fields) -> Fields:
    """Shortens the list of events, which the record already has, so that the text is quick to pass between cores."""
    pairs = []
    for key, value in fields.pairs:
        if isinstance(value, Items) and keyword(key.text) == "events":
            value = value._replace(items=value.items[:1])
        pairs.append((key, value))
    return fields._replace(pairs=pairs)
