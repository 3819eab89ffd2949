"""Keeps one character's build points, and the rank that they make."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from journal import Term, Working

FIRST_BUDGET = 27
POINTS_A_RANK = 9

Number = int | Fraction


class Allocation(NamedTuple):
    to: str
    points: int


@dataclass
class Build:
    opening: int = FIRST_BUDGET
    exact: Number = 0  # These are the points earned, with the fraction that is not yet a point.
    # The next row of points accounts for these two: the fraction that the last left, and the XP at each multiplier.
    carried: Number = 0
    xp_since: dict[Number, int] = field(default_factory=dict)
    allocated: dict[str, Allocation] = field(default_factory=dict)  # These are by folded name.

    @property
    def earned(self) -> int:
        return int(self.exact)

    @property
    def budget(self) -> int:
        return self.opening + self.earned

    @property
    def rank(self) -> int:
        return 1 + max(self.budget - FIRST_BUDGET, 0) // POINTS_A_RANK

    @property
    def next_rank_at(self) -> int:
        return FIRST_BUDGET + POINTS_A_RANK * self.rank

    def wins_to(self, budget: int, multiplier: Fraction) -> int:
        """Returns how many more wins it takes to reach a budget."""
        target = budget - self.opening
        if target > 0:
            return ceil((target - self.exact) / multiplier)
        # Negative points round towards zero, so earning back any part of a lost point restores that point.
        return (target - 1 - self.exact) // multiplier + 1

    def unconverted(self, xp_name: str) -> Working:
        """Returns the points that no row shows yet, as in "0.5 carried over + 1 XP × 0.25 = 0.75"."""
        return _points_for(self.carried, tuple(self.xp_since.items()), xp_name)


@lru_cache(maxsize=64)
def _points_for(carried: Number, xp_since: tuple[tuple[Number, int], ...], xp_name: str) -> Working:
    """Returns the working for XP at each multiplier. It is remembered, since members mostly gain alike."""
    points: Working = Term(carried, "{n} carried over")
    for index, (multiplier, xp) in enumerate(xp_since):
        if index == 0 and not carried:
            points = Term(xp, "{n} {xp}", xp=xp_name) * multiplier
        else:
            size = Term(abs(xp), "{n} {xp}", xp=xp_name) * multiplier
            points = points - size if xp < 0 else points + size
    return points.with_result() if xp_since else points
