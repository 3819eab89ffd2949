"""Finds what a GM meant to count, but typed where it would not be read."""

import re
from collections.abc import Callable, Iterator

from journal.lazy_regex import LazyRegex
from journal.notes.event_blocks import EventBlock
from journal.notes.fences import FENCE, FENCE_AFTER_BULLETS, FENCE_SIGNS, is_events_fence
from journal.notes.front_matter import FrontMatter
from journal.notes.possible_events import MOVE_UNDER_EVENTS, is_number
from journal.problems import Invalid, Position
from journal.source.mapped_text import MappedText
from journal.text import keyword, one_typo_apart
from journal.yaml.values import Fields, Items, Scalar, Value, flag_in, is_blank

EVENTS_FENCE = LazyRegex(rf"{FENCE_AFTER_BULLETS}{FENCE}*[ \t]*events\b", re.I | re.MULTILINE, needs=FENCE_SIGNS)
_NAMED_FENCE = LazyRegex(rf"{FENCE_AFTER_BULLETS}{FENCE}*([^`\n]+)$", re.MULTILINE, needs=FENCE_SIGNS)
_NEAR_XP = LazyRegex(
    r"x[a-z]|.xp|xp.|px|experience(?:-points)?"
    r"|(?:xp|exp|experience)-(?:award|awarded|earned|gained|each|reward)|(?:session|awarded|earned|gained)-xp"
)
_SWALLOWED_KEY = LazyRegex(r"(?:^|\s)(?:xp: ?\d[\d,]*$|events:\s+- )", re.IGNORECASE | re.MULTILINE, needs=(":",))

_DASHES = r"[-–—]+ *\n"
_KEY_LINES = r"(?:[\w -]+:.*\n){0,30}?"
_MISPLACED_KEYS = (
    rf"{_DASHES}{_KEY_LINES}xp:",
    rf"{_DASHES}{_KEY_LINES}(?:party|absent):.*\n{_KEY_LINES}{_DASHES}",
    rf"xp: *\d+ *\n{_KEY_LINES}{_DASHES}",
    r"\W{0,3}events:\s*[-\[]\s*\{?[\w-]+:",
    r"(?!#)\W{0,3}events\s*[-\[]\s*\{?[\w-]+: *\d",
)
_MISPLACED = LazyRegex(rf"\n(?:{'|'.join(_MISPLACED_KEYS)})", needs=(":",))

_DETAILS = ("who", "pending", "count", "override")
_HONEST_WORDS = ("part", "parts", "parity", "parry", "stat")


def _is_words(value: Value) -> bool:
    if isinstance(value, Items):
        return bool(value.items)
    return not is_blank(value) and not is_number(value)


def _has_keys(value: Value) -> bool:
    if isinstance(value, Items):
        return any(isinstance(item, Fields) for item in value.items)
    return isinstance(value, Fields)


def _is_role(value: Value) -> bool:
    return isinstance(value, Scalar) and keyword(value.text) in ("pc", "session")


def _is_flag(value: Value) -> bool:
    return flag_in(value) is not None


# A misspelt key counts only if its value would suit the real key, since `part: 2` and `event: The fair` are honest.
_ValueTests = dict[str, Callable[[Value], bool]]
_SESSION_KEYS: _ValueTests = {"events": _has_keys, "party": _is_words, "absent": _is_words, "session": is_number}
_MEMBER_KEYS: _ValueTests = {"start": _has_keys, "npc": _is_flag}
_LOOSE_VERBS: _ValueTests = {"award": is_number, "split": is_number, "join": _is_words, "leave": _is_words}


def in_any_note(front_matter: FrontMatter) -> list[Invalid]:
    """Finds a misspelt `type`, which would keep a note from being a session or a member."""
    return list(_misspelt_keys(front_matter.fields, {"type": _is_role}))


def in_member(front_matter: FrontMatter) -> list[Invalid]:
    """Finds a member's keys that are misspelt or given twice."""
    return [*_misspelt_keys(front_matter.fields, _MEMBER_KEYS), *front_matter.doubled]


