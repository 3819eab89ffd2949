"""Reads a note's facts from its front matter and its inline fields."""

import re
from collections.abc import Iterator
from functools import partial

from journal.lazy_regex import LazyRegex
from journal.notes.foreign import code_spans, without_foreign_code
from journal.notes.inline_fields import fields_in_line
from journal.notes.note_text import NoteText
from journal.notes.read_options import ReadOptions
from journal.notes.secrets.cuts import BLOCK_CLOSE, BLOCK_OPEN, INLINE_CLOSE, INLINE_OPEN
from journal.notes.secrets.likely import cut_likely_secrets
from journal.notes.secrets.passages import cut_passages
from journal.notes.secrets.signs import OwnWords, is_secret_heading, names_a_secret
from journal.problems import Invalid
from journal.prose import story
from journal.queries.display import ValueWriter, is_nothing
from journal.queries.facts import NEVER_SHOWN, NO_FACTS, Facts, Snippet
from journal.queries.held_links import links_in
from journal.queries.list_functions import as_list, unique
from journal.queries.typed import inline_value, typed_value
from journal.queries.values import Link, Value
from journal.source.mapped_text import MappedText, Spans
from journal.text import keyword
from journal.yaml import values as yaml
from journal.yaml.keys import FLAGS

_MARKED_SECRET = LazyRegex(rf"(?s){BLOCK_OPEN}.*?(?:{BLOCK_CLOSE}|\Z)|{INLINE_OPEN}.*?(?:{INLINE_CLOSE}|\Z)")
_UNSEEN_ELEMENT = r"<(script|style|template|noscript|iframe|object|dialog|textarea|svg)\b.*?(?:</\1|\Z)"
_TAG_WITH_FIELD = r"<[a-z][^<>:]*+(?::[^<>:]++)*+::[^<>]*+>"
_LINK_DEFINITION = r"^ {0,3}\[[^\[\]\n:]++\]:(?!:)[^\n]*"  # A footnote that nothing refers to is not shown either.
_UNSEEN = LazyRegex(
    "|".join((_UNSEEN_ELEMENT, _TAG_WITH_FIELD, _LINK_DEFINITION)),
    re.DOTALL | re.IGNORECASE | re.MULTILINE,
)
_ONLY_WORDS = LazyRegex(r"[\w ,.'-]*")  # No secret can be marked in such a text.
_Found = dict[str, list[tuple[Value, int]]]  # Each key has its values, and each value its line.


def read_facts(text: NoteText, options: ReadOptions) -> Facts:
    """Returns a note's facts, which are the same for every audience."""
    show, own_words = options.show, options.own_words
    public = text.story
    if options.audience.sees_secrets and "::" in public.text:
        public = _without_secrets(public, own_words)
    in_front_matter = _front_matter_values(text.fields, {keyword(key) for key in show}, own_words)
    found = {key: list(values) for key, values in in_front_matter.items()}
    for key, value, line in _inline_values(public):
        found.setdefault(key, []).append((value, line))
    if not found:
        return NO_FACTS
    values = {key: _combined([value for value, _ in pairs]) for key, pairs in found.items()}
    targets = tuple(dict.fromkeys(link.target for link in links_in(values)))
    shown, words = [], []
    for key in show:
        name = keyword(key)
        if name not in FLAGS and not is_nothing(values.get(name)):
            _, line = found[name][0]
            snippet, plain = _snippet(unique(as_list(values[name])), line)
            shown.append((key, snippet))
            words.append(plain)
    mentions = tuple(_mentions(in_front_matter))
    return Facts(values, targets, tuple(shown), mentions, " · ".join(filter(None, words)))


def _combined(values: list[Value]) -> Value:
    """Returns a key's value. As in Dataview, a key that is given more than once holds a list."""
    return values[0] if len(values) == 1 else [item for value in values for item in as_list(value)]


def _snippet(value: Value, line: int) -> tuple[Snippet, str]:
    writer = ValueWriter(line)
    writer.value(value)
    return writer.finish(), writer.plain_text()


def _mentions(found: _Found) -> Iterator[story.Link]:
    for pairs in found.values():
        for value, line in pairs:
            if isinstance(value, Link | str | list | dict):
                snippet, _ = _snippet(value, line)
                yield from snippet.links


def _front_matter_values(fields: yaml.Fields, keys: set[str], own_words: OwnWords) -> _Found:
    found: _Found = {}
    for key, value in fields.pairs if keys else ():
        name = keyword(key.text)
        if name in keys:
            found.setdefault(name, [(_plain_value(value, own_words), key.line)])
    return found


def _plain_value(value: yaml.Value, own_words: OwnWords) -> Value:
    """Returns a value in front matter, without any part that is secret."""
    if isinstance(value, yaml.Scalar):
        return typed_value(_public_part(value.text, own_words))
    if isinstance(value, yaml.Items):
        items = [_plain_value(item, own_words) for item in value.items]
        return [item for item in items if not is_nothing(item)]
    if not isinstance(value, yaml.Fields) or any(_is_secret_flag(key, item) for key, item in value.pairs):
        return None
    pairs = [(key.text, item) for key, item in value.pairs if not _is_secret_key(key.text, own_words)]
    return {key: _plain_value(item, own_words) for key, item in pairs}


def _is_secret_flag(key: yaml.Scalar, value: yaml.Value) -> bool:
    """Tells whether a key such as `secret: true` or `public: false` hides the mapping that it is in."""
    name, flag = keyword(key.text), yaml.flag_in(value)
    if name in ("secret", "private", "draft", "hidden", "gm", "dm"):
        return flag is True
    return name in FLAGS and flag is False


def _is_secret_key(key: str, own_words: OwnWords) -> bool:
    name = keyword(key)
    if name in FLAGS or name in NEVER_SHOWN or names_a_secret(key, own_words):
        return True
    return not _public_part(f"{key}: value", own_words)


def _public_part(text: str, own_words: OwnWords) -> str:
    """Returns what would be left of a text if it stood in a story."""
    if _ONLY_WORDS.fullmatch(text):
        return text
    return without_foreign_code(_without_secrets(MappedText.of(text), own_words).text).strip()


def _without_secrets(source: MappedText, own_words: OwnWords) -> MappedText:
    """Cuts a text's secrets, whether they are as they were typed or marked for the GM's view."""
    unmarked = source.edited((*match.span(), "") for match in _MARKED_SECRET.finditer(source.text))
    try:
        cut = cut_passages(unmarked, partial(is_secret_heading, own=own_words))
        return cut_likely_secrets(cut, own_words).public
    except Invalid:
        return MappedText.of("")


def _inline_values(source: MappedText) -> Iterator[tuple[str, Value, int]]:
    """Yields the key, value and line of each inline field that a reader of the page can see."""
    text = source.text
    if "::" not in text:
        return
    code, left_out = code_spans(text)
    unseen = Spans([*left_out, *(match.span() for match in _UNSEEN.finditer(text))])
    start = 0
    for row, line in enumerate(text.split("\n")):
        for field in fields_in_line(line):
            key_span = start + field.start, start + field.value_start
            if not code.touches(*key_span) and not unseen.touches(*key_span):
                value_end = start + field.end - len(field.bracket)
                seen = "".join(text[a:b] for a, b in unseen.gaps(start + field.value_start, value_end))
                yield keyword(field.key), inline_value(seen.strip()), source.line(row)
        start += len(line) + 1
