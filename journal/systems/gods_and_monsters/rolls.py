"""The die that each new level adds to survival or verve."""

from typing import Literal

from journal import Amount, Character, figure, verb
from journal.systems.gods_and_monsters.archetypes import Points, summed
from journal.systems.gods_and_monsters.vitals import SURVIVAL, VERVE, Vitals

Specialty = Literal["Tough Upbringing", "Stout Heart", "Stout Mind"]


class Rolls(Vitals):
    @verb("{roll: 7, who: Ana}", "{roll: 5, who: Ana, extra: 3, specialty: Tough Upbringing}")
    def roll(
        self, shown: Amount, who: Character, extra: Amount | None = None, specialty: Specialty | None = None
    ) -> None:
        """What the d10 showed for a new level, oldest first. Plus its modifier, it raises verve on even levels, and
        survival on odd ones. An NPC's always raises survival, and is a d6 for all but warriors. `extra` is what a
        `specialty` adds: Tough Upbringing to survival on any roll, Stout Heart on a survival roll, Stout Mind on a
        verve roll."""
        body = self.tracked(who)
        if (extra is None) != (specialty is None):
            self.reject("extra and specialty go together", "Write both, as in extra: 3, specialty: Tough Upbringing.")
        level, account = figure(body.rolled_to + 1), body.next_roll_raises
        if not self.rolls_owed(who):
            self.refuse(
                f"{who.name} is level {figure(self.level(who))}, and is owed no roll until level {level}",
                "Put the roll after the event that brings the level. Pending XP brings none until the adventure ends.",
                shortfall=True,
            )
        if not 1 <= shown <= body.die:
            self.refuse(
                f"{who.name} rolls a d{body.die}, which cannot show {figure(shown)}",
                "Write what the die showed: the modifier is added for you.",
            )
        extra_raises = VERVE if specialty == "Stout Mind" else SURVIVAL
        if specialty in ("Stout Heart", "Stout Mind") and extra_raises != account:
            self.refuse(
                f"{specialty} applies only to a {extra_raises} roll, and {who.name}'s for level {level} is {account}",
                "Even levels raise verve, and odd levels survival. An NPC's always raise survival.",
                shortfall=True,
            )
        self.describe(f"Rolled {figure(shown)} for a new level")
        body.rolled_to += 1
        modifier = body.modifier(account)
        terms = f"Level {level}: {figure(shown)} on the d{body.die} {modifier.term()}"
        self._raise(who, account, summed(terms, shown + modifier.amount))
        if extra is not None:
            working = f"Level {level}: {figure(extra)} for {specialty}"
            self._raise(who, SURVIVAL if who.npc else extra_raises, Points(extra, (working,)))

    def _raise(self, who: Character, account: str, points: Points) -> None:
        most = self.bodies[who].most
        before = most[account]
        most[account] += points.amount
        maximum = f"Maximum {account}: {figure(before)} + {figure(points.amount)} = {figure(most[account])}"
        self.post(who, account, points.amount, *points.working, maximum)
