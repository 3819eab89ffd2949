"""Cuts secrets from YAML: comments, secret events and `gm` remarks."""

import re

from journal.audience import Audience
from journal.lazy_regex import LazyRegex
from journal.notes.note import Passage
from journal.notes.secrets.agreement import cuts_of_all
from journal.notes.secrets.comments import Comment, comment_cut, starts_its_line
from journal.notes.secrets.cuts import CutStory
from journal.notes.secrets.flags import FLAGS, guess_flags
from journal.notes.secrets.readings import closer_looks_like_opener, find_readings
from journal.problems import Invalid
from journal.source.mapped_text import MappedText
from journal.text import keyword
from journal.yaml.values import BadValue, Fields, Scalar, Value, flag_in, is_blank

# These shape everything after them, so players and the GM must see the same ones.
NEVER_SECRET = ("join", "leave", "begin", "end", "day", "rule")
# A GM's own system may have a `dies` that can be secret, so this is judged once the system is known.
REMOVE_THE_MARK = "Remove the secret mark. To keep a remark from players, put it under gm:."
SECRET_DEATH = "a secret event with “dies”"
_INSIDE_NOTE = LazyRegex(r"\sgm:|\ssecret: ?(?:true|yes)\b", needs=(":",))
_COULD_BE_DETAIL = LazyRegex(r"(?i)[\w-]+:|(?:secret|pending|random|bystander|free|magic|who)\b")
_ANOTHER_ENTRY = LazyRegex(r"\n[ \t>]*+(?:- |[\w-]+:\s)")
_KEY_THAT_COUNTS = LazyRegex(r"\n(?:xp|events|party|absent) *:", re.IGNORECASE)


def cut_comments(yaml: MappedText) -> MappedText:
    """Returns YAML without its comments."""
    return cut_yaml(yaml).public


def cut_yaml(yaml: MappedText) -> CutStory:
    """Cuts the comments from YAML. Raises `Invalid` if one may have swallowed an entry, such as an event or a flag."""
    text = yaml.text
    readings = find_readings(text, find_strays=lambda comments: [])
    cuts = []
    for reading in readings:
        for comment in reading.comments:
            if not comment.closed or _may_swallow_entries(text, comment):
                raise Invalid(
                    yaml.position(comment.start),
                    "the secret that starts here is not closed before the next entry",
                    f"Close it on the same line, and keep flags ({', '.join(list(FLAGS)[:3])}…) outside it.",
                )
        cuts.append([comment_cut(text, comment) for comment in reading.comments])
    return CutStory.of(
        yaml,
        (
            cut._replace(holds_events=bool(_KEY_THAT_COUNTS.compiled.search(text, cut.start, cut.end)))
            for cut in cuts_of_all(text, readings, cuts)
        ),
    )


def runs_into_next_entry(text: str, comment: Comment) -> bool:
    """Tells whether a comment starts in one entry of some YAML and ends in another."""
    has_entries = _ANOTHER_ENTRY.compiled.search(text, comment.inside_start, comment.inside_end)
    return bool(has_entries) and not starts_its_line(text, comment.start, after=" \t>")


def _may_swallow_entries(text: str, comment: Comment) -> bool:
    inside = text[comment.inside_start : comment.inside_end]
    if "\n" not in inside:
        return False
    if runs_into_next_entry(text, comment) or guess_flags(inside).reason:
        return True
    return bool(_ANOTHER_ENTRY.search(inside)) and closer_looks_like_opener(text, comment)


def screen_events(events: list[Value], audience: Audience) -> tuple[list[Value], list[Passage]]:
    """Returns the events that exist for this audience, and where the secrets are."""
    kept: list[Value] = []
    passages = []
    for event in events:
        screened: Value | None = event
        if isinstance(event, Fields):
            names = [keyword(key.text) for key, _ in event.pairs]
            if "note" in names and _has_secret_inside_note(event, names):
                hint = "Put a comma before it inside braces, or else start it on its own line, level with note."
                message = "a gm remark or secret mark has run into this note"
                screened = BadValue(message, hint, event.line, event.column)
            elif "secret" in names or "gm" in names:
                last_key, _ = event.pairs[-1]
                passages.append(Passage(_kind_of_secret(event, names), event.line, last_key.line))
                screened = _screen(event, names, audience)
        if screened and not is_blank(screened):
            kept.append(screened)
    return kept, passages


def _kind_of_secret(event: Fields, names: list[str]) -> str:
    is_secret = any(name == "secret" and flag_in(value) for name, (_, value) in zip(names, event.pairs, strict=True))
    return SECRET_DEATH if is_secret and "dies" in names else "an event or its remark"


def _has_secret_inside_note(event: Fields, names: list[str]) -> bool:
    for name, (_, value) in zip(names, event.pairs, strict=True):
        if name == "note" and isinstance(value, Scalar) and _INSIDE_NOTE.search(value.text):
            return True
    return False


def _screen(event: Fields, names: list[str], audience: Audience) -> Value | None:
    """Returns what this audience gets of an event that has a secret mark or a remark, if anything."""
    flags = {flag_in(value) for name, (_, value) in zip(names, event.pairs, strict=True) if name == "secret"}
    if None in flags or len(flags) > 1:
        return BadValue("“secret” must be true or false", "Write secret: true, once.", event.line, event.column)
    if True in flags and (verb := next((name for name in names if name in NEVER_SECRET), None)):
        return BadValue(
            f"“{verb}” cannot be secret, as it shapes what follows", REMOVE_THE_MARK, event.line, event.column
        )
    if "secret" in names and set(names) <= {"secret", "gm"}:
        hint = "If it belongs to the event above, remove its dash."
        return BadValue("this secret mark is on no event, so it hides nothing", hint, event.line, event.column)
    pairs = _with_whole_remark(event.pairs)
    if audience.sees_secrets:
        return event._replace(pairs=pairs)
    if True in flags:
        return None
    pairs = [(key, value) for key, value in pairs if keyword(key.text) not in ("secret", "gm")]
    return event._replace(pairs=pairs) if pairs else None


def _with_whole_remark(pairs: list[tuple[Scalar, Value]]) -> list[tuple[Scalar, Value]]:
    """Puts back the end of a remark that a comma inside braces cut off, unless it could be meant as a detail."""
    whole: list[tuple[Scalar, Value]] = []
    for key, value in pairs:
        if whole and isinstance(value, BadValue) and not _COULD_BE_DETAIL.match(key.text):
            last_key, remark = whole[-1]
            if keyword(last_key.text) == "gm" and isinstance(remark, Scalar):
                whole[-1] = last_key, remark._replace(text=f"{remark.text}, {key.text}")
                continue
        whole.append((key, value))
    return whole
