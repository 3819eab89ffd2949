"""Separates a note's front matter from its story, and reads what it can of the front matter."""

import re
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.damage import find_damage
from journal.notes.limits import find_excess
from journal.notes.secrets.cuts import MARKS, CutStory
from journal.notes.secrets.events import cut_yaml
from journal.notes.secrets.flags import Secrecy, guess_flags, read_flags
from journal.notes.secrets.tool_flags import with_tool_flags
from journal.problems import Fix, Invalid, Position
from journal.source.files import Source
from journal.source.mapped_text import MappedText
from journal.yaml.tree import read_yaml
from journal.yaml.values import BadValue, Fields, Scalar, Value, is_blank

_LEADING_SPACE = r"[\s\ufeff\u200b]*"
_OPENING = LazyRegex(rf"{_LEADING_SPACE}(?:---[^\S\n]*(?:yaml)?\n|-{{4,}}[^\S\n]*\n(?=[\w-]+:))")
_CLOSING = LazyRegex(r"^(?:-{3,}|\.\.\.)[^\S\n]*(?:\n|\Z)", re.MULTILINE)
_TOML_OR_JSON = LazyRegex(
    rf"{_LEADING_SPACE}(?:\+\+\+(?=\s)|\{{(?=\s*\"[^\"\n]*\"\s*:)|---(?=toml|json|js\b| ?[\w-]+:\s))"
)
_LINE_OF_KEY = LazyRegex(r"^(title|aliases|type|session|date|xp|events) *[:=] *[\"'\[]*([^\"'\]\n]*)", re.I | re.M)


class Parts(NamedTuple):
    fields: Fields
    secrecy: Secrecy
    story: MappedText
    cut_short: list[BadValue]  # These values lost their end to a `#`.
    broken: Invalid | None = None  # When this is set, the fields and the secrecy are only guesses.
    yaml: CutStory = CutStory.of(MappedText.of(""))  # This is the front matter as typed, with its comments.


class _Split(NamedTuple):
    front_matter: MappedText
    story: MappedText
    failure: Invalid | None = None


def read_parts(source: Source, uses_hugo: bool = False) -> Parts:
    """Returns a note's keys and its story. It never raises, since even a broken note's role and flags matter."""
    try:
        text = MARKS.sub("", source.text())
    except Invalid as failure:
        letters = source.data[:10_000].decode("ascii", errors="ignore").replace("\0", "").replace("\r", "")
        return _guessed(_split(letters).front_matter, MappedText.of(""), failure)
    if damage := find_damage(text):
        unescaped = _split(text.replace("\\", ""))
        return _guessed(unescaped.front_matter, unescaped.story, damage)
    front_matter, story, broken = _split(text)
    if broken:
        return _guessed(front_matter, story, broken)
    if excess := find_excess(story.text):
        return _guessed(front_matter, MappedText.of(""), excess)
    try:
        yaml = cut_yaml(front_matter)
        value, cut_short = read_yaml(yaml.public, quotes_optional=True)
    except Invalid as failure:
        return _guessed(front_matter, story, failure)
    if is_blank(value):
        value = Fields([], 1, 1)
    if not isinstance(value, Fields):
        return _guessed(front_matter, story, _not_keys(value))
    secrecy = with_tool_flags(read_flags(value), value, story.text, uses_hugo)
    return Parts(value, secrecy, story, cut_short, yaml=yaml)


def _split(text: str) -> _Split:
    nothing = MappedText.of("")
    yaml_opening = _OPENING.match(text)
    opening = yaml_opening or _TOML_OR_JSON.match(text)
    if not opening:
        return _Split(nothing, MappedText.of(text))
    first_line = text.count("\n", 0, opening.end()) + 1
    rest = text[opening.end() :]
    if not yaml_opening:
        hint = "Write it as key: value, between two lines that hold only ---. TOML and JSON are not read."
        failure = Invalid(Position(first_line), "this front matter is not YAML", hint)
        return _Split(MappedText.of(re.split(r"\n(?:\+\+\+|\}|---)", rest)[0]), nothing, failure)
    closing = _CLOSING.search(rest)
    if not closing:
        hint = "End it with a line of three dashes: ---. If the dashes here are only a rule, write *** instead."
        failure = Invalid(Position(first_line - 1), "this front matter is never closed", hint)
        return _Split(MappedText.of(rest), nothing, failure)
    story_line = first_line + rest.count("\n", 0, closing.end())
    return _Split(MappedText.of(rest[: closing.start()], first_line), MappedText.of(rest[closing.end() :], story_line))


def _guessed(front_matter: MappedText, story: MappedText, failure: Invalid) -> Parts:
    """Picks out of broken front matter the lines that say whether its note is a secret, a session or a member."""
    lines = _LINE_OF_KEY.compiled.findall(front_matter.text)
    fields = Fields([(Scalar(key, 1, 1), Scalar(text.strip(), 1, 1)) for key, text in lines], 1, 1)
    return Parts(fields, guess_flags(front_matter.text), story, [], failure)


def _not_keys(value: Value) -> Invalid:
    if isinstance(value, Scalar) and (key := re.match(r"([\w-]+):\s?(\S+)", value.text)):
        fix = Fix(value.line, key[0], f"{key[1]}: {key[2]}")
        return Invalid(value, "a plain space is missing after the colon", "", fix=fix)
    hint = "Write each line as key: value. If the dashes above are only a rule, write *** instead."
    return Invalid(value, "this front matter is not keys and values", hint)
