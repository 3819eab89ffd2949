"""Finds a sign that a whole note is secret, in its front matter or in a tag of its story."""

import re

from journal.lazy_regex import LazyRegex
from journal.notes.note import FOR_SOME
from journal.notes.secrets.signs import OwnWords, Sign, holds_phrase, is_label, is_likely_title, is_own_word, is_state
from journal.notes.secrets.wordings import joined, wordings
from journal.source.mapped_text import MappedText
from journal.text import unlink
from journal.yaml.values import Fields, Scalar, Value, as_list, is_blank

_TAG = LazyRegex(r"#(?<!\S#)([^\W\d][\w/-]*)", needs=("#",))
_CODE_OR_TAG = LazyRegex(rf"`[^`\n]+`|{_TAG.pattern}")
_LABEL_IN_VALUE = LazyRegex(r"(?:^|[(\[.;]\s*)([^:()\[\].;]{1,40}):\s*\S", needs=(":",))
_LABEL_IN_BRACKETS = LazyRegex(r"[(\[]([^:()\[\]]{1,40}):", needs=(":",))
_SPOILER = LazyRegex(r"\|\|[^|\s][^|]*\|\||>![^<>]+!<", needs=("||", ">!"))
_FIELD_OF_THE_NOTE = LazyRegex(
    r"(?:\A- |^)[*_]*+(?P<key>\w[\w -]{0,40})[*_]*::(?P<value>.+)", re.MULTILINE, needs=("::",)
)
_PARTY_SIZE = LazyRegex(r"(?!1 \w+$)\d+(?:\s*(?:[-–]|\w{1,3})\s*\d+)?\+? +(?P<noun>\w+)")
# These keys' text is shown to players.
_SHOWN = ("title", "summary", "when", "player", "aliases", "alias")


def sign_in_front_matter(fields: Fields, own: OwnWords) -> Sign | None:
    """Returns the sign among the front matter's keys and values.

    One of the `secret-words` wins over a guess, and any sign wins over `for`, so that the note stays the GM's.
    """
    found = []
    otherwise = None
    for key, value in fields.pairs:
        name = joined(key.text)
        texts = [item.text for item in as_list(value) if isinstance(item, Scalar)]
        if names_a_reader(key.text, value, own):
            otherwise = Sign(FOR_SOME, is_guess=False)
        elif name in wordings("state-keys"):
            found += [_sign_in_tag(tag, key.line, own) for text in texts for tag in _tags(text, name)]
        elif _is_sign_by_key(key.text, value, own) or _is_sign_in_text(name, texts, own):
            found.append(Sign("its front matter suggests a secret", is_guess=True, line=key.line))
    return min(filter(None, found), key=lambda sign: sign.is_guess, default=otherwise)


def names_a_reader(key: str, value: Value, own: OwnWords) -> bool:
    """Tells whether a key is a `for` that keeps its note from everyone else."""
    return joined(key) == "for" and _is_sign_by_key(key, value, own)


def sign_in_story(story: MappedText, own: OwnWords) -> Sign | None:
    """Returns the sign among the tags and fields of a story whose secrets are cut. It speaks of the whole note."""
    if sign := _sign_in_inline_fields(story, own):
        return sign
    if not _TAG.search(story.text):
        return None
    for match in _CODE_OR_TAG.finditer(story.text):
        sign = _sign_in_tag(match[1], 0, own) if match[1] else None
        if sign:
            return sign._replace(line=story.position(match.start()).line) if sign.is_guess else sign
    return None


def _sign_in_inline_fields(story: MappedText, own: OwnWords) -> Sign | None:
    """Returns the sign in a line such as `tags:: gm`, which is what Logseq and Dataview have for front matter."""
    if "::" not in story.text:
        return None
    pairs: list[tuple[Scalar, Value]] = []
    for field in _FIELD_OF_THE_NOTE.finditer(story.text):
        name = joined(field["key"])
        if name == "for" or name in wordings("state-keys", "shown-keys", "states"):
            line = story.position(field.start()).line
            pairs.append((Scalar(field["key"], line, 1), Scalar(field["value"].strip(), line, 1)))
    sign = sign_in_front_matter(Fields(pairs, 1, 1), own)
    if sign and sign.reason == FOR_SOME:
        # Only front matter gives a note to a player, so here it is merely a sign.
        line = next(key.line for key, value in pairs if names_a_reader(key.text, value, own))
        return Sign("it has a for:: field, which suggests a secret", is_guess=True, line=line)
    return sign


def _tags(text: str, key: str) -> list[str]:
    """Returns the tags in a value. Spaces part them too, unless the words could be one tag, such as "secret door"."""
    tags = re.split(r"[,#]", unlink(text))
    if key in ("tags", "tag"):
        tags += [word for word in text.split() if "-" in word or joined(word) in wordings("gm")]
    return tags


def _sign_in_tag(tag: str, line: int, own: OwnWords) -> Sign | None:
    parts = [tag, *tag.split("/")]
    if any(is_own_word(part, own) for part in parts):
        return Sign("it has a tag or status that is under secret-words in campaign.yaml", is_guess=False)
    if joined(tag) not in map(joined, own.not_secret) and any(is_state(part, own) for part in parts):
        return Sign("it has a tag or status that suggests a secret", is_guess=True, line=line)
    return None


def _is_sign_by_key(key: str, value: Value, own: OwnWords) -> bool:
    name = joined(key)
    if is_blank(value) or name in map(joined, own.not_secret):
        return False
    said = joined(value.text) if isinstance(value, Scalar) else ""
    if name in wordings("private-keys"):
        return said not in wordings("no", "everyone") and not (name == "for" and _is_party_size(value))
    if name in wordings("shown-keys"):
        return said in wordings("no")
    is_translated_flag = name in wordings("draft-keys")
    return said in wordings("yes") and (is_translated_flag or is_state(key, own))


def _is_party_size(value: Value) -> bool:
    """Tells whether a value is like "4 players" or "3-5 characters", which says whom an adventure suits."""
    match = _PARTY_SIZE.fullmatch(value.text) if isinstance(value, Scalar) else None
    return match is not None and joined(match["noun"]) in wordings("counted")


def _is_sign_in_text(key: str, texts: list[str], own: OwnWords) -> bool:
    if key == "title" and any(is_likely_title(text, own) for text in texts):
        return True
    if key in _SHOWN and any(_holds_an_aside(text, own) for text in texts):
        return True
    labels = (label for text in texts for label in _LABEL_IN_VALUE.findall(text))
    return key in _SHOWN and any(holds_phrase(label, own) or _is_bare_sign(label, key, own) for label in labels)


def _holds_an_aside(text: str, own: OwnWords) -> bool:
    """Tells whether a text holds a `||spoiler||`, or a remark such as `(secret: he lies)`."""
    return bool(_SPOILER.search(text)) or any(is_label(label, own) for label in _LABEL_IN_BRACKETS.findall(text))


def _is_bare_sign(label: str, key: str, own: OwnWords) -> bool:
    """Tells whether a label in a summary is a sign. In a title, the same word could be the story's name."""
    return key == "summary" and is_state(label, own)
