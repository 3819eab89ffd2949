"""Defines a system for any game, which adds up what the GM awards."""

from collections.abc import Iterable

from journal import XP, Amount, Character, Panel, Phrase, Term, verb
from journal.systems.shared import LevelTable


class Plain(LevelTable):
    title = "Plain XP"

    @verb("{spend: 5, who: Ana, note: a new contact}")
    def spend(self, amount: Amount, who: Character) -> None:
        """Spends XP. It lowers their XP, but not their level."""
        self.describe(Phrase("Spent {n} {xp}", n=amount, xp=self.xp_name))
        self.charge(who, XP, Term(amount, "{n} spent"))

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        if self.levels and any(member.earned() != member.balance() for member in self.members):
            yield Phrase(
                "Your level goes by all the {xp} that you have earned, so spending never lowers it.", xp=self.xp_name
            )
