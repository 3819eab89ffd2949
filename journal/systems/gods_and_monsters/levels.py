"""Works out levels from the XP earned."""

from math import isqrt

from journal import XP, Amount, Character, Count, Part, Progress, Table, Term, figure, opening

_XP_STEP = 500
_FEWEST_LEVELS_SHOWN = 8
_MOST_LEVELS_SHOWN = 30


def least_xp(level: int) -> int:
    """Returns the XP at which a level starts."""
    return _XP_STEP * level * (level - 1)


def level_at(xp: int) -> int:
    """Returns the level that this much XP reaches, by solving `least_xp` for the level."""
    if xp < 0:
        return 1
    return (1 + isqrt(1 + 4 * (xp // _XP_STEP))) // 2


class Levels(Part):
    @opening
    def start_level(self, who: Character, xp: Amount | None = None, level: Count | None = None) -> None:
        """Give `level` instead of `xp` for that level's least XP."""
        if not level:
            return
        if xp is None and level > 1:
            least = Term(_XP_STEP) * level * (level - 1)
            self.system.post(who, XP, least.with_result().worded("level {level}: {working}", level=level))
        elif xp is not None and level != level_at(xp):
            self.system.reject(
                f"{figure(xp)} XP is level {level_at(xp)}, not {level}",
                f"Level {level} starts at {figure(least_xp(level))} XP. Give xp alone: the level follows from it.",
            )

    def level(self, who: Character) -> int:
        return level_at(who.earned())

    def level_of(self, who: Character) -> int:
        """Returns a character's level. It asks the system, since a GM's own class may have other levels."""
        return self.system.level(who) or 0

    def progress(self, who: Character) -> Progress:
        level = self.level_of(who)
        floor = least_xp(level)
        return Progress(who.earned() - floor, least_xp(level + 1) - floor, self.system.xp_name)

    def table(self) -> Table:
        """Returns the table of levels, to a little beyond the party's highest."""
        highest = max((self.level_of(member) for member in self.system.members), default=0)
        top = min(max(highest + 2, _FEWEST_LEVELS_SHOWN), _MOST_LEVELS_SHOWN)
        rows = [(level, least_xp(level)) for level in range(2, top + 1)]
        return Table("Levels", ("Level", self.system.xp_name), rows, "Level L takes 500 × L × (L − 1).")
