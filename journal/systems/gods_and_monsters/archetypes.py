"""The five archetypes, what is archetypal for each, and the modifiers that ability scores give."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from journal import figure

ArchetypeName = Literal["warrior", "thief", "sorceror", "sorcerer", "prophet", "monk"]
Cause = Literal[
    "archetypal",
    "combat",
    "psychic",
    "strength",
    "agility",
    "intelligence",
    "wisdom",
    "charisma",
    "endurance",
    "fortitude",
    "evasion",
    "learning",
    "reason",
    "willpower",
    "perception",
    "health",
]


class Archetype(NamedTuple):
    name: str
    ability: Cause
    other_causes: tuple[Cause, ...]  # its reaction, and any fighting that is its own
    upgrade: Fraction  # turns survival under the old rules into survival and verve together

    @property
    def causes(self) -> tuple[Cause, ...]:
        return (self.ability, *self.other_causes)


WARRIOR = Archetype("warrior", "strength", ("fortitude", "combat"), Fraction(1))
THIEF = Archetype("thief", "agility", ("evasion",), Fraction("1.6"))
SORCEROR = Archetype("sorceror", "intelligence", ("learning", "reason"), Fraction("2.2"))
PROPHET = Archetype("prophet", "wisdom", ("willpower",), Fraction("1.6"))
MONK = Archetype("monk", "charisma", ("perception", "psychic"), Fraction("1.6"))
ARCHETYPES = (WARRIOR, THIEF, SORCEROR, PROPHET, MONK)
_BY_NAME = {archetype.name: archetype for archetype in ARCHETYPES} | {"sorcerer": SORCEROR}

AVERAGE_SCORE = 10
_LEAST_SCORES = (2, 3, 4, 6, 9, 12, 15, 17, 18)  # for each modifier from −4 to +4


def archetypes_named(names: Sequence[ArchetypeName]) -> tuple[Archetype, ...]:
    return tuple(dict.fromkeys(_BY_NAME[name] for name in names))


class Modifier(NamedTuple):
    """What an ability adds as a major contributor."""

    ability: str
    score: int

    @property
    def amount(self) -> int:
        return bisect_right(_LEAST_SCORES, self.score) - 5 + max(self.score - _LEAST_SCORES[-1], 0)

    def term(self, sign: int = 1) -> str:
        """As it reads in a sum: `+ 2 for endurance 15`."""
        source = f"{self.ability} {figure(self.score)}" if self.ability else "no archetype"
        return f"{'−' if sign * self.amount < 0 else '+'} {figure(abs(self.amount))} for {source}"


class Points(NamedTuple):
    amount: int
    working: tuple[str, ...]


def summed(terms: str, total: int) -> Points:
    """A sum that a penalty cannot take below zero."""
    return Points(max(total, 0), (f"{terms} = {figure(total)}" + ", which counts as 0" * (total < 0),))
