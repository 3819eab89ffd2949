"""For any game: it adds up what the GM awards."""

from collections.abc import Iterable

from journal import XP, Amount, Character, Panel, System, figure, verb


class Plain(System):
    title = "Plain XP"

    @verb("{spend: 5, who: Ana, note: a new contact}")
    def spend(self, amount: Amount, who: Character) -> None:
        """Spends XP. It lowers their XP, but not their level."""
        self.describe(f"{who.name} spent {figure(amount)} {self.xp_name}")
        self.charge(who, XP, amount, f"{figure(amount)} spent")

    def explain(self) -> Iterable[str | Panel]:
        yield f"The GM awards {self.xp_name}. A shared award is divided among those who played."
