"""Queries, run over a few notes that have every kind of value."""

from copy import deepcopy
from datetime import datetime

from journal.queries.answer import Failure, answer_query, read_query
from journal.queries.catalog import Catalog, Entry
from journal.queries.functions import functions_for
from journal.queries.limits import Budget
from journal.queries.selection import Selection
from tests.fuzz.slips import joined, with_slips

FUNCTIONS = [*functions_for(Budget(), str), "dur", "nothing"]
KEYS = ["age", "role", "born", "tags", "file", "file.link", "file.name", "file.inlinks", "file.day", "this", "row", "x"]
NUMBERS = ["0", "1", "-1", "2.5", "400", "-400", "1000000000", "9" * 320, "-" + "9" * 320, "null", "true"]
TEXTS = [
    '""',
    '"a"',
    '"a b"',
    '"(a|b)*"',
    '"["',
    '"$1"',
    '"yyyy MMM d"',
    '"<b>[[Hob]]"',
    '"1e999"',
    '"²"',
    '"+"',
    '"%%"',
]
OTHERS = ["[[Hob]]", "[[#]]", "![[a.png]]", "[]", "{}", "date(0001-01-01)", "date(9999-12-31T23:59+14)", "dur(1 day)"]
SIGNS = ["+", "-", "*", "/", "%", "=", "!=", "<", ">=", "and", "or"]
SOURCES = ['"people"', '""', "#npc", "-#npc", "[[]]", "[[Hob]]", "outgoing([[Hob]])", '(#a or !"people/Hob")']
VALUES = {
    "Hob": {"age": 61.0, "role": "miller", "born": datetime(1401, 3, 9)},
    "Wat": {"age": "nine", "role": ["spy", 3.0, None, ["cook"]], "born": True},
    "2026-02-30": {},
}


def make(random):
    columns = [_expression(random, 3) for _ in range(random.choice([0, 1, 1, 1, 2]))]
    parts = [random.choice(["LIST", "TABLE", "TABLE", "table without id"]), ", ".join(columns)]
    if random.random() < 0.2:
        parts.append("FROM " + joined(random, SOURCES, 2, " or "))
    for _ in range(random.choice([0, 0, 1, 1, 3])):
        step, ending = random.choice(
            [("WHERE", ""), ("SORT", " DESC"), ("FLATTEN", " AS x"), ("GROUP BY", " AS x"), ("LIMIT", "")]
        )
        parts.append(f"\n{step} {_expression(random, 2)}{ending}")
    return (with_slips(random, " ".join(parts)),)


def _expression(random, depth):
    if depth == 0 or random.random() < 0.35:
        return random.choice(random.choice([KEYS, KEYS, NUMBERS, TEXTS, OTHERS]))
    parts = [_expression(random, depth - 1) for _ in range(random.choice([1, 1, 2, 2, 3]))]
    first, last = parts[0], parts[-1]
    if random.random() < 0.6:
        return f"{random.choice(FUNCTIONS)}({', '.join(parts)})"
    operation = f"({first} {random.choice(SIGNS)} {last})"
    others = [f"[{', '.join(parts)}]", f"{{a: {first}}}", f"({first})[{last}]", f"({first}).year", f"((x) => {first})"]
    return random.choice([*[operation] * 5, *others])


def check(text):
    parsed = read_query(text)
    if isinstance(parsed, Failure):
        assert parsed.reason
        assert parsed.hint
        return
    entries = [_entry(name, values) for name, values in VALUES.items()]
    outlinks = {entry.id: [("people/Hob.md", "Hob"), ("", "Nobody")] for entry in entries}
    catalog = Catalog(entries, ("age", "role", "born", "x"), lambda: outlinks, _values_of)
    catalog.with_links = True
    source = parsed.query.source
    selection = Selection(catalog, frozenset(catalog.pick(source, "", _resolve) if source else catalog))
    first, again = (answer_query(parsed.query, selection, entries[0], catalog, _resolve) for _ in range(2))
    assert first.failure is None or (first.failure.reason and first.result is None)
    assert _shown(first) == _shown(again), "Running a query changed what the next one sees."


def _entry(name, values):
    path = f"people/{name}.md"
    return Entry(path, path, name, name, "", (), ("npc/foe",), {}, name, tuple(values), {})


def _values_of(note_id):
    return deepcopy(VALUES[note_id.removeprefix("people/").removesuffix(".md")])


def _resolve(target):
    return f"people/{target}.md" if target in VALUES else ""


def _shown(answer):
    return answer.failure, answer.columns_left_out, answer.result and answer.result.prose
