"""The five steps that split a character's survival under the old rules into survival and verve."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from journal import counted, figure
from journal.systems.gods_and_monsters.archetypes import Archetype, Modifier, Points, summed


class Upgrade(NamedTuple):
    archetype: Archetype
    level: int
    endurance: Modifier
    ability: Modifier
    old_survival: int
    old_fatigue: int | None
    prefers_verve: bool
    round: Callable[[Fraction], int]

    @property
    def without_endurance(self) -> int:
        return self.old_survival - self.endurance.amount * self.level

    def survival_and_verve(self) -> tuple[Points, Points]:
        bare, factor = self.without_endurance, self.archetype.upgrade
        combined, combining = self._rounded(bare * factor)
        verve = (combined + self.prefers_verve) // 2
        survival = combined - verve
        odd_point = f", the odd point to {'verve' if self.prefers_verve else 'survival'}" * (combined % 2)
        first_steps = (
            f"Step 1, without endurance: {figure(self.old_survival)} old survival {self.endurance.term(-1)} "
            f"× {counted(self.level, 'level')} = {figure(bare)}",
            f"Step 2, the combined total: {figure(bare)} × {figure(factor)} for a {self.archetype.name} = {combining}",
            f"Step 3, in halves: {figure(survival)} survival and {figure(verve)} verve{odd_point}",
        )
        verve_half = f"The verve half from step 3: {figure(verve)}"
        if self.old_fatigue is not None:
            verve, halving = self._rounded(Fraction(self.old_fatigue, 2))
            verve_half = f"In place of the verve half: {figure(self.old_fatigue)} old mental fatigue ÷ 2 = {halving}"

        odd, first_and_even = (self.level + 1) // 2, self.level // 2 + 1
        fourth = summed(
            f"Step 4, with endurance: {figure(survival)} {self.endurance.term()} × {counted(odd, 'odd level')}",
            survival + self.endurance.amount * odd,
        )
        fifth = summed(
            f"Step 5, with the archetypal ability: {figure(verve)} {self.ability.term()} "
            f"× {counted(first_and_even, 'level')} (the first, and each even one)",
            verve + self.ability.amount * first_and_even,
        )
        return Points(fourth.amount, first_steps + fourth.working), Points(fifth.amount, (verve_half, *fifth.working))

    def _rounded(self, exact: Fraction) -> tuple[int, str]:
        whole = self.round(exact)
        return whole, figure(whole) + f" ({figure(exact)} rounded)" * (whole != exact)
