"""Reads a story's lines and tables as events, by the `read` setting."""

from collections.abc import Iterator

from journal.lazy_regex import LazyRegex
from journal.notes.habits.findings import Findings
from journal.notes.habits.habits import Habits
from journal.notes.habits.layout import Layout, Line
from journal.notes.habits.matching import Match, match_line, possible_patterns
from journal.notes.habits.mentions import may_mention_xp, xp_lines, xp_numbers
from journal.notes.habits.patterns import is_for_text
from journal.notes.habits.story_layout import find_layout
from journal.notes.habits.tables import ReadRow, header_key, read_rows
from journal.notes.habits.values import is_everyone, is_nothing, name_in_item, plain_names, plain_numbers
from journal.notes.habits.vocabulary import SESSION_FACTS, Kind, VerbForm
from journal.problems import Position
from journal.source.mapped_text import MappedText, Spans
from journal.yaml.values import Fields, Scalar, Value

_ASIDE = LazyRegex(r"\([^()]*+\)")
_SEARCHED_COLUMNS = 2000  # A value's column is looked for only this far, so that a huge line stays cheap.


def read_lines_and_tables(story: MappedText, habits: Habits) -> Findings:
    """Returns the events and the facts that a story's lines and tables state, and the mentions of XP left over."""
    if not _may_hold_anything(story.text, habits):
        return Findings([], [], [])
    return _StoryReader(story, find_layout(story), habits).read()


def _may_hold_anything(text: str, habits: Habits) -> bool:
    may_have_table = bool(habits.tables) and ("|" in text or "<table" in text.lower())
    return may_have_table or bool(possible_patterns(habits.lines, text)) or may_mention_xp(text, habits.vocabulary)


def _list_goes_on(line: Line, matches: list[Match]) -> bool:
    """Tells whether a number outside brackets follows the last item of a list that was read."""
    if not matches or not matches[-1].pattern.is_list:
        return False
    return any(char.isdigit() for char in _ASIDE.sub("", line.text[matches[-1].end :]))


class _StoryReader:
    def __init__(self, story: MappedText, layout: Layout, habits: Habits) -> None:
        self._layout = layout
        self._habits = habits
        self._vocabulary = habits.vocabulary
        self._typed_lines = dict(zip(story.lines, story.text.split("\n"), strict=False))
        self._found = Findings([], [], [])

    def read(self) -> Findings:
        rows: dict[int, list[ReadRow]] = {}
        for row in read_rows(self._layout, self._habits.tables, self._vocabulary):
            rows.setdefault(row.line_index, []).append(row)
        mentions = set(xp_lines(self._layout, self._vocabulary))
        for index, line in enumerate(self._layout.lines):
            if index in rows:
                for row in rows[index]:
                    self._add_row(line, row)
                continue
            matches = match_line(self._habits.lines, line.text, self._vocabulary.language)
            for match in matches:
                self._add_match(index, match)
            is_xp_unread = index in mentions and (not matches or self._has_xp_left_over(line, matches))
            if is_xp_unread or _list_goes_on(line, matches):
                self._found.unread.append(Position(line.number))
        return self._found

    def _has_xp_left_over(self, line: Line, matches: list[Match]) -> bool:
        """Tells whether a line has XP outside its matches. What stands in brackets only explains them."""
        asides = [aside.span() for aside in _ASIDE.finditer(line.text)]
        known = Spans([*asides, *((match.start, match.end) for match in matches)])
        for offsets in xp_numbers(line.text, self._vocabulary):
            if not any(known.touches(offset, offset + 1) for offset in offsets):
                return True
        return False

    def _add_match(self, index: int, match: Match) -> None:
        line = self._layout.lines[index]
        texts = {name: found.text for name, found in match.blanks.items()} | dict(match.pattern.fixed)
        self._add_facts(line, texts)
        last = match.pattern.parts[-1]
        if not isinstance(last, str) and is_for_text(last) and last.kind == "names" and last.name not in texts:
            for item in self._list_under(index):
                self._add_facts(item, {last.name: name_in_item(item.text)})
        if verb := self._vocabulary.verb(match.pattern.verb):
            self._add_event(line, verb, texts)

    def _list_under(self, index: int) -> Iterator[Line]:
        """Yields the items of the list that follows a line such as "Present:", without their own lists."""
        lines = self._layout.lines
        depth = lines[index].depth + 1
        for position in range(index + 1, len(lines)):
            if lines[position].depth < depth:
                break
            if lines[position].depth == depth and lines[position].text.startswith("- "):
                yield lines[position]

    def _add_row(self, line: Line, row: ReadRow) -> None:
        if not row.cells:
            return
        texts = {name: text.replace("`", "") for name, text in row.cells.items()} | dict(row.form.fixed)
        self._add_facts(line, texts)
        headers = {meaning: header for header, meaning in row.form.columns}
        for verb in filter(None, map(self._vocabulary.verb, row.form.verbs)):
            # In a column headed "sp", a bare number is that many of that coin.
            coin = header_key(headers.get(verb.name, ""))
            if verb.kind == "amount" and coin in self._vocabulary.coins and texts[verb.name][-1:].isdecimal():
                texts[verb.name] += f" {coin}"
            self._add_event(line, verb, texts)

    def _add_facts(self, line: Line, texts: dict[str, str]) -> None:
        for name, kind in SESSION_FACTS.items():
            if name in texts and not is_nothing(texts[name], self._vocabulary):
                self._found.facts.append((name, self._value(line, texts[name], kind)))

    def _add_event(self, line: Line, verb: VerbForm, texts: dict[str, str]) -> None:
        if is_nothing(texts.get(verb.name, ""), self._vocabulary):
            return
        value = self._value(line, texts[verb.name], verb.kind)
        pairs: list[tuple[Scalar, Value]] = [(value._replace(text=verb.name), value)]
        for name, kind in verb.all_details().items():
            if name in texts and self._says_something(name, texts[name], verb):
                detail = self._value(line, texts[name], kind)
                pairs.append((detail._replace(text=name), detail))
        self._found.events.append(Fields(pairs, value.line, value.column))

    def _says_something(self, name: str, text: str, verb: VerbForm) -> bool:
        """Tells whether a detail differs from leaving it out. A missing name does, or XP would go to everyone."""
        if name == "who":
            return not is_everyone(text, self._vocabulary) and (bool(text) or verb.kind != "amount")
        return not is_nothing(text, self._vocabulary)

    def _value(self, line: Line, text: str, kind: Kind) -> Scalar:
        column = self._typed_lines.get(line.number, "").find(text, 0, _SEARCHED_COLUMNS) + 1
        if kind in ("number", "amount"):
            text = plain_numbers(text, self._vocabulary)
        elif kind == "names":
            text = plain_names(text, self._vocabulary)
        return Scalar(text, line.number, max(column, 1))
