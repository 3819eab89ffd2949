"""Cuts secrets from YAML: comments, secret events and `gm` remarks."""

import re

from journal.notes.excerpt import Excerpt
from journal.notes.note import Passage
from journal.notes.secrets.comments import find_comments, with_its_line
from journal.notes.secrets.flags import FLAGS, guess_flags
from journal.notes.values import Fields, Slip, Value, flag_in, is_blank
from journal.problems import Invalid
from journal.text import keyword

# These shape everything after them, so players and the GM must see the same ones.
_NEVER_SECRET = ("join", "leave", "begin", "end", "day", "rule")
_ANOTHER_ENTRY = re.compile(r"\n\s*(?:- |[\w-]+:\s)")


def cut_comments(yaml: Excerpt) -> Excerpt:
    edits = []
    for comment in find_comments(yaml.text):
        start, end = with_its_line(yaml.text, comment)
        inside = yaml.text[comment.inside_start : comment.inside_end]
        starts_line = not yaml.text[yaml.text.rfind("\n", 0, start) + 1 : start].strip()
        # Two stray markers must not swallow the events or the flag between them.
        swallows = "\n" in inside and (guess_flags(inside).reason if starts_line else _ANOTHER_ENTRY.search(inside))
        if not comment.closed or swallows:
            raise Invalid(
                yaml.position(comment.start),
                "the secret that starts here is not closed before the next entry",
                f"Close it on the same line, and keep flags ({', '.join(list(FLAGS)[:3])}…) outside it.",
            )
        edits.append((start, end, ""))
    return yaml.edited(edits) if edits else yaml


def screen_events(events: list[Value], gm: bool) -> tuple[list[Value], list[Passage]]:
    """The events that exist for this audience, and where the secrets are."""
    kept: list[Value] = []
    passages = []
    for event in events:
        if isinstance(event, Fields):
            names = [keyword(key.text) for key, _ in event.pairs]
            if "secret" in names or "gm" in names:
                passages.append(Passage("an event or its remark", event.line, event.pairs[-1][0].line))
                if not (screened := _screen(event, names, gm)):
                    continue
                event = screened
        if not is_blank(event):
            kept.append(event)
    return kept, passages


def _screen(event: Fields, names: list[str], gm: bool) -> Value | None:
    flags = {flag_in(value) for name, (_, value) in zip(names, event.pairs, strict=True) if name == "secret"}
    if None in flags or len(flags) > 1:
        return Slip("“secret” must be true or false", "Write secret: true, once.", event.line, event.column)
    if True in flags and (verb := next((name for name in names if name in _NEVER_SECRET), None)):
        hint = "Remove the secret mark. To keep a remark from players, put it under gm:."
        return Slip(f"“{verb}” cannot be secret, as it shapes what follows", hint, event.line, event.column)
    if gm:
        return event
    if True in flags:
        return None
    pairs = [pair for name, pair in zip(names, event.pairs, strict=True) if name not in ("secret", "gm")]
    return event._replace(pairs=pairs) if pairs else None
