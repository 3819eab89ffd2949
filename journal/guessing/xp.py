"""Turns the ways in which the logs record XP into entries of the `read` setting."""

import re
from collections.abc import Iterator

from journal.guessing.by_character import series_in_columns, series_in_lists
from journal.guessing.columns import series_in_keys, series_in_table, xp_tables
from journal.guessing.entries import Entry, example_at, lines_in_logs, quoted
from journal.guessing.line_order import LineOrder, longest_first, order_lines, parsed, patterns_of
from journal.guessing.mentions import Mention, XpName, find_mentions
from journal.guessing.series import AMOUNT, Series
from journal.guessing.shapes import series_in_lines
from journal.guessing.trial import LogText
from journal.guessing.verdicts import Verdict, judge
from journal.guessing.words import Phrases
from journal.notes.habits.tokens import forms_of
from journal.notes.habits.vocabulary import Vocabulary

_UNITS = {"keys": "value", "lines": "line", "tables": "row"}
_MOST_DOUBTS = 6
_FEWEST_UNDER_A_LABEL = 5
_NO_HABIT = "The logs follow no one pattern, so with this alone the totals would be too low."
_MISREADS = "This would also match lines that are not awards."


def xp_entries(logs: list[LogText], name: XpName, names: Phrases, party_size: int, words: Vocabulary) -> list[Entry]:
    """Returns the entries in the order in which they must be tried on a line."""
    mentions = list(find_mentions(logs, name, words.language))
    found = _all_series(mentions, logs, name, names, words)
    with_events = {index for index, log in enumerate(logs) if {"xp", "award", "split"} & log.note.event_keys.keys()}
    with_events |= {index for index, log in enumerate(logs) if log.text.findings.events}
    verdicts = judge(found, party_size, with_events)

    order = order_lines(verdicts, logs, words)
    while order.unsafe:
        verdicts = _doubted(verdicts, order.unsafe, _MISREADS)
        order = order_lines(verdicts, logs, words)
    paid = [series for series, verdict in verdicts.items() if verdict.pays]
    with_xp = {mention.log for mention in mentions if mention.names_xp} - with_events
    if not _is_a_habit(paid, len(with_xp), len(logs)):
        verdicts = _doubted(verdicts, paid, _NO_HABIT)
        order = LineOrder([], [], [])
    entries: dict[str, Entry] = {}
    for entry in _entries(verdicts, order, name, words):
        entries.setdefault(entry.text, entry)
    return list(entries.values())


def _all_series(
    mentions: list[Mention], logs: list[LogText], name: XpName, names: Phrases, words: Vocabulary
) -> list[Series]:
    found = series_in_lists(logs, name, names, words)
    in_lists = {(amount.log, amount.text) for series in found for amount in series.amounts}
    others = [mention for mention in mentions if (mention.log, mention.line.text) not in in_lists]
    found += series_in_lines(others, logs, name, names, words.language) + series_in_keys(logs, name, words)
    for table in xp_tables(logs, name, words):
        by_column = series_in_columns(table, name, names, words)
        found += [by_column] if by_column else series_in_table(table, name, names, words)
    return found


def _doubted(verdicts: dict[Series, Verdict], found: list[Series], doubt: str) -> dict[Series, Verdict]:
    return verdicts | {series: Verdict(verdicts[series].verb, doubt=doubt) for series in found}


def _is_a_habit(paid: list[Series], logs_with_xp: int, logs: int) -> bool:
    """Tells whether the paid lines are how this GM records XP, and not a few stray sentences."""
    covered = len({log for series in paid for log in series.sums})
    if covered * 3 >= logs_with_xp * 2:
        return covered >= 3 or covered * 5 >= logs
    # One fixed label is a habit too, even if the GM took it up late.
    under_one_label = max((len(series.sums) for series in paid if series.is_labelled), default=0)
    return under_one_label >= _FEWEST_UNDER_A_LABEL and under_one_label * 3 >= logs_with_xp


def _entries(verdicts: dict[Series, Verdict], order: LineOrder, name: XpName, words: Vocabulary) -> Iterator[Entry]:
    for odd in order.exceptions:
        evidence = "A pattern below would misread this line, so it is not counted. If it awards XP, add an event."
        yield Entry("lines", quoted(odd.pattern), evidence, example_at(odd.place, odd.line))
    paid = [series for series, verdict in verdicts.items() if verdict.pays]
    doubtful = [series for series, verdict in verdicts.items() if verdict.doubt]
    doubtful.sort(key=lambda series: -len(series.sums))
    worth_asking = [series for series in doubtful if len(series.amounts) > 1 or series.is_labelled][:_MOST_DOUBTS]
    for series in order.first:
        if series in doubtful:
            yield from _of_series(series, verdicts[series])
            yield from _of_series(series, Verdict("", "Until then, this keeps a pattern below from reading them."))
        else:
            yield from _of_series(series, verdicts[series])
    for series in longest_first(paid):
        yield from _of_series(series, verdicts[series])
    rest = [series for series in verdicts if series not in order.first]
    for series in longest_first([series for series in rest if series in worth_asking]):
        yield from _of_series(series, verdicts[series])
    # With nothing paid, these would only hide the lines that the GM has yet to decide on.
    for series in rest if paid else ():
        if series not in paid and series not in doubtful and _is_distinct(series, verdicts[series], name, words):
            yield from _of_series(series, verdicts[series])


def _is_distinct(series: Series, verdict: Verdict, name: XpName, words: Vocabulary) -> bool:
    """Tells whether an unpaid series needs an entry, and has one that would not silence every mention of XP."""
    if series.section != "lines":
        return bool(verdict.verb) or (series.section == "tables" and not series.is_only_evidence)
    if series.is_only_evidence:
        return bool(verdict.verb)
    for text in patterns_of(series, ""):
        wording = [form for form in forms_of(text) if form.isalpha()]
        if not parsed(text, words) or (name.spellings.cover(wording) and not series.is_labelled):
            return False
    return True


def _of_series(series: Series, verdict: Verdict) -> Iterator[Entry]:
    """Yields an entry for each of a series' forms."""
    first = series.amounts[0]
    amount = lines_in_logs(len(series.amounts), len(series.sums), _UNITS[series.section])
    evidence = f"{amount}. {verdict.reason}".strip()
    example = example_at(first.place, first.text)
    places = frozenset(amount.place for amount in series.amounts)
    quiet = _texts(series, "")
    for text in _texts(series, verdict.verb):
        otherwise = ""
        if verdict.verb == "expect":
            otherwise = quiet[0] if quiet else text
        yield Entry(
            series.section,
            text,
            evidence,
            example,
            doubt=verdict.doubt,
            places=places,
            meaning=verdict.verb,
            is_by_character=series.is_by_character,
            counts_xp=verdict.pays,
            otherwise=otherwise,
            assumption=verdict.assumption,
        )
        evidence = (
            "The same, for another character." if series.section == "tables" else "The same, with another ending."
        )
        example = ""


def _texts(series: Series, verb: str) -> list[str]:
    if series.section == "lines":
        return [quoted(pattern) for pattern in patterns_of(series, verb)]
    if verb:
        return patterns_of(series, verb)
    if series.section == "keys":
        return []
    # One entry is enough to mark a table as known. Without a verb, it cannot give its rows a character.
    form = re.sub(r", who: .*}$", "}", series.forms[0])
    return [form.replace(AMOUNT, '""').replace(": who", ': ""').replace(": note", ': ""')]
