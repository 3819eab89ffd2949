"""Decides whether a file is secret by its path."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from journal.source.copies import Copies
from journal.text import fold

Judge = Callable[[str], str]  # It returns why a path is secret, or nothing.

_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


class PathPatterns:
    """The patterns of a setting such as `secret:`. Each matches at any depth, and covers all that is under it."""

    def __init__(self, patterns: Sequence[str]) -> None:
        self._compiled = {pattern: _compile(pattern) for pattern in patterns}

    def matching(self, path: str) -> str:
        """Returns the first pattern that matches a path, or nothing."""
        for pattern, compiled in self._compiled.items():
            if compiled.search(_comparable(path)):
                return pattern
        return ""

    def unused(self, paths: Iterable[str]) -> list[str]:
        """Returns the patterns that match none of the paths."""
        if not self._compiled:
            return []
        forms = [_comparable(path) for path in paths]
        unused = [pattern for pattern, compiled in self._compiled.items() if not any(map(compiled.search, forms))]
        return [pattern for pattern in unused if not self._is_other_reading(pattern, unused)]

    def _is_other_reading(self, pattern: str, unused: list[str]) -> bool:
        """Tells whether a pattern is only the wrong one of the two ways to read `a, b`: as one name or as two."""
        if "," in pattern:
            return True  # If it is unused, then its parts say what is missing.
        wholes = (whole for whole in self._compiled if "," in whole and whole not in unused)
        return any(pattern in map(str.strip, whole.split(",")) for whole in wholes)


class SecretPaths(NamedTuple):
    """Judges a file by its name, the `secret:` setting, the GM's other tools, and the file that it is a copy of."""

    patterns: PathPatterns
    by_name: Judge
    by_tools: Judge
    copies: Copies
    added: dict[str, str]

    def add(self, path: str, reason: str) -> None:
        """Makes one more file secret, for a reason that only reading another file could show."""
        self.added.setdefault(path, reason)

    def of_file(self, path: str, real: str) -> str:
        """Returns why a file is secret, or nothing. A symlink is as secret as what it leads to."""
        reason = self.reason(path)
        if not reason and real != path:
            return self.reason(real)
        return reason

    def reason(self, path: str) -> str:
        """Returns why a path is secret, or nothing."""
        return self.by_name(path) or self._reason_apart_from_name(path)

    def is_secret_only_by_name(self, path: str) -> bool:
        """Tells whether a mere word in a folder's or the file's name hides it, and no setting does."""
        if not self.by_name(path) or self._by_settings(path) or path in self.added:
            return False
        return not any(self._by_settings(original.path) for original in self.copies.originals(path))

    def is_secret_only_by_inference(self, path: str) -> bool:
        """Tells whether a file is hidden only as a copy, or by another tool's settings."""
        return bool(self.reason(path)) and not self.by_name(path) and not self.patterns.matching(path)

    def _reason_apart_from_name(self, path: str) -> str:
        if reason := self._by_settings(path):
            return reason
        for original in self.copies.originals(path):
            if self.by_name(original.path) or self._by_settings(original.path):
                return copy_of_secret(original.path)
        return self.added.get(path, "")

    def _by_settings(self, path: str) -> str:
        if pattern := self.patterns.matching(path):
            return f"it matches “{pattern}” under secret: in campaign.yaml"
        return self.by_tools(path)


def copy_of_secret(original: str) -> str:
    """Returns the reason for withholding a copy."""
    return f"its name makes it a copy of {original}, which is withheld"


def _comparable(path: str) -> str:
    return re.sub(r"[ _-]+", " ", fold(path))


def _compile(pattern: str) -> re.Pattern[str]:
    path = _comparable(pattern.replace("\\", "/"))
    path = re.sub(r"^(?:\./|/)*(?:content/)?", "", path).rstrip("/")
    parts = re.split(r"(\*\*/|\*\*|\*|\?)", re.sub(r"\*{3,}", "**", path))
    middle = "".join(_WILDCARDS.get(part) or re.escape(part) for part in parts)
    # It starts where a name does, and ends at a folder's slash, at the path's end or before the file's ending.
    return re.compile(rf"(?:^|/){middle}(?:/|$|\.\w+$)")
