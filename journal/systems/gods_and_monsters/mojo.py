"""Tracks mojo, which comes with each level and earns experience when it is used."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from journal import Amount, Character, Count, Part, System, Term, Working, figure, opening, verb
from journal.systems.gods_and_monsters.conflict import Conflict

MOJO = "mojo"
XP_PER_MOJO = 50
_MOJO_PER_LEVEL = 10  # A new level brings this much, plus the level.


class Mojo(Part):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.tracked: set[Character] = set()

    def accounts(self) -> Mapping[str, str]:
        return {MOJO: "mojo"}

    @opening
    def start_mojo(self, who: Character, mojo: Amount | None = None) -> None:
        """With `mojo`, their mojo is tracked."""
        if mojo is not None:
            self.tracked.add(who)
        if mojo:
            self.system.post(who, MOJO, Term(mojo, "{n} mojo on joining"))

    @verb("{mojo: 3, who: Ana, note: to hit the ogre}")
    def mojo(self, points: Count, who: Character, archetypal: bool = True) -> None:
        """50 XP a point, at once, for mojo used on an archetypal roll. Where mojo is tracked, it is spent."""
        system = self.system
        system.describe(f"Used {figure(points)} mojo")
        Conflict.of(system).note_mojo()
        if who in self.tracked:
            system.charge(who, MOJO, Term(points, "{n} mojo used"))
        if archetypal:
            system.gain([who], _xp_for_mojo(points))
        else:
            system.nothing([who], "Mojo earns nothing on a roll that is not archetypal.")

    def on_level(self, who: Character, before: int, now: int) -> None:
        if who not in self.tracked:
            return
        if now > before:
            self.system.post(who, MOJO, _mojo_for_levels(before + 1, now), reason=f"Reached level {now}")
        else:
            lost = _mojo_for_levels(now + 1, before).worded("{working}, taken back")
            self.system.post(who, MOJO, -lost, reason=f"Back to level {now}")

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`mojo`, where `start` gives it."""
        # A sheet has the balance of every account with a row, and someone who starts with no mojo has no row yet.
        has_no_row = who in self.tracked and MOJO not in who.balances()
        return {MOJO: 0} if has_no_row else {}

    def explain(self) -> Iterable[str]:
        xp = self.system.xp_name
        yield f"Mojo used on an archetypal roll earns {XP_PER_MOJO} {xp} a point, at once, with any new level."


@lru_cache(maxsize=64)
def _xp_for_mojo(points: int) -> Working:
    """Returns the XP for mojo. It is remembered, since logs repeat the same few amounts."""
    return Term(points, "{n} mojo") * XP_PER_MOJO


def _mojo_for_levels(first: int, last: int) -> Working:
    """Returns the mojo that these levels and those between them bring."""
    if first == last:
        return (Term(_MOJO_PER_LEVEL) + Term(last, "level {n}")).with_result()
    mojo = sum(_MOJO_PER_LEVEL + level for level in range(first, last + 1))
    words = "{base} + the level, for each of levels {first} to {last} = {n}"
    return Term(mojo, words, base=_MOJO_PER_LEVEL, first=first, last=last)
