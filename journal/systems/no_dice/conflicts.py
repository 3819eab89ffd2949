"""Records conflicts won and lost, and the GM's reasons."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from journal import Character, Count, Part, System, Term, counted, figure, verb


@dataclass
class Record:
    """Counts the conflicts of one character, or of the party."""

    won: int = 0
    lost: int = 0

    @property
    def fought(self) -> int:
        return self.won + self.lost

    @property
    def rate(self) -> str:
        """Returns the wins in words, as in "3 of 7 (43%)", to the nearest per cent with halves up."""
        if not self.fought:
            return "no conflicts yet"
        per_cent = floor(Fraction(100 * self.won, self.fought) + Fraction(1, 2))
        return f"{figure(self.won)} of {figure(self.fought)} ({per_cent}%)"


class Conflicts(Part):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.party_record = Record()  # A conflict counts once here, however many took part.
        self.records: dict[Character, Record] = defaultdict(Record)

    @verb("{prevail: the ambush}", "{prevail: the duel, who: Ana, note: he yielded before the whole court}")
    def prevail(self, conflict: str, who: list[Character], count: Count = 1) -> None:
        """A conflict won, or `count` of them: 1 XP each. Give a `note` where the win was not obvious."""
        self.system.describe(f"Prevailed in {conflict}")
        self._tally(conflict, who, won=count)
        wins = Term(count, "conflict won" if count == 1 else "conflicts won")
        self.system.gain(who, wins * Term(1, "{n} {xp}", xp=self.system.xp_name))

    @verb("{fail: the gate, note: they were meant to pass unseen}")
    def fail(self, conflict: str, who: list[Character], count: Count = 1) -> None:
        """A conflict not won, or `count` of them: no XP. The GM must explain the ruling, so give a `note`."""
        self.system.describe(f"Did not prevail in {conflict}")
        self._tally(conflict, who, lost=count)
        if not (self.system.event.note or self.system.event.override):
            self.system.warn(
                f"players are not told why “{conflict}” earns no {self.system.xp_name}",
                "The GM must explain a ruling. Add note: with the reason, such as the aim that they missed.",
                "rulings without a reason",
            )
        self.system.nothing(who, f"{counted(count, 'conflict')} not won, so no {self.system.xp_name}")

    def _tally(self, conflict: str, who: list[Character], won: int = 0, lost: int = 0) -> None:
        """Adds conflicts to each one's record, and to the party's."""
        event = self.system.event
        if conflict.isdecimal() and conflict != "1" and "count" not in event.details:
            self.system.warn(
                f"“{conflict}” is taken for the name of one conflict",
                f"For several, write {{{event.verb}: the arena, count: {conflict}}}.",
                "conflicts named by a number",
            )
        records = [self.records[character] for character in who]
        if who:
            records.append(self.party_record)
        for record in records:
            record.won += won
            record.lost += lost

    def explain(self) -> Iterable[str]:
        xp = self.system.xp_name
        yield (
            f"You earn 1 {xp} for each conflict in which you prevail. Where that is in doubt, the GM weighs "
            "who your character is and what the party set out to do. The ruling is final, and your ledger says why."
        )
