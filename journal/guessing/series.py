"""Defines a series: all the amounts of XP that a GM has written under one key, wording or column."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from journal.guessing.entries import Place, Section
from journal.guessing.words import phrases

AMOUNT = "\0"  # In a series' form, this stands where the verb will go.
Share = Literal["", "award", "split"]


class Amount(NamedTuple):
    log: int  # This is the index of its session.
    place: Place
    value: int
    who: str  # This is empty for the whole party.
    text: str  # This is its whole line.


class Wording(NamedTuple):
    """Holds what the words around an amount say about it."""

    share: Share = ""
    is_total: bool = False
    is_running: bool = False
    is_unearned: bool = False
    is_gain: bool = False  # The words call it gained, or the XP of this session.


@dataclass(eq=False)
class Series:
    section: Section
    forms: list[str]  # These are the patterns, or the YAML of a key or a table.
    amounts: list[Amount]
    wording: Wording
    is_labelled: bool = True  # It follows a label, and is not part of a sentence.
    is_our_key: bool = False  # Its label is only the name of XP, like the front matter's `xp`.
    is_only_evidence: bool = False  # It does not name XP, so it may confirm other amounts but is never paid.
    may_be_pool: bool = False  # Its lines speak of the whole party, of a fight or of one member.
    doubt: str = ""
    quiet_forms: list[str] = field(default_factory=list)  # These patterns only mark its lines as known.

    @cached_property
    def sums(self) -> dict[int, int]:
        """Returns the sum of its amounts in each log that has any."""
        sums: Counter[int] = Counter()
        for amount in self.amounts:
            sums[amount.log] += amount.value
        return dict(sums)

    @property
    def is_by_character(self) -> bool:
        return any(amount.who for amount in self.amounts)


def wording_of(forms: Sequence[str], language: str) -> Wording:
    """Returns what a label, a header or the words beside a number say."""
    share: Share = ""
    if phrases(language, "split").are_in(forms):
        share = "split"
    elif phrases(language, "each").are_in(forms):
        share = "award"
    return Wording(
        share,
        is_total=phrases(language, "totals").are_in(forms),
        is_running=phrases(language, "running").are_in(forms),
        is_unearned=phrases(language, "unearned").are_in(forms),
        is_gain=phrases(language, "gained").are_in(forms),
    )
