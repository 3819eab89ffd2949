"""Defines classes, their levels, and the prime requisite."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Annotated

from journal import Amount, Between, Character, Count, Facts, Panel, Part, System, Table, fold, opening, suggest
from journal.systems.shared import LevelTable

CLASSES = {
    "cleric": (0, 1500, 3000, 6000, 12000, 25000, 50000, *range(100000, 700001, 100000)),
    "dwarf": (0, 2200, 4400, 8800, 17000, 35000, 70000, 140000, 270000, 400000, 530000, 660000),
    "elf": (0, 4000, 8000, 16000, 32000, 64000, 120000, 250000, 400000, 600000),
    "fighter": (0, 2000, 4000, 8000, 16000, 32000, 64000, *range(120000, 840001, 120000)),
    "halfling": (0, 2000, 4000, 8000, 16000, 32000, 64000, 120000),
    "magic-user": (0, 2500, 5000, 10000, 20000, 40000, 80000, *range(150000, 1050001, 150000)),
    "thief": (0, 1200, 2400, 4800, 9600, 20000, 40000, 80000, *range(160000, 760001, 120000)),
}
PERCENT_FROM_PRIME = {16: 10, 13: 5, 9: 0, 6: -10, 3: -20}  # Each key is the least score for that bonus.

_BY_LETTERS = {name.replace("-", ""): name for name in CLASSES}


class Classes(Part):
    """Keeps each member's class, and its table of levels."""

    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.names: dict[Character, str] = {}
        self.tables: dict[Character, Sequence[int]] = {}
        self.levels_left: dict[Character, set[int]] = {}  # These are the levels that each had before their present one.

    def on_level(self, who: Character, before: int, now: int) -> None:
        self.levels_left.setdefault(who, set()).add(before)

    def panels(self, who: Character) -> Iterable[Panel]:
        if name := self.names.get(who):
            yield Facts("", [("Class", name[0].upper() + name[1:])])


class ClassLevels(LevelTable, parts=[Classes]):
    """Makes a system's levels go by each member's class."""

    @opening
    def start_level(
        self,
        who: Character,
        xp: Amount | None = None,
        level: Count | None = None,
        class_: str = "",
        levels: tuple[Amount, ...] = (),
    ) -> None:
        """`class` is cleric, dwarf, elf, fighter, halfling, magic-user or thief. Any other needs `levels`, the least XP
        of each level from 0. Give `level` instead of `xp` for that level's least XP."""
        letters = "".join(letter for letter in fold(class_) if letter.isalpha())
        name = _BY_LETTERS.get(letters, class_)
        if name and name not in CLASSES and not levels:
            hint = f"{suggest(name, CLASSES)} For another class, add its table: levels: [0, 2000, 4000]."
            self.reject(f"there is no table of levels for the class “{name}”", hint)
        self._check_table(levels)
        classes = Classes.of(self)
        classes.names[who] = name
        classes.tables[who] = levels or CLASSES.get(name, ())
        super().start_level(who, xp, level)

    @opening
    def start_prime(self, who: Character, prime: Annotated[int, Between(3, 18)] | None = None) -> None:
        """Their prime requisite, as a bonus: −20% at 3 to 5, −10% at 6 to 8, +5% at 13 to 15, +10% at 16 to 18."""
        if prime is None:
            return
        change = next(change for least, change in PERCENT_FROM_PRIME.items() if prime >= least)
        if change:
            self._add_bonus(who, Fraction(change, 100), f"for a prime requisite of {prime}")

    def _table_of(self, who: Character) -> Sequence[int]:
        return Classes.of(self).tables.get(who) or super()._table_of(who)

    def _level_tables(self) -> Iterable[Table]:
        """Yields a table for each class in play, with the levels that its members have had or will have next."""
        yield from super()._level_tables()
        classes = Classes.of(self)
        used: dict[tuple[str, Sequence[int]], set[int]] = {}
        for who, table in classes.tables.items():
            if table:
                had = {self.level(who) or 1, *classes.levels_left.get(who, ())}
                levels = used.setdefault((classes.names[who] or who.name, table), set())
                levels.update(range(min(had), min(max(had) + 1, len(table)) + 1))
        for (name, table), levels in used.items():
            rows = [(level, xp) for level, xp in enumerate(table, 1) if level in levels]
            caption = "Only the levels reached so far, and the next, are listed."
            yield Table(f"Levels: {name}", ("Level", self.xp_name), rows, caption)
