"""Derives a pattern from the words around each amount, and gathers the amounts that share one into a series."""

from collections import Counter
from typing import NamedTuple

from journal.guessing.mentions import Mention, XpName
from journal.guessing.series import AMOUNT, Amount, Series, Wording, wording_of
from journal.guessing.trial import LogText
from journal.guessing.words import Phrases, phrases
from journal.notes.habits.patterns import BRACKETS
from journal.notes.habits.tokens import forms_of
from journal.notes.habits.vocabulary import words_in
from journal.text import unlink

_CLAUSE_ENDS = frozenset(".!?;,|:()[]")
_SEPARATORS = frozenset("~-|,:;")
_LONGEST_LABEL = 5  # This length and the two below are counted in tokens.
_LONGEST_LEAD = 6
_NEARBY = 4


class _Shape(NamedTuple):
    """Holds the parts of a pattern in their order: label, gap, lead, core and tail."""

    label: str = ""  # These are the words and the colon that start the line.
    has_gap: bool = False  # Free text follows the label.
    lead: str = ""
    core: str = ""
    tail: str = ""
    who: str = ""
    wording: Wording = Wording()
    is_labelled: bool = False

    def pattern(self, with_gap: bool) -> str:
        gap = " {}" if with_gap else ""
        return f"{self.label}{gap} {self.lead}{self.core}{self.tail}".strip()


def series_in_lines(
    mentions: list[Mention], logs: list[LogText], name: XpName, names: Phrases, language: str
) -> list[Series]:
    """Returns a series for each wording. An amount that is hedged, or is no whole number, belongs to none."""
    families: dict[object, list[tuple[Mention, _Shape]]] = {}
    for mention in mentions:
        shape = _Shaper(mention, names, language).shape()
        if shape and mention.value is not None:
            key = forms_of(shape.pattern(with_gap=False).removesuffix(shape.tail)), bool(shape.who), mention.names_xp
            families.setdefault(key, []).append((mention, shape))
    groups = [group for family in families.values() for group in _groups(family)]
    return [_series(group, logs, name, names, language) for group in groups]


def _groups(family: list[tuple[Mention, _Shape]]) -> list[list[tuple[Mention, _Shape]]]:
    """Divides lines that start alike by what else they say. Under a label, one “each” applies to all the lines."""
    mostly_gaps = sum(shape.has_gap for _, shape in family) * 2 >= len(family)
    shares = {shape.wording.share for _, shape in family} - {""}
    groups: dict[object, list[tuple[Mention, _Shape]]] = {}
    for mention, shape in family:
        wording = shape.wording
        if shape.is_labelled and len(shares) == 1:
            wording = wording._replace(share=next(iter(shares)))
        key = wording, shape.has_gap or mostly_gaps
        groups.setdefault(key, []).append((mention, shape._replace(wording=wording)))
    return list(groups.values())


def _series(
    group: list[tuple[Mention, _Shape]], logs: list[LogText], name: XpName, names: Phrases, language: str
) -> Series:
    first, shape = group[0]
    with_gap = any(each.has_gap for _, each in group)
    amounts = [
        Amount(found.log, (logs[found.log].note.path, found.line.number), found.value or 0, each.who, found.line.text)
        for found, each in group
    ]
    tails = Counter(each.tail for _, each in group)
    # A line without a tail shows that the tail is not needed. A note is kept, since it gives the row its reason.
    needed = [tail for tail in tails if "" not in tails or not tail or "{" in tail]
    by_forms = {forms_of(tail): shape._replace(tail=tail).pattern(with_gap) for tail in needed}
    patterns = list(by_forms.values())
    words = tuple(form for form in forms_of(shape.pattern(with_gap=False).removesuffix(shape.tail)) if form.isalpha())
    return Series(
        "lines",
        patterns,
        amounts,
        shape.wording,
        is_labelled=shape.is_labelled,
        is_our_key=shape.is_labelled and name.spellings.cover(words),
        is_only_evidence=not first.names_xp,
        may_be_pool=_may_not_be_for_each([found for found, _ in group], names, language),
        quiet_forms=[f"{shape.label} {{}}"] if shape.label else [_without_verb(pattern) for pattern in patterns],
    )


def _may_not_be_for_each(mentions: list[Mention], names: Phrases, language: str) -> bool:
    """Tells whether a member's name or a sign of a pool stands before any amount, or after half of them."""
    signs = [names, *(phrases(language, name) for name in ("pool", "split", "monsters"))]
    after = 0
    for mention in mentions:
        if any(sign.are_in((*mention.heading, *mention.forms[: mention.number])) for sign in signs):
            return True
        after += any(sign.are_in(mention.forms[mention.number :]) for sign in signs)
    return after * 2 >= len(mentions)


