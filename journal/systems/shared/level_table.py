"""Works out levels from the XP earned so far."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise

from journal import XP, Amount, Character, Count, Panel, Phrase, Progress, Table, Term, figure, opening, setting
from journal.systems.shared.house_rules import HouseRules
from journal.systems.shared.milestones import Milestones


def level_at(xp: int, table: Sequence[int]) -> int:
    """Returns the level that this much XP reaches."""
    return max(bisect_right(table, xp), 1)


class LevelTable(HouseRules):
    levels: tuple[Amount, ...] = setting((), "The least XP of each level, from the first: [0, 300, 900].")

    def _table_of(self, who: Character) -> Sequence[int]:
        """Returns the least XP of each of their levels, or nothing where XP brings no levels."""
        return self.levels

    @opening
    def start_level(self, who: Character, xp: Amount | None = None, level: Count | None = None) -> None:
        """Give `level` instead of `xp` for that level's least XP."""
        if not level:
            return
        table = self._table_of(who)
        if not table:
            Milestones.of(self).grant([who], level)
        elif level > len(table):
            self.reject(f"{who.name}'s levels end at {len(table)}", f"Give a level from 1 to {len(table)}.")
        elif xp is None and level > 1:
            self.post(who, XP, Term(table[level - 1], "level {level} starts at {n}", level=level))
        elif xp is not None and level != level_at(xp, table):
            self.reject(
                f"{figure(xp)} {self.xp_name} is level {level_at(xp, table)}, not {level}",
                f"Give xp alone, and the level follows. For a level that the GM granted, write milestone: {level}.",
            )

    def on_rule(self, setting: str) -> None:
        super().on_rule(setting)
        if setting == "levels":
            self._check_table(self.levels)

    def _check_table(self, table: Sequence[int]) -> None:
        if table and table[0]:
            self.reject(f"levels starts at {figure(table[0])}, not 0", "Put 0 first, for level 1: [0, 300, 900].")
        for level, (lower, higher) in enumerate(pairwise(table), 2):
            if higher <= lower:
                self.reject(
                    f"levels must rise, but level {level} takes {figure(higher)} after {figure(lower)}",
                    "Give each level's total, not the step to it, and write thousands without a comma: [0, 300, 1200].",
                )

    def level(self, who: Character) -> int | None:
        granted = super().level(who)
        table = self._table_of(who)
        return max(level_at(who.earned(), table), granted or 0) if table else granted

    def progress(self, who: Character) -> Progress | None:
        table = self._table_of(who)
        level = self.level(who) or 0
        if level >= len(table) or not Milestones.of(self).goes_by_xp(who):
            return None
        # This is below their own level's least XP if a milestone carried them past it.
        floor = table[level_at(who.earned(), table) - 1]
        return Progress(who.earned() - floor, table[level] - floor, self.xp_name)

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        if not Milestones.of(self).granted or any(XP in member.balances() for member in self.members):
            yield from self._level_tables()

    def _level_tables(self) -> Iterable[Table]:
        if self.levels:
            yield Table(Phrase("Levels"), (Phrase("Level"), self.xp_name), list(enumerate(self.levels, 1)))
