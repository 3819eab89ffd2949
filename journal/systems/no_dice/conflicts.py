"""Conflicts won and lost, and the GM's reasons."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from journal import Character, Count, Panel, System, counted, figure, verb


@dataclass
class Record:
    won: int = 0
    lost: int = 0

    @property
    def fought(self) -> int:
        return self.won + self.lost

    @property
    def rate(self) -> str:
        """`3 of 7 (43%)`, to the nearest per cent."""
        if not self.fought:
            return "no conflicts yet"
        return f"{figure(self.won)} of {figure(self.fought)} ({(200 * self.won + self.fought) // (2 * self.fought)}%)"


class Conflicts(System):
    def __init__(self) -> None:
        super().__init__()
        self.party_record = Record()  # a conflict counts once, however many took part
        self.records: dict[Character, Record] = defaultdict(Record)

    @verb("{prevail: the ambush}", "{prevail: the duel, who: Ana, note: he yielded before the whole court}")
    def prevail(self, conflict: str, who: list[Character], count: Count = 1) -> None:
        """A conflict won, or `count` of them: 1 XP each. Give a `note` where the win was not obvious."""
        self.describe(f"Prevailed in {conflict}")
        self._tally(conflict, who, won=count)
        self.gain(who, count, f"{counted(count, 'conflict')} won × 1 {self.xp_name}")

    @verb("{fail: the gate, note: they were meant to pass unseen}")
    def fail(self, conflict: str, who: list[Character], count: Count = 1) -> None:
        """A conflict not won, or `count` of them: no XP. The GM must explain the ruling, so give a `note`."""
        self.describe(f"Did not prevail in {conflict}")
        self._tally(conflict, who, lost=count)
        if not (self.event.note or self.event.override):
            self.warn(
                f"players are not told why “{conflict}” earns no {self.xp_name}",
                "The GM must explain a ruling. Add note: with the reason, such as the aim that they missed.",
                "rulings without a reason",
            )
        self.nothing(who, f"{counted(count, 'conflict')} not won, so no {self.xp_name}")

    def _tally(self, conflict: str, who: list[Character], won: int = 0, lost: int = 0) -> None:
        verb = self.event.verb
        if conflict.isdecimal() and conflict != "1" and "count" not in self.event.details:
            self.warn(
                f"“{conflict}” is taken for the name of one conflict",
                f"For several, write {{{verb}: the arena, count: {conflict}}}.",
                "conflicts named by a number",
            )
        for record in [self.party_record, *(self.records[character] for character in who)] if who else ():
            record.won += won
            record.lost += lost

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        yield (
            f"You earn 1 {self.xp_name} for each conflict in which you prevail. Where that is in doubt, the GM weighs "
            "who your character is and what the party set out to do. The ruling is final, and your ledger says why."
        )
