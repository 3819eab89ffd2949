"""Headings, file names and folders that make what is under them secret."""

import re
from collections.abc import Sequence
from functools import lru_cache

from journal.notes.source import folder_of, stem
from journal.text import fold

_GM_IN_WORDS = r"(?:[gd] ?m|(?:game|dungeon) ?master)(?: ?s)?"
_GM_PHRASE = re.compile(
    rf"\b{_GM_IN_WORDS} ?(?:private )?(?:notes?|only|eyes|secrets?|prep|info|stuff)\b"
    rf"|\bnotes (?:for )?(?:the )?{_GM_IN_WORDS}\b"
)
_WHOLE_HEADING = re.compile(
    rf"secrets?|spoilers?|(?:session )?prep|secret notes|notes secret|(?:for (?:the )?)?{_GM_IN_WORDS}"
)
_FOLDER_WORD = re.compile(r"[gd]ms?|prep|private|secrets?|spoilers?|drafts?|templates?")
# Markup that a heading does not show: tags, attributes, entities, images, addresses, a block's name, an emoji's.
_UNSEEN = re.compile(
    r"<[^<>]*>|\{[^{}]*\}|&#?\w+;|!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]|\[\^\w+\]|(?<=\])\([^()]*\)|\^[\w-]+\s*$|:\w+:"
)
_INVISIBLE = {**dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u2060\ufeff")), ord("ʼ"): "'"}


def _words(markdown: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(_UNSEEN.sub(" ", markdown).translate(_INVISIBLE))))


def holds_gm_phrase(text: str) -> bool:
    return bool(_GM_PHRASE.search(_words(text)))


def is_secret_heading(heading: str) -> bool:
    words = _words(heading)
    untagged = _words(re.sub(r"\s#\w\S*", "", heading)) if " #" in heading else words
    return bool(_GM_PHRASE.search(words) or _WHOLE_HEADING.fullmatch(untagged))


@lru_cache(maxsize=4096)
def secret_word(folder: str) -> str:
    """The word that makes a folder secret, if its path holds one."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", folder)
    words = re.findall(r"[^\W\d_]+", fold(f"{folder} {spaced}"))
    return next((word for word in words if _FOLDER_WORD.fullmatch(word)), "")


class SecretPaths:
    """Judges a file by its path alone, with the campaign's `secret:` patterns."""

    def __init__(self, patterns: Sequence[str]) -> None:
        self.patterns = {pattern: _compile(pattern) for pattern in patterns}

    def of_file(self, path: str, real: str) -> str:
        """A symlink is as secret as what it leads to."""
        return self.reason(path) or (self.reason(real) if real != path else "")

    def reason(self, path: str) -> str:
        if word := secret_word(folder_of(path)):
            return f"its folder's name holds the word “{word}”"
        if _has_secret_name(path):
            return "its file name marks it as the GM's"
        for pattern, regex in self.patterns.items():
            if regex.search(_comparable(path)):
                return f"it matches “{pattern}” under secret: in campaign.yaml"
        return ""

    def unused(self, paths: Sequence[str]) -> list[str]:
        return [typed for typed, regex in self.patterns.items() if not any(regex.search(_comparable(p)) for p in paths)]


@lru_cache(maxsize=16384)
def _has_secret_name(path: str) -> bool:
    return is_secret_heading(stem(path))


def _comparable(path: str) -> str:
    return re.sub(r"[ _-]+", " ", fold(path))


def _compile(pattern: str) -> re.Pattern[str]:
    """A pattern matches at any depth, with or without the file's ending, and covers all that is under it."""
    path = re.sub(r"^(?:\./|/)*(?:content/)?", "", _comparable(pattern.replace("\\", "/"))).rstrip("/")
    wildcards = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
    parts = re.split(r"(\*\*/|\*\*|\*|\?)", re.sub(r"\*{3,}", "**", path))
    return re.compile(f"(?:^|/){''.join(wildcards.get(part) or re.escape(part) for part in parts)}(?:/|$|\\.\\w+$)")
