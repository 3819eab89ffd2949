"""Trades XP for levels."""

from collections.abc import Iterable

from journal import XP, Character, Count, Notice, Panel, Part, System, Term, figure, opening


class Trades(Part):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.reached: dict[Character, int] = {}  # A milestone may have given a higher level.

    @opening
    def start_level(self, who: Character, level: Count = 1) -> None:
        """Their level on joining. `xp` is what they have towards the next."""
        self.reached[who] = level

    def trade(self, who: Character, level: int, cost: int) -> None:
        """Trades their XP for as many levels above this one as it pays for."""
        gained = who.balance() // cost
        if gained <= 0:
            return
        self.reached[who] = level + gained
        price = Term(gained, "{n} level" if gained == 1 else "{n} levels") * cost
        self.system.post(who, XP, -price, reason=f"Traded for level {level + gained}", spent=True)

    def panels(self, who: Character) -> Iterable[Panel]:
        if who.balance() < 0:
            yield Notice(
                f"A correction took back more {self.system.xp_name} than {who.name} had in hand. The level stays, and "
                f"the missing {figure(-who.balance())} is made up first."
            )
