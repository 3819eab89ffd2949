"""Reads the setting `counters`."""

from typing import Annotated, NamedTuple

from journal.ledger.roster import Roster
from journal.ledger.schema import Form, Reader, fields_of
from journal.problems import Invalid
from journal.text import figure, keyword
from journal.yaml.values import Fields, Items, Scalar, Value, as_names, as_pairs, as_words, is_blank, misfit, repeated


class Counter(NamedTuple):
    """Describes a number that the GM keeps, for each member or for the party."""

    name: str
    start: int
    least: int
    most: int | None
    is_partys: bool
    line: int  # This and `column` say where its name stands in the settings.
    column: int

    @property
    def key(self) -> str:
        """Returns its verb, which is also its account."""
        return keyword(self.name)

    def bound_passed(self, number: int) -> str:
        """Returns words for the bound that a number lies beyond, or nothing if it is within both."""
        if number < self.least:
            return f"below its min of {figure(self.least)}"
        if self.most is not None and number > self.most:
            return f"above its max of {figure(self.most)}"
        return ""


def _options(start: int = 0, min_: int = 0, max_: int | None = None, party: bool = False) -> None:
    """Declares the keys that a counter may have."""


_OPTIONS = {field.key: field for field in fields_of(_options)}


def named_counters(setting: Value) -> list[tuple[Scalar, Value]]:
    """Returns each name with its options. The setting is a mapping, some names, or a list of both."""
    if isinstance(setting, Fields):
        return list(as_pairs(setting).values())
    if isinstance(setting, Items):
        return [pair for item in setting.items for pair in named_counters(item)]
    return [(name, Fields([], name.line, name.column)) for name in as_names(setting)]


def _read_counters(setting: Value, roster: Roster) -> tuple[Counter, ...]:
    names: dict[str, Scalar] = {}
    counters = []
    for name, options in named_counters(setting):
        if keyword(name.text) in names:
            raise repeated(name, names[keyword(name.text)])
        names[keyword(name.text)] = name
        counters.append(_read_counter(name, options, roster))
    return tuple(counters)


def _read_counter(name: Scalar, options: Value, roster: Roster) -> Counter:
    if not any(letter.isalpha() for letter in name.text):
        raise misfit(name, "a counter's name", "Call it by a word, such as luck.")
    if not isinstance(options, Fields) and not is_blank(options):
        hint = f"Write it like {name.text}: {{start: 1, max: 3}}, or leave out all after the colon."
        raise misfit(options, "start, min, max or party", hint)
    pairs = {key: (typed, value) for key, (typed, value) in as_pairs(options).items() if not is_blank(value)}
    given = Form(_OPTIONS, f"the counter “{name.text}”").read(pairs, name, roster)
    counter = Counter(
        name=as_words(name),
        start=given.get("start", 0),
        least=given.get("min_", 0),
        most=given.get("max_"),
        is_partys=given.get("party", False),
        line=name.line,
        column=name.column,
    )
    if counter.most is not None and counter.most < counter.least:
        message = f"the max of “{counter.name}” is below its min of {figure(counter.least)}"
        raise Invalid(name, message, "Raise max, or lower min.")
    return counter


CounterList = Annotated[
    tuple[Counter, ...], Reader(_read_counters, "a list of names, or {name: {start, min, max, party}}")
]
