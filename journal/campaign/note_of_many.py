"""Reads a file that holds many sessions as a note for each, and one more for the text outside them."""

from collections.abc import Callable

from journal.notes.find_hints import date_at_the_top, date_in_heading
from journal.notes.front_matter import FrontMatter
from journal.notes.habits.findings import Findings
from journal.notes.hints import Hints
from journal.notes.note import Passage
from journal.notes.note_text import Section
from journal.notes.numbering import session_named, without_number
from journal.notes.secrets.cut_reports import CutReport
from journal.notes.session_headings import SessionText, split_sessions
from journal.prose.render import opening_heading
from journal.source.mapped_text import MappedText
from journal.text import fold, keyword

# This reads one part of the file from its keys, its story as typed and as Markdown, what `read` finds, and its cuts.
PartReader = Callable[[FrontMatter, MappedText, MappedText, Findings, CutReport], Section]

_ROSTER_KEYS = ("party", "absent")


def read_note_of_many(
    front_matter: FrontMatter,
    story: MappedText,
    markdown: MappedText,
    findings: Findings,
    cuts: CutReport,
    read: PartReader,
) -> list[Section]:
    """Returns the file's own note, and then its sessions in the order written. The former has all the passages."""
    split = split_sessions(story, markdown)
    outside = set(story.lines)
    sessions: list[Section] = []
    passages: list[Passage] = []
    for text in split.sessions:
        lines = set(text.story.lines)
        outside -= lines
        found = findings.on_lines(lines)
        # Events that a cut has taken by accident are reported for a log, and once is enough.
        to_report = CutReport([], [], [] if sessions else cuts.swallowed_events)
        section = read(_inherited(front_matter, found), text.story, text.markdown, found, to_report)
        passages += section.note.passages
        sessions.append(_as_session(section, text))
    own = read(front_matter, split.story, split.markdown, findings.on_lines(outside), cuts)
    note = own.note._replace(hints=own.note.hints._replace(is_split=True), passages=(*own.note.passages, *passages))
    return [own._replace(note=note), *sessions]


def _inherited(front_matter: FrontMatter, found: Findings) -> FrontMatter:
    """Returns the file's keys that hold for a session: who played, unless the session says so itself."""
    stated = {name for name, _ in found.facts}
    pairs = [
        (key, value)
        for key, value in front_matter.fields.pairs
        if keyword(key.text) in _ROSTER_KEYS and keyword(key.text) not in stated
    ]
    return FrontMatter(front_matter.path, front_matter.fields._replace(pairs=pairs))


def _as_session(section: Section, text: SessionText) -> Section:
    """Gives a part its heading's name and number, in place of those that its file would give it."""
    note = section.note
    title = opening_heading(f"# {text.heading}")
    number = session_named(title) or text.number
    has_own_date = any(name == "date" for name, _ in section.text.findings.facts)
    note = note._replace(
        id=f"{note.path}#{text.name}",
        section=text.name,
        line=text.line,
        title=title,
        subtitle=without_number(title, number),
        names=(fold(f"session {number.label}"), fold(title)),
        number=number,
        date=note.date if has_own_date else None,
        hints=Hints(other_date=date_in_heading(title, text.line) or date_at_the_top(text.markdown)),
        secret=note.secret or ("its heading is in a secret" if text.is_secret else ""),
        passages=(),
    )
    return section._replace(note=note)
