"""Makes a system's reference from the same declarations that check its events."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from journal.ledger.declarations import Verb, declarations, is_required, parts_of
from journal.ledger.hooks import Hooks
from journal.ledger.schema import Field
from journal.ledger.system import System
from journal.text import figure


class Key(NamedTuple):
    name: str
    takes: str
    default: str  # This is "required", a value, or empty.

    @property
    def description(self) -> str:
        """Returns what the key takes, and its default: `a whole number (required)`."""
        return f"{self.takes} ({self.default})" if self.default else self.takes


class Entry(NamedTuple):
    name: str
    doc: str
    keys: list[Key]
    examples: tuple[str, ...] = ()


class Manual(NamedTuple):
    title: str
    credit: str
    own_events: list[Entry]
    common_events: list[Entry]
    start: list[Entry]
    settings: list[Entry]
    sheet: str
    counters: list[Entry]


def manual(system: type[System], counters: Iterable[Verb] = ()) -> Manual:
    """Returns a system's reference, with the verbs of a campaign's counters."""
    declared = declarations(system)
    verbs = declared.verbs.values()
    return Manual(
        title=system.title,
        credit=system.credit,
        own_events=[_event(verb) for verb in verbs if verb.owner not in System.__mro__],
        common_events=[_event(verb) for verb in verbs if verb.owner in System.__mro__],
        start=[
            Entry("", _on_one_line(entry.doc), list(map(_key, entry.fields.values()))) for entry in declared.openings
        ],
        settings=[Entry(name, entry.doc, [_key(entry.field)]) for name, entry in declared.settings.items()],
        sheet=_sheet(system),
        counters=[_event(verb) for verb in counters],
    )


def _sheet(system: type[System]) -> str:
    """Returns the words for a sheet's keys, which each class and part gives in the docstring of its `sheet`."""
    classes = [base for holder in (*parts_of(system), system) for base in reversed(holder.__mro__)]
    classes = [base for base in classes if base not in (Hooks, System)]
    sentences = ["`xp` and `pending`."]
    if any("level" in vars(base) for base in classes):
        sentences.append(f"`{system.level_name}`.")
    for base in classes:
        if "sheet" in vars(base) and vars(base)["sheet"].__doc__:
            sentences.append(_on_one_line(vars(base)["sheet"].__doc__))
    return " ".join(sentences)


def _event(verb: Verb) -> Entry:
    who = [Key("who", "one or more members' names", "required")] if verb.who == "each" else []
    keys = [Key(verb.name, verb.value.reader.description, ""), *who, *map(_key, verb.details.values())]
    return Entry(verb.name, _on_one_line(verb.doc), keys, verb.examples)


def _key(field: Field) -> Key:
    default = field.default
    if is_required(field):
        shown = "required"
    elif isinstance(default, bool):
        shown = f"default {str(default).lower()}"
    elif isinstance(default, int | Fraction):
        shown = f"default {figure(default)}"
    else:
        shown = f"default {default}" if default and isinstance(default, str) else ""
    return Key(field.key, field.reader.description, shown)


def _on_one_line(doc: str) -> str:
    return " ".join(doc.split())