def in_session(front_matter: FrontMatter, story: MappedText, blocks: list[EventBlock]) -> Iterator[Invalid]:
    """Finds a session's keys and events that are misspelt or out of place."""
    yield from _misspelt_keys(front_matter.fields, _SESSION_KEYS)
    yield from front_matter.doubled
    has_events = any(not is_blank(front_matter.value(key)) for key in ("xp", "events"))
    for key, value in front_matter.fields.pairs:
        if failure := _misplaced_key(key, value, has_events):
            yield failure
    number = front_matter.value("session")
    if number and not is_blank(number) and not front_matter.given_number():
        yield Invalid(number, "this session's number cannot be read", "Write it in digits: session: 12.")
    yield from _misspelt_fences(story)
    yield from _fences_inside_code(story, blocks)
    yield from _keys_in_story(story)


def _misplaced_key(key: Scalar, value: Value, has_events: bool) -> Invalid | None:
    name = keyword(key.text)
    if name != "xp" and is_number(value) and _NEAR_XP.fullmatch(name):
        return _misspelt(key, "xp")
    if name in _LOOSE_VERBS and _LOOSE_VERBS[name](value):
        message = f"“{name}” is outside the list of events, so it would not be counted"
        return Invalid(key, message, MOVE_UNDER_EVENTS, is_public=True)
    if name in _DETAILS and has_events:
        message = f"“{key.text}” is not indented, so it belongs to no event"
        return Invalid(key, message, "Indent it under its event, so that it starts level with the verb.")
    if name != "events" and _swallows_a_key(value):
        message = f"XP or events are indented under “{key.text}”, so they would not be counted"
        return Invalid(key, message, "Put no space at the start of their line, and one after the colon.")
    return None


def _swallows_a_key(value: Value) -> bool:
    if isinstance(value, Fields):
        return any(keyword(key.text) == "events" and _has_keys(item) for key, item in value.pairs)
    return isinstance(value, Scalar) and bool(_SWALLOWED_KEY.search(value.text))


def _misspelt_fences(story: MappedText) -> Iterator[Invalid]:
    for fence in _NAMED_FENCE.finditer(story.text):
        info = fence[1].strip()
        words = re.findall(r"\w+", info.lower())
        if not is_events_fence(info) and any(one_typo_apart(word, "events") for word in words):
            at = Position(story.position(fence.start()).line)
            yield Invalid(at, f"a block marked “{info}” is not counted", "Did you mean ```events?")


def _fences_inside_code(story: MappedText, blocks: list[EventBlock]) -> Iterator[Invalid]:
    fences = list(EVENTS_FENCE.finditer(story.text))
    if len(fences) <= len(blocks):
        return
    counted = {block.yaml.lines[0] - 1 for block in blocks}
    for fence in fences:
        at = story.position(fence.start())
        if at.line not in counted:
            hint = "Leave a blank line above it, take away its indent, and close any block above it with ```."
            yield Invalid(at, "this events block is inside code or HTML, so it would not be counted", hint)
            return


def _keys_in_story(story: MappedText) -> Iterator[Invalid]:
    if not _MISPLACED.may_match(story.text):
        return
    text = f"\n{story.text.lower()}\n"
    for found in _MISPLACED.finditer(text):
        if not re.match(rf"\n[ >]*{FENCE}events", found[0]):
            yield Invalid(
                MappedText(text[1:], story.lines).position(found.start()),
                "this looks like front matter or events, but is not where they are read, so it would not be counted",
                "Put keys at the very top, between two lines of ---. Start a block of events with ```events.",
            )
            return


def _misspelt_keys(fields: Fields, known: _ValueTests) -> Iterator[Invalid]:
    for key, value in fields.pairs:
        name = keyword(key.text)
        for meant, suits in known.items():
            if one_typo_apart(name, meant) and name not in _HONEST_WORDS and suits(value):
                yield _misspelt(key, meant)


def _misspelt(key: Scalar, meant: str) -> Invalid:
    return Invalid(key, f"“{key.text}” is not a key that is read, so it would not count", f"Did you mean “{meant}”?")
