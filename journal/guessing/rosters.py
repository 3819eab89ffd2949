"""Finds where the logs say who played: under a key, or after a label."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from journal.guessing.entries import Entry, Place, Section, example_at, lines_in_logs, quoted
from journal.guessing.trial import LogText
from journal.guessing.words import phrases, words_of
from journal.ledger.roster import ANY_SEPARATOR
from journal.notes.habits.layout import Line
from journal.notes.habits.values import is_everyone, is_nothing, name_in_item, plain_names
from journal.notes.habits.vocabulary import Vocabulary
from journal.text import keyword, unlink
from journal.yaml.values import Fields, Value, as_list, text_of

_LABEL = re.compile(r"[-#|\W]{0,6}?(?P<label>[^\W\d_][^:|{}\[\]\d]{1,40}?) *(?P<end>::?|\|) *(?P<rest>.*)")
# A heading may have any emoji, and then up to three words.
_HEADING = re.compile(r"#+ [^\w:]*[^\W\d_]+(?: [^\W\d_]+){0,2}")
_MOST_LABEL_WORDS = 5
_LONGEST_LIST = 30


class Labelled(NamedTuple):
    """Holds one use of a key in the front matter, or of a label at the start of a line."""

    section: Section
    label: str  # A line's label has its colon.
    log: int
    place: Place
    values: list[str]
    example: str

    def entry_text(self, meaning: str) -> str:
        if self.section == "keys":
            return f"{quoted(self.label)}: {meaning}"
        return quoted(f"{self.label} {{{meaning}}}")


class Roster(NamedTuple):
    meaning: str  # This is "party" or "absent".
    uses: list[Labelled]
    names: list[list[str]]  # There is a list of names for each use.

    @property
    def may_be_mentions(self) -> bool:
        return words_of(self.uses[0].label) in (("characters",), ("#", "characters"))


def labelled_values(logs: list[LogText]) -> list[list[Labelled]]:
    """Returns the uses of each key and each label, the commonest first."""
    found: dict[tuple[Section, str], list[Labelled]] = {}
    for index, log in enumerate(logs):
        for use in (*_keys(index, log), *_labels(index, log)):
            if any(use.values):
                found.setdefault((use.section, keyword(use.label)), []).append(use)
    return sorted(found.values(), key=len, reverse=True)


def _keys(index: int, log: LogText) -> Iterator[Labelled]:
    for key, value in log.text.fields.pairs:
        # The value is not public yet, so the example is only the key's place.
        yield Labelled("keys", key.text, index, (log.note.path, key.line), _texts(value), key.text)


def _texts(value: Value) -> list[str]:
    if isinstance(value, Fields):
        return [name.text for name, _ in value.pairs]
    return [text_of(item) for item in as_list(value)]


def _labels(index: int, log: LogText) -> Iterator[Labelled]:
    lines = log.layout.lines
    for position, line in enumerate(lines):
        if _HEADING.fullmatch(line.text):
            heading = "# {} " + re.sub(r"^\W+", "", line.text)
            place = log.note.path, line.number
            yield Labelled("lines", heading, index, place, _items_under(lines, position), line.text)
            continue
        found = _LABEL.match(line.text) if ":" in line.text or line.cells else None
        if not found or len(found["label"].split()) > _MOST_LABEL_WORDS:
            continue
        values = [found["rest"].strip("| ")]
        if not values[0]:
            values = _items_under(lines, position)
        label = found["label"] + (" |" if found["end"] == "|" else found["end"])
        yield Labelled("lines", label, index, (log.note.path, line.number), values, line.text)


def _items_under(lines: list[Line], position: int) -> list[str]:
    depth = lines[position].depth
    below = takewhile(lambda line: line.depth > depth, lines[position + 1 : position + _LONGEST_LIST])
    return [name_in_item(line.text) for line in below if line.depth == depth + 1]


def find_rosters(labelled: list[list[Labelled]], words: Vocabulary) -> list[Roster]:
    """Returns the keys and labels that are named like a list of who played, or of who did not."""
    rosters = []
    for uses in labelled:
        label = tuple(word for word in words_of(uses[0].label) if word != "#")
        if phrases(words.language, "absent").are_in(label):
            meaning = "absent"
        elif phrases(words.language, "present").are_in(label) or label in (("party",), ("characters",)):
            meaning = "party"
        else:
            continue
        names = [_names(use, words) for use in uses]
        has_names = any(name[:1].isalpha() for listed in names for name in listed)
        if has_names and "non" not in label and not phrases(words.language, "npcs").are_in(label):
            rosters.append(Roster(meaning, uses, names))
    return rosters


def _names(use: Labelled, words: Vocabulary) -> list[str]:
    parts = (part for text in use.values for part in re.split(ANY_SEPARATOR, plain_names(text, words)))
    names = (unlink(part).strip(" .") for part in parts)
    return [name for name in names if not is_nothing(name, words) and not is_everyone(name, words)]


def roster_entries(rosters: list[Roster], logs: int, has_party: bool) -> Iterator[Entry]:
    """Yields an entry for each roster. The trial build will show whether its names are the party's."""
    for roster in rosters:
        first = roster.uses[0]
        if first.section == "keys" and keyword(first.label) == roster.meaning:
            continue
        if first.section == "lines" and roster.meaning == "party" and len(roster.uses) == 1 and logs > 3:
            continue
        says = "who played" if roster.meaning == "party" else "who was away"
        doubt = "" if has_party else "First list the characters under party:, as these lines name them."
        if roster.may_be_mentions:
            doubt = "It may only say whom the story mentions."
        yield entry_for(roster.uses, roster.meaning, f"It says {says}.")._replace(doubt=doubt)


def entry_for(uses: list[Labelled], meaning: str, reason: str) -> Entry:
    first = uses[0]
    amount = lines_in_logs(len(uses), len({use.log for use in uses}))
    example = example_at(first.place, first.example)
    places = frozenset(use.place for use in uses)
    evidence = f"{amount}. {reason}"
    return Entry(first.section, first.entry_text(meaning), evidence, example, places=places, meaning=meaning)
