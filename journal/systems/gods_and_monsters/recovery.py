"""Healing, the specialties that restore verve, and a night's rest."""

from fractions import Fraction

from journal import Amount, Character, counted, figure, fold, listed, suggest, verb
from journal.systems.gods_and_monsters.vitals import INJURIES, SURVIVAL, VERVE, Vitals

RESTORING = ("Animal Form", "Aquatic Animal Form", "Restoration")


class Recovery(Vitals):
    @verb("{heal: 5, who: Ana}", "{heal: 2, who: Ana, injuries: true}")
    def heal(self, points: Amount, who: Character, injuries: bool = False) -> None:
        """Restores survival, up to its maximum, or with `injuries: true` removes injuries. It never restores verve."""
        self.tracked(who)
        self.describe(f"Healed {counted(points, 'injury', 'injuries') if injuries else f'{figure(points)} survival'}")
        self._mend(who, INJURIES if injuries else SURVIVAL, points, f"{figure(points)} healed")

    @verb("{restore: Animal Form, who: Cy}")
    def restore(self, specialty: str, who: Character) -> None:
        """All verve back, from Animal Form, Aquatic Animal Form or Restoration."""
        self.tracked(who)
        known = next((name for name in RESTORING if fold(name) == fold(specialty.replace("-", " "))), None)
        if not known:
            self.refuse(f"only {listed(RESTORING)} restore verve, not “{specialty}”", suggest(specialty, RESTORING))
        self.describe(f"Used {known or specialty}")
        if who.npc:
            self.post(who, SURVIVAL, 0, "An NPC has no verve to restore.")
        elif not self._refill_verve(who):
            self.post(who, VERVE, 0, "Verve was full already.")

    def on_rest(self) -> None:
        super().on_rest()
        for who, body in self.bodies.items():
            if VERVE in body.most:
                self._refill_verve(who)
            elif body.lost_since_rest:
                self._rest_npc(who, body.lost_since_rest)
            body.lost_since_rest = 0

    def _refill_verve(self, who: Character) -> bool:
        """Whether any was missing."""
        most, left = self.bodies[who].most[VERVE], who.balance(VERVE)
        if left < most:
            working = f"All verve returns: {figure(most)} − {figure(left)} left = {figure(most - left)}"
            self.post(who, VERVE, most - left, working)
        return left < most

    def _rest_npc(self, who: Character, lost: int) -> None:
        half = self.round(Fraction(lost, 2))
        if half and who.balance(SURVIVAL) < self.bodies[who].most[SURVIVAL]:
            working = f"Half of the {figure(lost)} survival lost since the last rest = {figure(half)}"
            self._mend(who, SURVIVAL, half, working + f" ({figure(Fraction(lost, 2))} rounded)" * (lost % 2))

    def _mend(self, who: Character, account: str, points: int, working: str) -> None:
        body = self.bodies[who]
        survival, injuries = who.balance(SURVIVAL), who.balance(INJURIES)
        if account == SURVIVAL:
            change = min(points, body.most[SURVIVAL] - survival)
            survival += change
            limit = f"{figure(change)} reaches the maximum of {figure(survival)}" if change else "survival was full"
        else:
            change = -min(points, injuries)
            limit = f"only {counted(injuries, 'injury', 'injuries')} remained" if change else "there were no injuries"
            injuries += change
        lines = [f"{working}, but {limit}" if abs(change) < points else working]
        if body.death_risk and injuries <= survival:
            body.death_risk = False
            left = counted(injuries, "injury", "injuries")
            lines.append(f"{left} left, no more than {figure(survival)} survival: no longer at risk of death")
        self.post(who, account, change, *lines)
