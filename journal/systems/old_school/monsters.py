"""Works out what a monster is worth, by its Hit Dice."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from journal import Panel, Part, System, Table, counted, figure, fold


class Band(NamedTuple):
    label: str
    least: tuple[int, bool]  # These are the lowest Hit Dice in the band, and whether they have a plus.
    base: int
    each_star: int


BANDS = (
    Band("under 1", (0, False), 5, 1),
    Band("1", (1, False), 10, 3),
    Band("1+", (1, True), 15, 4),
    Band("2", (2, False), 20, 5),
    Band("2+", (2, True), 25, 10),
    Band("3", (3, False), 35, 15),
    Band("3+", (3, True), 50, 25),
    Band("4", (4, False), 75, 50),
    Band("4+", (4, True), 125, 75),
    Band("5", (5, False), 175, 125),
    Band("5+", (5, True), 225, 175),
    Band("6", (6, False), 275, 225),
    Band("6+", (6, True), 350, 300),
    Band("7 to 7+", (7, False), 450, 400),
    Band("8 to 8+", (8, False), 650, 550),
    Band("9 to 10+", (9, False), 900, 700),
    Band("11 to 12+", (11, False), 1100, 800),
    Band("13 to 16+", (13, False), 1350, 950),
    Band("17 to 20+", (17, False), 2000, 1150),
    Band("21 to 21+", (21, False), 2500, 2000),
)
_LEAST_OF_EACH_BAND = [band.least for band in BANDS]
LAST_DIE = 21
XP_PER_DIE_MORE = 250

_UNDER_ONE = r"<1|1[/⁄][2-8]|0?\.\d+|[1-4]hp"  # This fits <1, 1/2, 0.5 or 1hp.
_MODIFIER = r"(?P<plus>\+(?:[1-9]\d*)?)|(?P<minus>[-−–][1-9])|\+0"  # This fits +, +3, -1 or +0.
_HIT_DICE = re.compile(rf"(?:{_UNDER_ONE}|(?P<dice>\d{{1,12}})(?:{_MODIFIER})?)(?P<stars>\**)")


class HitDice(NamedTuple):
    typed: str
    dice: int
    plus: bool
    stars: int

    @property
    def band(self) -> Band:
        """Returns the row of the table that prices this monster. Each Hit Die above the table has a row of its own."""
        band = BANDS[bisect_right(_LEAST_OF_EACH_BAND, (self.dice, self.plus)) - 1]
        if self.dice <= LAST_DIE:
            return band
        extra = (self.dice - LAST_DIE) * XP_PER_DIE_MORE
        return Band(f"{self.dice} to {self.dice}+", (self.dice, False), band.base + extra, band.each_star + extra)

    def worth(self) -> tuple[int, str]:
        """Returns one monster's XP, and how it comes about."""
        band = self.band
        why = f"HD {self.typed}"
        if self.stars:
            abilities = counted(self.stars, "special ability", "special abilities")
            why += f": {figure(band.base)} + {abilities} × {figure(band.each_star)}"
        return band.base + self.stars * band.each_star, why


class MonsterTable(Part):
    """Shows players the rows of the table that have priced a monster of theirs."""

    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.used: set[Band] = set()

    def explain(self) -> Iterable[str | Panel]:
        bands = sorted(self.used, key=lambda band: band.least)
        if bands:
            head = ("Hit Dice", self.system.xp_name, "For each special ability")
            rows = [(band.label, band.base, band.each_star) for band in bands]
            yield Table("Monsters", head, rows, "Only the Hit Dice of monsters defeated so far are listed.")


def read_hit_dice(text: str) -> HitDice:
    """Reads Hit Dice as a monster's entry gives them."""
    typed = text.replace(" ", "")
    match = _HIT_DICE.fullmatch(fold(typed))
    if not match:
        raise ValueError(
            "Write them as in the monster's entry, with a * for each special ability: 2, 6+3*, 1-1 or 1/2."
        )
    dice = int(match["dice"] or 0)
    if match["minus"]:  # Just as 1-1 is under 1, so 3-1 is under 3.
        return HitDice(typed, max(dice - 1, 0), True, len(match["stars"]))
    return HitDice(typed, dice, bool(match["plus"]), len(match["stars"]))
