"""Damage, which runs from verve through survival into injuries, and the risk of death that follows."""

from collections.abc import Iterable, Sequence

from journal import Amount, Character, Panel, Table, counted, figure, listed, verb
from journal.systems.gods_and_monsters.archetypes import ARCHETYPES, Cause
from journal.systems.gods_and_monsters.vitals import INJURIES, SURVIVAL, VERVE, Body, Vitals


class Damage(Vitals):
    @verb("{damage: 6, who: Ana, cause: combat}", "{damage: 4, who: Ana, cause: fortitude, verve: 2}")
    def damage(
        self,
        points: Amount,
        who: Character,
        cause: list[Cause] | None = None,
        verve: Amount | None = None,
        injuries: bool = False,
    ) -> None:
        """Archetypal damage comes off verve first, up to `verve` if you give that. The rest, and any other damage,
        comes off survival, and what survival cannot cover is injuries.
        `cause` is `archetypal`, `combat` (archetypal for warriors), `psychic` (for monks), or the
        ability or reaction that was rolled. With `injuries: true` it all becomes injuries."""
        body = self.tracked(who)
        if verve and injuries:
            self.reject("damage that goes straight to injuries takes no verve", "Remove verve, or injuries.")
        archetypal, verdict = _judge(body, cause or ())
        if verve is not None and who.npc:
            self.refuse(f"{who.name} is an NPC, and only player characters have verve", "Remove verve.")
        elif verve is not None and not archetypal:
            own = [own for archetype in body.archetypes for own in archetype.causes]
            self.refuse(
                f"verve takes only archetypal damage, and this is not archetypal for {who.name}",
                f"For {body.calling}, that is damage whose cause is {listed([*own, 'archetypal'], 'or')}.",
            )
            archetypal, verdict = True, "archetypal by the GM's ruling"
        self.describe(f"Took {figure(points)} damage")
        working = f"{figure(points)} damage" + f" ({verdict})" * (not who.npc)
        if injuries:
            working += ", straight to injuries"
        elif verve is not None:
            working += f", at most {figure(verve)} of it from verve"
        first = INJURIES if injuries else VERVE if archetypal else SURVIVAL
        self.suffer(who, points, working, first, archetypal=archetypal, verve_limit=verve)

    def suffer(
        self, who: Character, points: int, working: str, first: str, *, archetypal: bool, verve_limit: int | None = None
    ) -> None:
        """Takes the points from the account `first`, and what it cannot bear from those after it."""
        body = self.bodies[who]
        verve = min(points, who.balance(VERVE), points if verve_limit is None else verve_limit) if first == VERVE else 0
        survival = min(points - verve, who.balance(SURVIVAL)) if first != INJURIES else 0
        injuries = points - verve - survival
        parts = [
            (verve, f"{figure(verve)} from verve"),
            (survival, f"{figure(survival)} from survival"),
            (injuries, counted(injuries, "injury", "injuries")),
        ]
        if points:
            working += ": " + " + ".join(words for amount, words in parts if amount)
        if verve:
            self.post(who, VERVE, -verve, working)
        if survival or not points:
            self.post(who, SURVIVAL, -survival, working)
            body.lost_since_rest += survival
        if injuries:
            self._injure(who, injuries, working, verve_counts=archetypal and not who.npc)

    def _injure(self, who: Character, points: int, working: str, verve_counts: bool) -> None:
        total = who.balance(INJURIES) + points
        against = (SURVIVAL, VERVE) if verve_counts else (SURVIVAL,)
        exceeds = total > sum(who.balance(account) for account in against)
        self.bodies[who].death_risk |= exceeds
        held = " + ".join(f"{figure(who.balance(account))} {account}" for account in against)
        verdict = f"more than {held}: at risk of death" if exceeds else f"no more than {held}"
        self.post(who, INJURIES, points, working, f"{counted(total, 'injury', 'injuries')} in all, {verdict}")

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        if any(body.most for body in self.bodies.values()):
            yield (
                "Each new level brings a d10: to verve on even levels, with your archetype's ability, and to survival "
                "on odd ones, with endurance. Damage that you take while being your archetype comes from verve "
                "first, as do spells, spirits and psychic powers. What verve does not take comes from survival, and "
                "the rest becomes injuries. You risk death when new injuries leave you with more of them than survival "
                "(plus verve, for archetypal damage). All verve returns each game day."
            )
            rows = [(archetype.name.capitalize(), ", ".join(archetype.causes)) for archetype in ARCHETYPES]
            yield Table("Archetypal damage", ("Archetype", "Causes"), rows, "So is any harm from an archetypal action.")


def _judge(body: Body, causes: Sequence[Cause]) -> tuple[bool, str]:
    """Whether damage is archetypal for them, and the words that say why."""
    for archetype in body.archetypes:
        for cause in causes:
            if cause in archetype.causes:
                return True, f"{cause}, archetypal for a {archetype.name}"
    if "archetypal" in causes:
        return True, "archetypal"
    return False, f"{listed(causes)}, not archetypal for {body.calling}" if causes else "not archetypal"
