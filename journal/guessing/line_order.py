"""Orders the patterns so that each reads its own lines and no others, and proves that on the logs."""

from collections import Counter
from typing import NamedTuple

from journal.guessing.entries import Place
from journal.guessing.series import AMOUNT, Series
from journal.guessing.trial import LogText
from journal.guessing.verdicts import Verdict
from journal.notes.habits.habits import Pattern
from journal.notes.habits.layout import Line
from journal.notes.habits.matching import Match, match_line
from journal.notes.habits.patterns import parse_pattern
from journal.notes.habits.tokens import tokenise
from journal.notes.habits.vocabulary import Vocabulary
from journal.problems import Invalid
from journal.text import unlink

_MOST_EXCEPTIONS = 6
_CONTEXT = 2  # An exception quotes this many tokens on each side of what would be misread.


class OddLine(NamedTuple):
    """Holds a pattern without a verb, which keeps one odd line from being misread."""

    pattern: str
    place: Place
    line: str


class LineOrder(NamedTuple):
    exceptions: list[OddLine]
    first: list[Series]  # A paid pattern would match the lines of these unpaid series, so they must come before it.
    unsafe: list[Series]  # These would still read the wrong lines.


class _Reading(NamedTuple):
    series: Series
    place: Place
    value: int
    line: Line
    match: Match


class _Comparison(NamedTuple):
    strays: list[_Reading]  # These were read, but not meant.
    incomplete: list[Series]  # These miss an amount of their own.


def patterns_of(series: Series, verb: str) -> list[str]:
    """Returns a series' entries with that verb, or without any."""
    if not verb:
        return list(dict.fromkeys(series.quiet_forms))
    forms = sorted(series.forms, key=len, reverse=True) if series.section == "lines" else series.forms
    return [form.replace(AMOUNT, f"{{{verb}}}" if series.section == "lines" else verb) for form in forms]


def longest_first(found: list[Series]) -> list[Series]:
    return sorted(found, key=lambda series: -len(series.forms[0].replace("{who}", "").replace("{note}", "")))


def order_lines(verdicts: dict[Series, Verdict], logs: list[LogText], vocabulary: Vocabulary) -> LineOrder:
    """Returns what must stand before the paid patterns, and which of those cannot be made safe."""
    in_lines = [series for series in verdicts if series.section == "lines"]
    paid = longest_first([series for series in in_lines if verdicts[series].pays])
    verbs = {series: verdicts[series].verb for series in paid}

    def compared(before: list[str]) -> _Comparison:
        return _compare(_readings(before, verbs, logs, vocabulary), paid)

    alone = compared([])
    misread = {(reading.place, reading.value) for reading in alone.strays}
    first = [
        series
        for series in longest_first(in_lines)
        if series not in verbs and any((amount.place, amount.value) in misread for amount in series.amounts)
    ]
    # A pattern that is less exact than a paid one would take the paid one's lines, so it cannot come first.
    first = [series for series in first if compared(patterns_of(series, "")).incomplete == alone.incomplete]
    before = [pattern for series in first for pattern in patterns_of(series, "")]
    left = compared(before).strays if before else alone.strays
    per_series = Counter(reading.series for reading in left)
    exceptions = [_exception(reading, vocabulary) for reading in left if per_series[reading.series] <= _MOST_EXCEPTIONS]
    exceptions = list({exception.pattern: exception for exception in exceptions}.values())
    before = [*(exception.pattern for exception in exceptions), *before]
    left, incomplete = compared(before) if before else alone
    return LineOrder(exceptions, first, [*incomplete, *(reading.series for reading in left)])


def _readings(before: list[str], verbs: dict[Series, str], logs: list[LogText], words: Vocabulary) -> list[_Reading]:
    """Returns every amount that the paid patterns would read."""
    owners: dict[Pattern, Series | None] = {}
    texts: list[tuple[str, Series | None]] = [(text, None) for text in before]
    texts += [(text, series) for series, verb in verbs.items() for text in patterns_of(series, verb)]
    for text, owner in texts:
        if pattern := parsed(text, words):
            owners.setdefault(pattern, owner)
    patterns = list(owners)
    found = []
    for log in logs if verbs else ():
        for line in log.layout.lines:
            for match in match_line(patterns, line.text, words.language):
                if series := owners[match.pattern]:
                    value = int(match.blanks[match.pattern.verb].text)
                    found.append(_Reading(series, (log.note.path, line.number), value, line, match))
    return found


def parsed(text: str, vocabulary: Vocabulary) -> Pattern | None:
    try:
        return parse_pattern(text, vocabulary)
    except Invalid:
        return None


def _compare(readings: list[_Reading], paid: list[Series]) -> _Comparison:
    """Compares what the patterns read with the amounts that they were derived from."""
    meant = Counter((series, amount.place, amount.value) for series in paid for amount in series.amounts)
    strays = []
    for reading in readings:
        key = reading.series, reading.place, reading.value
        if meant[key]:
            meant[key] -= 1
        else:
            strays.append(reading)
    return _Comparison(strays, list(dict.fromkeys(series for series, _, _ in +meant)))


def _exception(reading: _Reading, vocabulary: Vocabulary) -> OddLine:
    text, match = reading.line.text, reading.match
    tokens = tokenise(text, vocabulary.language)
    number = next(i for i, token in enumerate(tokens) if token.start >= match.blanks[match.pattern.verb].start)
    start = next(i for i, token in enumerate(tokens) if token.start >= match.start)
    first = max(start - _CONTEXT, number - 4 * _CONTEXT, 0)
    last = min(number + 1 + _CONTEXT, len(tokens) - 1)
    quote = unlink(text[tokens[first].start : tokens[last].end])
    return OddLine(quote.replace("{", "").replace("}", ""), reading.place, text)
