"""Defines the five archetypes, what is archetypal for each, and the modifiers that ability scores give."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from journal import Term, Working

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
    other_causes: tuple[Cause, ...]  # These are its reaction, and any fighting that is its own.
    upgrade: Fraction  # This turns survival under the old rules into survival and verve together.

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
_LEAST_SCORES = (2, 3, 4, 6, 9, 12, 15, 17, 18)  # There is one for each modifier from −4 to +4.
_LOWEST_MODIFIER = -5


def archetypes_named(names: Sequence[ArchetypeName]) -> tuple[Archetype, ...]:
    """Returns the archetypes with these names, each once."""
    return tuple(dict.fromkeys(_BY_NAME[name] for name in names))


class Modifier(NamedTuple):
    """Works out what an ability adds as a major contributor."""

    ability: str  # This is empty for the archetypal ability of someone who has no archetype.
    score: int

    @property
    def amount(self) -> int:
        above_the_table = max(self.score - _LEAST_SCORES[-1], 0)
        return _LOWEST_MODIFIER + bisect_right(_LEAST_SCORES, self.score) + above_the_table

    def added_to(self, points: Working, levels: Working | None = None) -> Working:
        """Returns the points with this modifier, once or for each level, as in "6 + 2 for endurance 15"."""
        size = self._size(levels)
        return points - size if self.amount < 0 else points + size

    def taken_from(self, points: Working, levels: Working) -> Working:
        """Returns the points without what this modifier gave for each level."""
        size = self._size(levels)
        return points - size if self.amount > 0 else points + size

    def _size(self, levels: Working | None) -> Working:
        if self.ability:
            size = Term(abs(self.amount), "{n} for {ability} {score}", ability=self.ability, score=self.score)
        else:
            size = Term(abs(self.amount), "{n} for no archetype")
        return size if levels is None else size * levels
