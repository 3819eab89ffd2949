"""Defines a guess, and writes guesses as the text of campaign.yaml."""

import json
import re
import textwrap
from collections.abc import Iterable
from typing import Literal, NamedTuple

from journal.problems import Problem
from journal.text import counted

Section = Literal["", "keys", "lines", "tables"]  # All but the first stand under `read`.
Place = tuple[str, int]  # A place is a path and a line.

_READ_SECTIONS: tuple[Section, ...] = ("keys", "lines", "tables")
_YAML_WORDS = ("true", "false", "yes", "no", "on", "off", "null")
_SECRET_MARKS = re.compile(r"%%|<!--|-->|\{[%{]|[%}]\}")
_WIDTH = 110
_LONGEST_EXAMPLE = 90


class Entry(NamedTuple):
    """Holds one guess, which is written as a comment if it has a `doubt`."""

    section: Section
    text: str  # This is one line of YAML, without the dash of a list's item.
    evidence: str
    example: str = ""
    doubt: str = ""
    places: frozenset[Place] = frozenset()  # These are the lines of the notes that it reads.
    meaning: str = ""  # An entry under `read` may give its lines a meaning, which is a verb or a key of ours.
    is_by_character: bool = False  # Each of its lines names who gets the XP.
    counts_xp: bool = False
    otherwise: str = ""  # If it draws any warning, this text takes its place.
    assumption: str = ""  # The GM is told this, since the logs leave it open.
    obstacle: Problem | None = None  # This mistake in a note keeps it turned off.

    @property
    def setting(self) -> str:
        """Returns the name of the setting that it belongs to."""
        return "read" if self.section else self.text.partition(":")[0]


def quoted(text: str) -> str:
    """Returns a GM's text as a YAML value that means just that text."""
    if re.fullmatch(r"[^\W\d_](?:[\w ./-]*\w)?", text) and text.isprintable() and text.lower() not in _YAML_WORDS:
        return text
    in_quotes = json.dumps(text, ensure_ascii=False)
    escaped = "".join(char if char.isprintable() else _escaped(char) for char in in_quotes)
    return re.sub(r"%%|<!--", lambda mark: _escaped(mark[0][0]) + mark[0][1:], escaped)


def _escaped(char: str) -> str:
    return f"\\U{ord(char):08x}"


def quoted_list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(quoted, texts))}]"


def lines_in_logs(lines: int, logs: int, unit: str = "line") -> str:
    return f"{counted(lines, unit)} in {counted(logs, 'log')}"


def example_at(place: Place, text: str) -> str:
    """Returns a line of a note, cut to fit, with where it is from."""
    path, line = place
    shortened = text if len(text) <= _LONGEST_EXAMPLE else text[:_LONGEST_EXAMPLE] + "…"
    return f"{path}:{line}: {shortened}"


def settings_text(entries: list[Entry]) -> str:
    """Returns the entries as YAML, each under its evidence. Removing the `# ` before a doubtful one turns it on."""
    blocks = ["\n".join(_entry_lines(entry, "")) for entry in entries if not entry.section]
    lines = []
    for section in _READ_SECTIONS:
        if inside := [entry for entry in entries if entry.section == section]:
            lines.append(f"  {section}:")
            lines += [line for entry in inside for line in _entry_lines(entry, "    ")]
    if lines:
        blocks.append("\n".join(["read:", *lines]))
    return "\n\n".join(blocks) + "\n"


def _entry_lines(entry: Entry, indent: str) -> list[str]:
    said = f"{entry.evidence} {entry.doubt or entry.assumption}"
    remarks = textwrap.wrap(said, _WIDTH, break_on_hyphens=False, break_long_words=False)
    if entry.example:
        remarks.append(f"For example, {entry.example}")
    text = f"- {entry.text}" if entry.section in ("lines", "tables") else entry.text
    lines = [f"{indent}## {_harmless(remark)}" for remark in remarks]
    return [*lines, f"{indent}# {text}" if entry.doubt else f"{indent}{text}"]


def _harmless(remark: str) -> str:
    """Returns a comment's text on one line, and without marks that would start a secret in the settings."""
    printable = "".join(char if char.isprintable() else " " for char in remark)
    return _SECRET_MARKS.sub(lambda mark: " ".join(mark[0]), printable)
