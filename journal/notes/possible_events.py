"""Collects what may be events or attendance in a log, outside the places where those are read.

Only the campaign knows its verbs and its members, so `campaign.checks.after_replay` judges what is found here.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from journal.languages import names_in_any_language
from journal.lazy_regex import LazyRegex
from journal.notes.fences import FENCE_AFTER_BULLETS, FENCE_AFTER_QUOTES, FENCE_SIGNS
from journal.notes.note_names import name_key
from journal.notes.secrets.wordings import joined
from journal.problems import Position
from journal.source.mapped_text import MappedText
from journal.text import has_any, keyword, unlink
from journal.yaml.values import Fields, Scalar, Value, as_list, flag_in, is_blank

_PRESENT = LazyRegex(r"(?:(?:players?|pcs?|characters?|party|members)-)?(?:present|attending)|party-members")
_ABSENT = LazyRegex(r"(?:(?:players?|pcs?|characters?)-)?(?:absent|missing|away)|absent-players")
_PRESENT_KEYS = frozenset(map(joined, names_in_any_language("present-keys")))
_ABSENT_KEYS = frozenset(map(joined, names_in_any_language("absent-keys")))
# This finds a fence, or an item that could hardly be prose: `- award: 50`, or `- {award: 50, who: Ana}`.
_FENCE_OR_EVENT = LazyRegex(
    FENCE_AFTER_BULLETS + r"|^[ \t]*+- +(?:\{|(?=[a-z]+: \d[\d,]* *$))(?P<key>[a-z]+): ",
    re.MULTILINE,
    needs=(": ", *FENCE_SIGNS),
)
_FENCE = LazyRegex(FENCE_AFTER_QUOTES, re.MULTILINE)
_FIRST_KEY_OF_BLOCK = LazyRegex(
    FENCE_AFTER_QUOTES + r"(?P<info>[^`\n]*)\n(?:[ \t>]*(?:#.*)?\n){0,5}[ \t>]*-[ \t]+\{?[ \t]*(?P<key>[\w-]+):[ \t]",
    re.MULTILINE,
    needs=FENCE_SIGNS,
)
_ESCAPED_FENCE = LazyRegex(
    r"^(?:\\[`~]){3}events\s+\\?-[ \t]+\\?\{?(?P<key>[\w-]+):", re.MULTILINE, needs=("\\`", "\\~")
)

Place = Literal["after the events", "own key", "under a key", "in a block", "in the story"]
MOVE_UNDER_EVENTS = (
    "If it is an event, put it under events:, with a dash before it. If it is a key of your own, rename it."
)


class PossibleEvent(NamedTuple):
    """Describes a key that would be an event, if it is one of the system's verbs."""

    name_key: str  # The GM's own keys may be secret, so only a digest is kept.
    at: Position
    place: Place


class PossibleRoster(NamedTuple):
    """Describes a key of the GM's own that seems to say who played, or who did not."""

    key: Scalar
    meaning: Literal["party", "absent"]
    name_keys: list[str]


def is_number(value: Value) -> bool:
    """Tells whether a value starts with a number."""
    return isinstance(value, Scalar) and value.text.lstrip("+-")[:1].isdigit()


def possible_events(fields: Fields, story: MappedText) -> list[PossibleEvent]:
    """Returns the keys of a log that stand where a misplaced event would."""
    return [*_in_front_matter(fields), *_in_blocks(story), *_in_story(story)]


def _in_front_matter(fields: Fields) -> Iterator[PossibleEvent]:
    follows_events = False
    for key, value in fields.pairs:
        if keyword(key.text) == "events":
            follows_events = not is_blank(value)
            continue
        if follows_events and not is_blank(value):
            yield _at_key(key, "after the events")
        elif is_number(value):
            yield _at_key(key, "own key")
        follows_events = False
        for item in as_list(value):
            if isinstance(item, Fields):
                for inner_key, inner_value in item.pairs:
                    if is_number(inner_value):
                        yield _at_key(inner_key, "under a key")


def _in_blocks(story: MappedText) -> Iterator[PossibleEvent]:
    if not has_any(story.text, (*FENCE_SIGNS, "\\`")):
        return
    fences_passed = 0
    done = 0
    for block in _FIRST_KEY_OF_BLOCK.finditer(story.text):
        # A list that follows a block's closing fence is part of the story.
        fences_passed += len(_FENCE.findall(story.text[done : block.start()]))
        done = block.start()
        if fences_passed % 2 == 0 and not re.search(r"(?i)events|^text", block["info"]):
            yield _at_block(story, block)
    for block in _ESCAPED_FENCE.finditer(story.text):
        yield _at_block(story, block)


def _in_story(story: MappedText) -> Iterator[PossibleEvent]:
    is_in_block = False
    for match in _FENCE_OR_EVENT.finditer(story.text):
        if not match["key"]:
            is_in_block = not is_in_block
        elif not is_in_block:
            yield PossibleEvent(name_key(match["key"]), Position(story.position(match.start()).line), "in the story")


def _at_key(key: Scalar, place: Place) -> PossibleEvent:
    return PossibleEvent(name_key(key.text), Position(key.line, key.column), place)


def _at_block(story: MappedText, block: re.Match[str]) -> PossibleEvent:
    return PossibleEvent(name_key(block["key"]), Position(story.position(block.start()).line), "in a block")


def possible_rosters(fields: Fields) -> list[PossibleRoster]:
    """Returns the keys of a log that name its players under another word than `party` or `absent`."""
    found = []
    for key, value in fields.pairs:
        name = keyword(key.text)
        if name == "party" and not is_blank(value):
            return []
        if _PRESENT.fullmatch(name) or joined(name) in _PRESENT_KEYS:
            found.append(PossibleRoster(key, "party", _name_keys_in(value)))
        elif name != "absent" and (_ABSENT.fullmatch(name) or joined(name) in _ABSENT_KEYS):
            found.append(PossibleRoster(key, "absent", _name_keys_in(value)))
    return found


def _name_keys_in(value: Value) -> list[str]:
    texts = [unlink(item.text) for item in as_list(value) if isinstance(item, Scalar)]
    if isinstance(value, Fields):  # A roster may be like `{Ana: true, Bo: false}`.
        texts = [unlink(name.text) for name, said in value.pairs if flag_in(said) is not False]
    parts = [part.strip() for text in texts for part in re.split(r"[,;&()]|\band\b", text)]
    return [name_key(part) for part in (*texts, *parts) if part]
