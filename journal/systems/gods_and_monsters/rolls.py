"""Records the die that each new level adds to survival or verve."""

from typing import Literal

from journal import Amount, Character, Part, Term, Working, figure, verb
from journal.systems.gods_and_monsters.body import SURVIVAL, VERVE, Body
from journal.systems.gods_and_monsters.levels import Levels
from journal.systems.gods_and_monsters.sums import at_least_zero
from journal.systems.gods_and_monsters.vitals import Vitals

Specialty = Literal["Tough Upbringing", "Stout Heart", "Stout Mind"]

_RAISED_BY = {"Tough Upbringing": SURVIVAL, "Stout Heart": SURVIVAL, "Stout Mind": VERVE}


class Rolls(Part):
    @verb("{roll: 7, who: Ana}", "{roll: 5, who: Ana, extra: 3, specialty: Tough Upbringing}")
    def roll(
        self, shown: Amount, who: Character, extra: Amount | None = None, specialty: Specialty | None = None
    ) -> None:
        """What the d10 showed for a new level, oldest first. Plus its modifier, it raises verve on even levels, and
        survival on odd ones. An NPC's always raises survival, and is a d6 for all but warriors. `extra` is what a
        `specialty` adds: Tough Upbringing to survival on any roll, Stout Heart on a survival roll, Stout Mind on a
        verve roll."""
        system = self.system
        body = Vitals.of(system).tracked_body(who)
        if (extra is None) != (specialty is None):
            system.reject("extra and specialty go together", "Write both, as in extra: 3, specialty: Tough Upbringing.")
        self._check_roll(who, body, shown, specialty)
        system.describe(f"Rolled {figure(shown)} for a new level")
        account = body.next_roll_raises
        body.rolled_to += 1
        die = Term(shown, "Level {level}: {n} on the d{sides}", level=body.rolled_to, sides=body.die)
        self._raise_maximum(who, body, account, at_least_zero(body.modifier(account).added_to(die)))
        if extra is not None and specialty:
            points = Term(extra, "Level {level}: {n} for {specialty}", level=body.rolled_to, specialty=specialty)
            self._raise_maximum(who, body, SURVIVAL if who.npc else _RAISED_BY[specialty], points)

    def _check_roll(self, who: Character, body: Body, shown: int, specialty: Specialty | None) -> None:
        """Refuses a roll that is not owed, that the die cannot show, or that the specialty does not apply to."""
        system = self.system
        level = figure(body.rolled_to + 1)
        if not Vitals.of(system).rolls_owed(who):
            reached = figure(Levels.of(system).level_of(who))
            system.refuse(
                f"{who.name} is level {reached}, and is owed no roll until level {level}",
                "Put the roll after the event that brings the level. Pending XP brings none until the adventure ends.",
                shortfall=True,
            )
        if not 1 <= shown <= body.die:
            system.refuse(
                f"{who.name} rolls a d{body.die}, which cannot show {figure(shown)}",
                "Write what the die showed: the modifier is added for you.",
            )
        account = body.next_roll_raises
        if specialty and specialty != "Tough Upbringing" and _RAISED_BY[specialty] != account:
            system.refuse(
                f"{specialty} applies only to a {_RAISED_BY[specialty]} roll, "
                f"and {who.name}'s for level {level} is {account}",
                "Even levels raise verve, and odd levels survival. An NPC's always raise survival.",
                shortfall=True,
            )

    def _raise_maximum(self, who: Character, body: Body, account: str, points: Working) -> None:
        """Adds points to an account and to its maximum."""
        maximum = Term(body.maximum[account], "Maximum {account}: {n}", account=account) + points.amount
        body.maximum[account] = int(maximum.amount)
        self.system.post(who, account, points, maximum.with_result())
