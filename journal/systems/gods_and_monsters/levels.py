"""Levels, and the mojo that comes with them."""

from collections.abc import Iterable
from math import isqrt

from journal import XP, Amount, Character, Count, Facts, Panel, Progress, System, Table, figure, opening


def least_xp(level: int) -> int:
    return 500 * level * (level - 1)


def level_at(xp: int) -> int:
    return (1 + isqrt(1 + 4 * (max(xp, 0) // 500))) // 2


class Levels(System):
    def __init__(self) -> None:
        super().__init__()
        self.tracks_mojo: set[Character] = set()

    @opening
    def start_level(
        self, who: Character, xp: Amount | None = None, level: Count | None = None, mojo: Amount | None = None
    ) -> None:
        """Give `level` instead of `xp` for that level's least XP. With `mojo`, their mojo is tracked."""
        if level and xp is None and level > 1:
            working = f"level {level}: 500 × {level} × {level - 1} = {figure(least_xp(level))}"
            self.post(who, XP, least_xp(level), working)
        elif level and xp is not None and level != level_at(xp):
            self.reject(
                f"{figure(xp)} XP is level {level_at(xp)}, not {level}",
                f"Level {level} starts at {figure(least_xp(level))} XP. Give xp alone: the level follows from it.",
            )
        if mojo is not None:
            self.tracks_mojo.add(who)
            self.post(who, "mojo", mojo, f"{figure(mojo)} mojo on joining")

    def level(self, who: Character) -> int:
        return level_at(who.earned())

    def progress(self, who: Character) -> Progress:
        level = self.level(who)
        return Progress(max(who.earned() - least_xp(level), 0), least_xp(level + 1) - least_xp(level), self.xp_name)

    def on_level(self, who: Character, before: int, now: int) -> None:
        super().on_level(who, before, now)
        if who not in self.tracks_mojo:
            return
        low, high = min(before, now) + 1, max(before, now)
        mojo = (high - low + 1) * (20 + low + high) // 2
        working = f"10 + level {high}" if low == high else f"10 + the level, for each of levels {low} to {high}"
        if now > before:
            self.post(who, "mojo", mojo, f"{working} = {figure(mojo)}", reason=f"Reached level {now}")
        else:
            self.post(who, "mojo", -mojo, f"{working} = {figure(mojo)}, taken back", reason=f"Back to level {now}")

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`mojo`, where `start` gives it."""
        return super().sheet(who)

    def panels(self, who: Character) -> Iterable[Panel]:
        yield from super().panels(who)
        if who in self.tracks_mojo:
            yield Facts("", [("Mojo", who.balance("mojo"))])

    def level_table(self) -> Table:
        top = min(max([8, *(self.level(member) + 2 for member in self.members)]), 30)
        rows = [(level, least_xp(level)) for level in range(2, top + 1)]
        return Table("Levels", ("Level", self.xp_name), rows, "Level L takes 500 × L × (L − 1).")
