"""Parts a note's front matter from its story."""

import re
from typing import NamedTuple

from journal.notes.excerpt import Excerpt
from journal.problems import Invalid, Position

_OPENING = re.compile(r"[\s\ufeff\u200b]*(---|\+\+\+|\{(?=\s*\"))[^\S\n]*(?:yaml)?\n")
_CLOSING = re.compile(r"^(?:-{3,}|\.\.\.)[^\S\n]*(?:\n|\Z)", re.MULTILINE)
_MISPLACED = re.compile(
    r"^(?:[-–—]+[^\S\n]*\n(?:[\w -]+:.*\n){0,30}?xp:|events:\s*[-\[]\s*\{?[\w-]+:)", re.MULTILINE | re.IGNORECASE
)


class Parts(NamedTuple):
    front_matter: Excerpt
    story: Excerpt
    failure: Invalid | None = None  # with one, the front matter is only a guess at its extent


def split_front_matter(text: str) -> Parts:
    if not (opening := _OPENING.match(text)):
        return Parts(Excerpt.of(""), Excerpt.of(text))
    first_line = text.count("\n", 0, opening.end()) + 1
    at, rest = Position(first_line - 1), text[opening.end() :]
    if opening[1] != "---":
        failure = Invalid(
            at,
            f"this front matter is {'TOML' if opening[1] == '+++' else 'JSON'}, and only YAML is read",
            "Write it between two lines of ---, as key: value.",
        )
        return Parts(Excerpt.of(re.split(r"\n(?:\+\+\+|\})", rest)[0]), Excerpt.of(""), failure)
    if not (closing := _CLOSING.search(rest)):
        hint = "End it with a line of three dashes: ---. If the dashes here are only a rule, write *** instead."
        return Parts(Excerpt.of(rest), Excerpt.of(""), Invalid(at, "this front matter is never closed", hint))
    story_line = first_line + rest.count("\n", 0, closing.end())
    return Parts(Excerpt.of(rest[: closing.start()], first_line), Excerpt.of(rest[closing.end() :], story_line))


def misplaced_front_matter(story: Excerpt) -> Invalid | None:
    """XP or events that were meant as front matter, but stand in the story."""
    text = story.text.lower()
    if ("xp:" in text or "events:" in text) and (found := _MISPLACED.search(story.text)):
        return Invalid(
            story.position(found.start()),
            "this looks like front matter, but is not at the top between two lines of ---, so it would not be counted",
            "Start the file with ---, then these keys, then --- again.",
        )
    return None
