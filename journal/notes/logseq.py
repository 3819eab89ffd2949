"""Reads the properties at the top of a Logseq page that mean what our own keys mean, and its namespace."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from journal.lazy_regex import LazyRegex
from journal.notes.front_matter import FrontMatter
from journal.notes.read_options import ReadOptions
from journal.notes.secrets.note_signs import sign_in_front_matter
from journal.notes.secrets.signs import Sign, sign_in_path
from journal.notes.secrets.tool_flags import LOGSEQ_PROPERTIES
from journal.source.files import stem
from journal.source.mapped_text import MappedText
from journal.text import keyword
from journal.yaml.values import Fields, Scalar

# Keys such as `type`, `date` and `xp` are not among these, since they would change totals.
_NAMING_PROPERTY = LazyRegex(r"^[ \t-]*(title|alias|tags):: *(\S.*)\n?", re.IGNORECASE | re.MULTILINE)
_SAME_KEYS = {"aliases": "alias", "tag": "tags"}
_NAMESPACE_JOINT = LazyRegex(r"(?<=[^_])___(?=[^_])|%2F", re.IGNORECASE)


class LogseqPage(NamedTuple):
    fields: Fields  # Its properties and its file's name add these keys to any front matter.
    lines: frozenset[int]  # The keys were read from these lines.
    namespace: str  # This is `NPCs/Hob` for the file `NPCs___Hob.md`.

    def added_to(self, front_matter: Fields) -> Fields:
        return front_matter._replace(pairs=[*front_matter.pairs, *self.fields.pairs])


NO_PAGE = LogseqPage(Fields([], 1, 1), frozenset(), "")


def logseq_page(front_matter: FrontMatter, public: MappedText, options: ReadOptions) -> LogseqPage:
    """Reads a note as a page of Logseq's, if it is in a graph or in one of the folders that every graph has."""
    if options.uses_logseq or front_matter.path.startswith(("pages/", "journals/")):
        return _read_page(front_matter.path, public, front_matter.fields)
    return NO_PAGE


def with_properties(front_matter: FrontMatter, page: LogseqPage) -> FrontMatter:
    if not page.fields.pairs:
        return front_matter
    return FrontMatter(front_matter.path, page.added_to(front_matter.fields), page.added_to(front_matter.typed))


def sign_in_page(page: LogseqPage, options: ReadOptions) -> Sign | None:
    """Returns the sign of secrecy among a Logseq page's properties, or in its namespace, which is like a folder."""
    if options.secret or not page.fields.pairs:
        return None
    in_namespace = sign_in_path(f"{page.namespace}.md", options.own_words) if page.namespace else None
    return in_namespace or sign_in_front_matter(page.fields, options.own_words)


def _read_page(path: str, story: MappedText, front_matter: Fields) -> LogseqPage:
    """Reads a story whose secrets are cut. A key of the front matter wins over a property."""
    names = (keyword(key.text) for key, _ in front_matter.pairs)
    taken = {_SAME_KEYS.get(name, name) for name in names}
    fields = Fields([], 1, 1)
    lines = set()
    top = LOGSEQ_PROPERTIES.match(story.text)
    for found in _NAMING_PROPERTY.finditer(top[0] if top else ""):
        name = found[1].lower()
        if name not in taken:
            taken.add(name)
            line = story.position(found.start(1)).line
            lines.add(line)
            fields.pairs.append((Scalar(name, line, 1), Scalar(found[2].strip(), line, 1)))
    name, joints = _NAMESPACE_JOINT.compiled.subn("/", stem(path))
    namespace = unquote(name) if joints else ""
    if namespace and "title" not in taken:
        fields.pairs.append((Scalar("title", 1, 1), Scalar(namespace, 1, 1)))
    return LogseqPage(fields, frozenset(lines), namespace)


def without_lines(story: MappedText, lines: frozenset[int]) -> MappedText:
    """Returns a story without the properties on these lines."""
    if not lines:
        return story
    edits = []
    start = 0
    for row, text in enumerate(story.text.split("\n")):
        if story.line(row) in lines and _NAMING_PROPERTY.match(text):
            edits.append((start, min(start + len(text) + 1, len(story.text)), ""))
        start += len(text) + 1
    return story.edited(edits)