def _without_verb(pattern: str) -> str:
    """Returns a pattern that reads nothing from the same lines."""
    quiet = pattern.replace(AMOUNT, "{}").replace("{note}", "{}").replace("{who}", "{}")
    return quiet.replace("{} {}", "{}")


def typed_text(mention: Mention, first: int, end: int) -> str:
    """Returns some of a line's tokens as they were typed, but without what a pattern would take for a blank."""
    if first >= end:
        return ""
    text = unlink(mention.line.text[mention.tokens[first].start : mention.tokens[end - 1].end])
    return text.replace("{", "").replace("}", "")


class _Shaper:
    """Works out the shape of one mention."""

    def __init__(self, mention: Mention, names: Phrases, language: str) -> None:
        self._mention = mention
        self._forms = mention.forms
        self._names = names
        self._language = language
        self._first, self._end = mention.core
        if self._first == mention.number > 0 and mention.tokens[self._first - 1].is_sign:
            self._first -= 1
        self._line_start = next((i for i, form in enumerate(self._forms) if form[0].isalnum()), 0)
        self._clause_start = self._first
        while self._clause_start > self._line_start and not self._ends_clause(self._clause_start - 1):
            self._clause_start -= 1
        self._clause_end = self._end
        while self._clause_end < len(self._forms) and self._forms[self._clause_end] not in ".!;|":
            self._clause_end += 1

    def shape(self) -> _Shape | None:
        """Returns the shape, or None if the line does not say plainly who gets the amount."""
        if self._is_in_a_row_of_numbers():
            return None
        shape = self._start()._replace(core=self._core())
        if (
            self._mention.tokens[self._mention.core.start].is_numeric
            and self._mention.core.start != self._mention.number
        ):
            # In “900 XP (300 each)”, the first number differs from line to line.
            shape = shape._replace(has_gap=bool(shape.label), lead=shape.lead + "{} " if shape.who else "")
        with_tail = self._with_tail(shape)
        if with_tail is None or self._is_hedged(with_tail):
            return None
        said = (*forms_of(with_tail.pattern(with_gap=False)), *self._mention.heading)
        wording = wording_of(said, self._language)
        if self._forms[self._mention.number + 1 : self._mention.number + 2] == ("/",):
            wording = wording._replace(is_running=True)
        return with_tail._replace(wording=wording)

    def _is_in_a_row_of_numbers(self) -> bool:
        """Tells whether XP labels a table's row that has several amounts, as with a column for each character."""
        numbers = [cell for cell in self._mention.line.cells if cell.lstrip("+-")[:1].isdigit()]
        return len(numbers) > 1 and self._mention.core.start < self._mention.number

    def _ends_clause(self, index: int) -> bool:
        return self._forms[index] in _CLAUSE_ENDS or self._mention.tokens[index].is_numeric

    def _typed(self, first: int, end: int) -> str:
        return typed_text(self._mention, first, end)

    def _up_to(self, first: int, end: int) -> str:
        """Returns the text from one token up to another, with the space between them."""
        tokens = self._mention.tokens
        is_spaced = first < end and tokens[end - 1].end < tokens[end].start
        return self._typed(first, end) + (" " if is_spaced else "")

    def _core(self) -> str:
        number, tokens = self._mention.number, self._mention.tokens
        before = number - 1 if number > self._first and tokens[number - 1].is_sign else number
        others = [index for index in range(self._first, before) if tokens[index].is_numeric]
        if others and others[0] == self._first:
            return f"{self._typed(others[0] + 1, others[0] + 2)} {{}} {AMOUNT}"
        if others:
            return f"{self._typed(self._first, others[0])} {{}} {AMOUNT}"
        return f"{self._up_to(self._first, before)}{AMOUNT} {self._typed(number + 1, self._end)}".rstrip()

    def _start(self) -> _Shape:
        """Returns what stands before the core: a bracket, names, a label, or the last words of a sentence."""
        clause, first = self._clause_start, self._first
        is_label = self._mention.core.start < self._mention.number and not self._mention.tokens[first].is_numeric
        if self._bracket():
            return _Shape(lead=self._up_to(self._bracket_index(), first), is_labelled=is_label)
        names_end = self._names_end(self._line_start)
        if self._line_start < names_end <= first <= names_end + _NEARBY:
            gap = " " if names_end == first or self._forms[names_end].isalnum() else ""
            lead = "{who}" + gap + self._up_to(names_end, first)
            return _Shape(lead=lead, who=self._typed(self._line_start, names_end), is_labelled=True)
        nearby = max(clause, first - _LONGEST_LEAD)
        for name in ("unearned", "split", "each"):
            if spans := phrases(self._language, name).spans(self._forms[nearby:first]):
                start = clause if is_label and first - clause <= _NEARBY else nearby + spans[0].start
                return _Shape(lead=self._up_to(start, first), is_labelled=is_label)
        if (label_end := self._label_end()) and not is_label:
            return _Shape(self._typed(self._line_start, label_end), label_end < first, is_labelled=True)
        if first <= self._line_start and self._forms[0] == "-" and not is_label:
            return _Shape(lead="- ")
        start = clause if is_label and first - clause <= _NEARBY else max(clause, first - 2)
        return _Shape(lead=self._up_to(start, first), is_labelled=is_label)

    def _bracket_index(self) -> int:
        return min(self._clause_start, self._first) - 1

    def _bracket(self) -> str:
        """Returns the closing bracket, if the amount's clause starts with an opening one."""
        index = self._bracket_index()
        is_near = index >= 0 and self._first - index <= _NEARBY
        return BRACKETS.get(self._forms[index], "") if is_near else ""

    def _label_end(self) -> int | None:
        for index in range(self._line_start, min(self._line_start + _LONGEST_LABEL + 1, self._first)):
            if self._forms[index] in (":", "|"):
                return index + 2 if self._forms[index + 1] == ":" else index + 1
            if self._ends_clause(index):
                break
        return None

    def _names_end(self, start: int) -> int:
        """Returns the end of the members' names that start at this token."""
        joiners = {",", "&", "/", *words_in(self._language, "and")}
        end = position = start
        while name_end := self._names.end_at(self._forms, position):
            end = position = name_end
            while position < len(self._forms) and self._forms[position] in joiners:
                position += 1
        return end

    def _with_tail(self, shape: _Shape) -> _Shape | None:
        """Adds what follows the core: a word such as “each”, names, a reason or a closing bracket."""
        end, forms = self._end, self._forms
        closer = self._bracket()
        if closer in forms[end:] and not self._share_end():
            return shape._replace(tail=self._rest_of_bracket(closer))
        if share_end := self._share_end():
            return shape._replace(tail=" " + self._typed(end, share_end))
        if end == len(forms) or not (forms[end] in "-:(" or phrases(self._language, "for").end_at(forms, end)):
            return shape
        names_end = self._names_end(end + 1)
        if names_end > end + 1:
            is_only_names = not shape.who and forms[names_end:] in ((), (".",)) and forms[end] != "("
            tail = f" {self._typed(end, end + 1)} {{who}}"
            return shape._replace(tail=tail, who=self._typed(end + 1, names_end)) if is_only_names else None
        is_a_reason = forms[end] != "(" and not any(token.is_numeric for token in self._mention.tokens[end:])
        return shape._replace(tail=f" {self._typed(end, end + 1)} {{note}}") if is_a_reason else shape

    def _rest_of_bracket(self, closer: str) -> str:
        following = self._forms[self._end]
        if following == closer:
            return closer
        separator = f" {self._typed(self._end, self._end + 1)}" if following in _SEPARATORS else ""
        return f"{separator} {{note}}{closer}"

    def _share_end(self) -> int | None:
        """Returns the end of a word such as “each”, “split” or “so far” that closely follows the core."""
        for index in range(self._end, min(self._end + _LONGEST_LEAD, self._clause_end)):
            if self._mention.tokens[index].is_numeric or self._forms[index] == "~":
                break
            names = ["split"]
            if index < self._end + _NEARBY - 1:
                names.append("each")
            if index == self._end:
                names += ["running", "totals", "unearned"]
            for name in names:
                if end := phrases(self._language, name).end_at(self._forms, index):
                    return end
        return None

    def _is_hedged(self, shape: _Shape) -> bool:
        """Tells whether the sentence doubts the amount, makes an exception, or names someone whom the shape omits."""
        before = self._forms[self._clause_start : self._first]
        after = () if "{note}" in shape.tail else self._forms[self._end : min(self._clause_end, self._end + _NEARBY)]
        if "?" in after or phrases(self._language, "unsure").are_in((*before[-_LONGEST_LEAD:], *after)):
            return True
        if not shape.who and self._names.end_at(self._forms, self._end):
            return True
        return not shape.who and not shape.label and self._names.are_in(before[-_NEARBY:])
