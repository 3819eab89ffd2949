"""Reads and checks the `read` setting."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from journal.notes.habits.habits import Habits, Pattern, TableForm
from journal.notes.habits.keys import MEANINGS, MORE_MEANINGS, is_key
from journal.notes.habits.patterns import kinds_of, parse_pattern, unknown_name, verbs_among
from journal.notes.habits.tables import header_key
from journal.notes.habits.vocabulary import SESSION_FACTS, Kind, Vocabulary
from journal.problems import Invalid
from journal.text import closest, keyword, suggest
from journal.yaml.keys import ABOUT_SECRECY
from journal.yaml.values import (
    Fields,
    Scalar,
    Value,
    as_flag,
    as_list,
    as_pairs,
    as_text,
    as_whole,
    is_blank,
    is_empty,
    misfit,
    read_keys,
    text_of,
    unknown_key,
)

T = TypeVar("T")
U = TypeVar("U")
_Pair = tuple[Scalar, Value]

_PARTS = ("keys", "lines", "tables")
_IN_QUOTES = 'Put the whole pattern in double quotes, like - "Session XP: {award}".'
_TABLE_EXAMPLE = "Write each header with its meaning, like - {Character: who, XP: award}."


def read_habits(value: Value | None, vocabulary: Vocabulary) -> tuple[Habits, list[Invalid]]:
    """Returns the entries that are right, and a failure for each that is not."""
    failures: list[Invalid] = []

    def each(items: Iterable[T], read: Callable[[T, Vocabulary], U]) -> tuple[U, ...]:
        results = []
        for item in items:
            try:
                results.append(read(item, vocabulary))
            except Invalid as failure:
                failures.append(failure)
        return tuple(results)

    pairs = _pairs(value, "Write keys:, lines: or tables: indented under read:.", failures)
    parts, unknown = read_keys(pairs, _PARTS, lambda _, part: part, lambda key: unknown_key(key, "“read”", _PARTS))
    failures += unknown
    keys = _pairs(parts.get("keys"), "Write your key, then ours, like keys: {played_on: date}.", failures)
    lines = each(_items(parts.get("lines")), _pattern)
    tables = each(_items(parts.get("tables")), _table)
    return Habits(each(keys.values(), _key), lines, tables, vocabulary), failures


def _pairs(value: Value | None, hint: str, failures: list[Invalid]) -> dict[str, _Pair]:
    if value is None or is_blank(value):
        return {}
    try:
        if not isinstance(value, Fields):
            raise misfit(value, "keys and values", hint)
        return as_pairs(value)
    except Invalid as failure:
        failures.append(failure)
        return {}


def _items(value: Value | None) -> list[Value]:
    return [item for item in as_list(value) if not is_blank(item)] if value else []


def _key(pair: _Pair, vocabulary: Vocabulary) -> tuple[str, str]:
    key, value = pair
    if not text_of(value):
        raise misfit(value, "the name of one of our keys", suggest("", MEANINGS))
    meaning = keyword(as_text(value))
    if is_key(meaning) or vocabulary.verb(meaning):
        return keyword(key.text), meaning
    choices = [*MEANINGS, *MORE_MEANINGS, *(verb.name for verb in vocabulary.verbs)]
    if meaning in ABOUT_SECRECY:
        hint = "No key of yours can stand for a mark of secrecy. List your word under secret-words: instead."
    elif is_key(keyword(key.text)):
        hint = f"Your own key comes first: write {as_text(value)}: {key.text}."
    elif closest(meaning, choices):
        hint = suggest(meaning, choices)
    else:
        hint = f"Choose a verb such as split, or one of: {', '.join(MEANINGS)}."
    raise Invalid(value, f"a key cannot stand for “{as_text(value)}”", hint)


def _pattern(value: Value, vocabulary: Vocabulary) -> Pattern:
    if isinstance(value, Scalar):
        return parse_pattern(value.text, vocabulary, at=value)
    if not isinstance(value, Fields) or not any(keyword(key.text) == "line" for key, _ in value.pairs):
        hint = f'{_IN_QUOTES} With details, write - {{line: "Monster XP: {{split}}", note: monsters}}.'
        raise Invalid(value, "this is not a pattern", hint)
    pairs = as_pairs(value)
    _, line = pairs.pop("line")
    if not text_of(line):
        raise misfit(line, "a pattern", _IN_QUOTES)
    pattern = parse_pattern(text_of(line), vocabulary, _fixed(pairs.values()), line)
    _check_fixed(pairs.values(), kinds_of([], vocabulary.verb(pattern.verb), vocabulary, line))
    return pattern


def _fixed(pairs: Iterable[_Pair]) -> tuple[tuple[str, str], ...]:
    """Returns the details that every event of an entry gets. A list of names is joined by commas."""
    return tuple((keyword(key.text), ", ".join(map(as_text, as_list(value) or [value]))) for key, value in pairs)


def _check_fixed(pairs: Iterable[_Pair], kinds: dict[str, Kind]) -> None:
    for key, value in pairs:
        kind = kinds.get(keyword(key.text))
        if kind == "flag":
            as_flag(value)
        elif kind == "number":
            as_whole(value)


def _table(value: Value, vocabulary: Vocabulary) -> TableForm:
    if not isinstance(value, Fields) or not value.pairs:
        raise misfit(value, "a table's headers", _TABLE_EXAMPLE)
    known = {*SESSION_FACTS, *vocabulary.detail_names(), *(verb.name for verb in vocabulary.verbs)}
    columns, fixed = _columns_and_fixed(value, known, vocabulary)
    meanings = [keyword(text_of(meaning)) for _, meaning in columns]
    names = [*filter(None, meanings), *(keyword(key.text) for key, _ in fixed)]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        hint = "Give each meaning to one header. To count two columns, write an entry for each."
        raise Invalid(value, f"“{repeated}” is given twice in this entry", hint)
    verbs = verbs_among(names, vocabulary)
    kinds = dict(SESSION_FACTS)
    for verb in verbs:
        kinds |= verb.all_details() | {verb.name: verb.kind}
    if stray := next((name for name in names if name not in kinds), None):
        raise unknown_name(stray, verbs[0] if verbs else None, vocabulary, value)
    _check_fixed(fixed, kinds)
    headers = [header_key(header.text) for header, _ in columns]
    return TableForm(tuple(zip(headers, meanings, strict=True)), tuple(verb.name for verb in verbs), _fixed(fixed))


def _columns_and_fixed(entry: Fields, known: set[str], vocabulary: Vocabulary) -> tuple[list[_Pair], list[_Pair]]:
    """Tells a table's headers, as in `XP: award`, from the details that every row gets, as in `pending: true`."""
    columns, fixed = [], []
    has_verb_column = any(vocabulary.verb(keyword(text_of(value))) for _, value in entry.pairs)
    if not has_verb_column and all(key.text in known for key, _ in entry.pairs):
        raise Invalid(entry, "the headers and their meanings have changed places", _TABLE_EXAMPLE)
    for key, value in as_pairs(entry).values():
        meaning = keyword(text_of(value))
        if meaning in known or is_empty(value):
            columns.append((key, value))
        elif key.text in known:
            fixed.append((key, value))
        elif meaning:
            raise unknown_name(meaning, None, vocabulary, value)
        else:
            raise misfit(value, "a verb or a detail", _TABLE_EXAMPLE)
    if not columns:
        raise Invalid(entry, "this entry names no header", _TABLE_EXAMPLE)
    return columns, fixed
