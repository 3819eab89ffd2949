"""Cuts likely secrets from the `note` of each event, as in `note: "a favour (GM note: he lies)"`."""

from journal.lazy_regex import LazyRegex
from journal.notes.note import Record
from journal.notes.secrets.cuts import CutStory
from journal.notes.secrets.extents import LIKELY_SECRET
from journal.notes.secrets.likely import cut_likely_secrets
from journal.notes.secrets.signs import OwnWords
from journal.problems import Invalid, Position, Problem, warning
from journal.source.mapped_text import MappedText
from journal.text import keyword
from journal.yaml.values import Fields, Scalar, Value

# Most notes have no label, brackets or spoiler, and are not searched. The brackets of a [[link]] do not count.
_MAY_HOLD_A_SIGN = LazyRegex(r"[:(<]|\|\||(?<!\[)\[(?!\[)")


def without_likely_secrets(path: str, record: Record, own: OwnWords) -> tuple[Record, list[Problem]]:
    """Returns the record with its events' notes cut, and a warning for each guess. Every event still counts."""
    doubts: list[Position] = []
    event_lists = [[_cut_event(event, own, doubts) for event in events] for events in record.event_lists]
    message = f"text in this event's note is withheld, because {LIKELY_SECRET.cause}"
    hint = "If it is a secret, move it from note: to gm:. If not, reword it, or list the wording under not-secret."
    problems = [warning(path, at, message, hint, "passages that look secret", is_public=True) for at in doubts]
    return record._replace(event_lists=event_lists), [problem._replace(shows_line=False) for problem in problems]


def _cut_event(event: Value, own: OwnWords, doubts: list[Position]) -> Value:
    """Returns an event with its note cut, and adds the note's place to `doubts` if that was a guess."""
    if not isinstance(event, Fields):
        return event
    pairs: list[tuple[Scalar, Value]] = []
    for key, value in event.pairs:
        if keyword(key.text) != "note" or not isinstance(value, Scalar) or not _MAY_HOLD_A_SIGN.search(value.text):
            pairs.append((key, value))
            continue
        text, is_guess = public_text(value.text, own)
        if is_guess:
            doubts.append(Position(key.line))
        if text:
            pairs.append((key, value._replace(text=text)))
    return Fields(pairs, event.line, event.column)


def public_text(note: str, own: OwnWords) -> tuple[str, bool]:
    """Returns what players get of a text in YAML, and whether a guess took the rest."""
    try:
        story = cut_likely_secrets(CutStory.of(MappedText.of(note)), own)
    except Invalid:
        return "", True
    if not story.cuts:
        return note, False
    return story.public.text.strip(), any(cut.doubt for cut in story.cuts)
