"""Handles healing, the specialties that restore verve, and a night's rest."""

from fractions import Fraction

from journal import Amount, Character, Part, Term, Working, counted, figure, fold, listed, suggest, verb
from journal.systems.gods_and_monsters.body import INJURIES, SURVIVAL, VERVE, Body
from journal.systems.gods_and_monsters.sums import count_of, rounded
from journal.systems.gods_and_monsters.vitals import Vitals

RESTORING = ("Animal Form", "Aquatic Animal Form", "Restoration")
_RESTORING_BY_FOLDED_NAME = {fold(name): name for name in RESTORING}


class Recovery(Part):
    @verb("{heal: 5, who: Ana}", "{heal: 2, who: Ana, injuries: true}")
    def heal(self, points: Amount, who: Character, injuries: bool = False) -> None:
        """Restores survival, up to its maximum, or with `injuries: true` removes injuries. It never restores verve."""
        body = Vitals.of(self.system).tracked_body(who)
        healing = Term(points, "{n} healed")
        if injuries:
            self.system.describe(f"Healed {counted(points, 'injury', 'injuries')}")
            self._heal_injuries(who, body, healing)
        else:
            self.system.describe(f"Healed {figure(points)} survival")
            self._heal_survival(who, body, healing)

    @verb("{restore: Animal Form, who: Cy}")
    def restore(self, specialty: str, who: Character) -> None:
        """All verve back, from Animal Form, Aquatic Animal Form or Restoration."""
        system = self.system
        body = Vitals.of(system).tracked_body(who)
        known = _RESTORING_BY_FOLDED_NAME.get(fold(specialty.replace("-", " ")))
        if not known:
            system.refuse(f"only {listed(RESTORING)} restore verve, not “{specialty}”", suggest(specialty, RESTORING))
        system.describe(f"Used {known or specialty}")
        if who.npc:
            system.remark(f"{who.name} is an NPC, and has no verve to restore.")
        elif who.balance(VERVE) < body.maximum[VERVE]:
            self._refill_verve(who, body)
        else:
            system.remark(f"{who.name}'s verve was full already.")

    def on_rest(self) -> None:
        for who, body in Vitals.of(self.system).bodies.items():
            if VERVE in body.maximum:
                if who.balance(VERVE) < body.maximum[VERVE]:
                    self._refill_verve(who, body)
            elif body.survival_lost_since_rest:
                self._rest_npc(who, body)
            body.survival_lost_since_rest = 0

    def _refill_verve(self, who: Character, body: Body) -> None:
        missing = Term(body.maximum[VERVE]) - who.balance(VERVE)
        self.system.post(who, VERVE, missing.reworded("All verve returns: {a} − {b} left = {n}"))

    def _rest_npc(self, who: Character, body: Body) -> None:
        """Gives an NPC back half of the survival that they lost since the last rest."""
        half = Term(Fraction(1, 2)).reworded("Half") * body.survival_lost_since_rest
        half = half.reworded("{a} of the {b} survival lost since the last rest")
        healing = rounded(half, self.system.round(half.amount))
        if healing.amount and who.balance(SURVIVAL) < body.maximum[SURVIVAL]:
            self._heal_survival(who, body, healing)

    def _heal_survival(self, who: Character, body: Body, healing: Working) -> None:
        maximum = body.maximum[SURVIVAL]
        missing = maximum - who.balance(SURVIVAL)
        if not missing:
            self.system.remark(f"{who.name}'s survival was full already.")
        if healing.amount > missing:
            healing = Term(missing, "{all}, but {n} reaches the maximum of {most}", all=healing, most=maximum)
        survival = who.balance(SURVIVAL) + int(healing.amount)
        self._post_healing(who, SURVIVAL, healing, _end_death_risk(body, survival, who.balance(INJURIES)))

    def _heal_injuries(self, who: Character, body: Body, healing: Working) -> None:
        injuries = who.balance(INJURIES)
        if not injuries:
            self.system.remark(f"{who.name} had no injuries.")
        if healing.amount > injuries:
            remaining = count_of(injuries, "injury", "injuries")
            healing = remaining.worded("{all}, but only {working} remained", all=healing)
        injuries -= int(healing.amount)
        self._post_healing(who, INJURIES, -healing, _end_death_risk(body, who.balance(SURVIVAL), injuries))

    def _post_healing(self, who: Character, account: str, change: Working, lines: list[str]) -> None:
        """Adds a row, unless it would neither change anything nor end a risk of death."""
        if change.amount or lines:
            self.system.post(who, account, change, *lines)


def _end_death_risk(body: Body, survival: int, injuries: int) -> list[str]:
    """Ends any risk of death if healing leaves few enough injuries, and then returns a line that says so."""
    if not body.death_risk or injuries > survival:
        return []
    body.death_risk = False
    left = counted(injuries, "injury", "injuries")
    return [f"{left} left, no more than {figure(survival)} survival: no longer at risk of death"]
