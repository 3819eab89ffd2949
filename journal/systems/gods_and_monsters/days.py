"""Keeps a game day's foes and encounters, and the pool of experience that they make."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from journal import Character, Event, Term, Working, counted, figure, total
from journal.systems.gods_and_monsters.sums import count_of

XP_PER_LEVEL_ENGAGED = 10
XP_PER_LEVEL_OVER = 50
XP_PER_STRONG_LEVEL = 20


class Creatures(NamedTuple):
    """Describes those whom one event engaged or defeated."""

    name: str
    by_level: dict[int, int]  # This says how many there are of each level.
    levels: int  # This is the sum of all their levels.
    survival: int
    note_in_brackets: str

    def label(self) -> str:
        """Returns their name and levels, as in "orcs, 3 of level 1 and level 4"."""
        groups = []
        for level, count in self.by_level.items():
            groups.append(f"{figure(count)} of level {level}" if count > 1 else f"level {level}")
        return f"{self.name}, {' and '.join(groups)}"

    def xp_for_engaging(self) -> Working:
        return count_of(self.levels, "level", "levels") * XP_PER_LEVEL_ENGAGED

    def xp_for_strength(self, party_highest: int) -> list[Working]:
        """Returns a term for each of their levels that is above the party's highest."""
        terms = []
        for level, count in self.by_level.items():
            if level <= party_highest:
                continue
            levels: Working = Term(level, "level {n}")
            if count > 1:
                levels = Term(count) * levels
            terms.append((levels * XP_PER_STRONG_LEVEL).worded("{name}, {working}", name=self.name))
        return terms


@dataclass
class Day:
    label: str
    levels: dict[Character, int]  # These are as they were before the day's first mojo, defeat or engage.
    present: set[Character] = field(default_factory=set)
    defeated: list[Creatures] = field(default_factory=list)
    engaged: list[Creatures] = field(default_factory=list)
    sessions: set[int | None] = field(default_factory=set)  # These sessions added to the pool. A day can span several.
    first: Event | None = None  # The day's first defeat or engage is the source of its rows.
    rounding: Literal["down", "nearest", "up"] | None = None  # This is the rule in force when the day ended.

    def party(self) -> dict[Character, int]:
        """Returns the level of each one who took part, in the order of the roster."""
        return {member: level for member, level in self.levels.items() if member in self.present}

    def pool(self) -> Working:
        """Returns the XP for all that was defeated and engaged."""
        terms = self._xp_for_conflict() if self.defeated else []
        for met in self.engaged:
            terms.append(met.xp_for_engaging().worded("engaging {name}, {working}", name=met.name))
        return total(terms).with_result()

    def details(self) -> list[str]:
        """Returns the lines that say where the pool's numbers came from."""
        lines = []
        for foes in self.defeated:
            lines.append(f"Defeated {foes.label()}: {figure(foes.survival)} survival{foes.note_in_brackets}")
        lines += [f"Engaged {met.label()}{met.note_in_brackets}" for met in self.engaged]
        if self.defeated:
            party = self.party()
            each = ", ".join(f"{member.name} {level}" for member, level in party.items())
            foe_levels = counted(self._foe_levels(), "level")
            lines.append(f"The foes' {foe_levels} against the party's {sum(party.values())} ({each})")
        return lines

    def reason(self, adventure: str) -> str:
        """Returns the reason for the day's rows, as in "The Toll Tower, day 2: conflict"."""
        if self.defeated and self.engaged:
            what = "conflict and encounters"
        elif self.defeated:
            what = "conflict"
        else:
            what = "encounters"
        when = f"day {self.label}" if self.label.isdecimal() else self.label or "first day"
        if adventure:
            return f"{adventure}, {when}: {what}"
        return f"{when[:1].upper()}{when[1:]}: {what}"

    def _foe_levels(self) -> int:
        return sum(foes.levels for foes in self.defeated)

    def _xp_for_conflict(self) -> list[Working]:
        levels = self.party().values()
        terms: list[Working] = [Term(sum(foes.survival for foes in self.defeated), "{n} survival")]
        over = self._foe_levels() - sum(levels)
        if over > 0:
            terms.append(count_of(over, "level over the party", "levels over the party") * XP_PER_LEVEL_OVER)
        highest = max(levels, default=0)
        for foes in self.defeated:
            terms += foes.xp_for_strength(highest)
        return terms
