"""Takes the five steps that split a character's survival under the old rules into survival and verve."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from journal import Phrase, Term, Working
from journal.systems.gods_and_monsters.archetypes import Archetype, Modifier
from journal.systems.gods_and_monsters.sums import at_least_zero, count_of, rounded


class Points(NamedTuple):
    """Holds an opening balance of survival or verve."""

    working: Working
    earlier_steps: tuple[str | Working, ...] = ()


class Upgrade(NamedTuple):
    archetype: Archetype
    level: int
    endurance: Modifier
    ability: Modifier
    old_survival: int
    old_fatigue: int | None
    prefers_verve: bool
    round: Callable[[int | Fraction], int]

    def without_endurance(self) -> Working:
        """Returns the first step."""
        old = Term(self.old_survival, "Step 1, without endurance: {n} old survival")
        return self.endurance.taken_from(old, count_of(self.level, "level", "levels")).with_result()

    def survival_and_verve(self) -> tuple[Points, Points]:
        first = self.without_endurance()
        factor = Term(self.archetype.upgrade, "{n} for a {archetype}", archetype=self.archetype.name)
        exact = Term(first.amount, "Step 2, the combined total: {n}") * factor
        combined = self.round(exact.amount)
        survival, verve, third = self._halves(combined)

        odd_levels = count_of((self.level + 1) // 2, "odd level", "odd levels")
        fourth = self.endurance.added_to(Term(survival, "Step 4, with endurance: {n}"), odd_levels)

        verve_half = self._verve_half(verve)
        verve_levels = count_of(self.level // 2 + 1, "level", "levels")
        fifth = self.ability.added_to(
            Term(verve_half.amount, "Step 5, with the archetypal ability: {n}"),
            verve_levels.worded("{working} (the first, and each even one)"),
        )
        return (
            Points(at_least_zero(fourth), (first, rounded(exact, combined), third)),
            Points(at_least_zero(fifth), (verve_half,)),
        )

    def _halves(self, combined: int) -> tuple[int, int, str]:
        """Returns the survival half, the verve half and the words for them."""
        half, odd_point = divmod(combined, 2)
        verve = half + odd_point if self.prefers_verve else half
        survival = combined - verve
        words = Phrase("Step 3, in halves: {survival} survival and {verve} verve", survival=survival, verve=verve)
        if odd_point:
            preferred = "verve" if self.prefers_verve else "survival"
            words = Phrase("{halves}, the odd point to {account}", halves=words, account=preferred)
        return survival, verve, words

    def _verve_half(self, from_third_step: int) -> Working:
        if self.old_fatigue is None:
            return Term(from_third_step, "The verve half from step 3: {n}")
        exact = Term(self.old_fatigue, "In place of the verve half: {n} old mental fatigue") / 2
        return rounded(exact, self.round(exact.amount))
