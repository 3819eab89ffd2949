"""Lets characters buy advancements."""

import re
from typing import Literal

from journal import XP, Amount, Character, Part, Term, figure, fold, listed, verb
from journal.systems.cypher.abilities import Abilities
from journal.systems.cypher.hero import (
    COST,
    OPTIONS,
    POOL_POINTS,
    RECOVERY_BONUS,
    STATS,
    STEPS_A_TIER,
    Hero,
    Kind,
    Purchase,
    Skill,
    Stat,
    least_tier,
)
from journal.systems.cypher.heroes import hero_of
from journal.systems.cypher.milestones import OWED
from journal.systems.cypher.resource_points import ResourcePoints
from journal.systems.cypher.xp_split import ADVANCEMENT, XpSplit

Payment = Literal["xp", "milestone", "free"]

_FIGHTING = re.compile(r"\b(attack|defen[sc]e)", re.IGNORECASE)
# These are the details that each kind takes. One that it needs has an example.
_DETAILS: dict[Kind, dict[str, str]] = {
    "capabilities": dict.fromkeys(STATS, ""),
    "edge": {"stat": "might"},
    "skill": {"name": "climbing", "combat": ""},
    "focus": {"name": "the ability's name"},
    "genre": {"name": "the ability's name"},
}


def _raised(label: str, before: int, by: int) -> str:
    return f"{label} {figure(before)} + {figure(by)} = {figure(before + by)}"


class Advancement(Part):
    @verb(
        "{advance: capabilities, who: Ana, might: 3, speed: 1}",
        "{advance: edge, who: Ana, stat: might}",
        "{advance: effort, who: Ana, free: true}",
        "{advance: skill, who: Ana, name: swords, combat: true}",
        "{advance: recovery, who: Ana}",
        "{advance: focus, who: Ana, name: Stone Bash}",
    )
    def advance(
        self,
        kind: Kind,
        who: Character,
        free: bool = False,
        might: Amount = 0,
        speed: Amount = 0,
        intellect: Amount = 0,
        stat: Stat | None = None,
        name: str = "",
        combat: bool = False,
    ) -> None:
        """An advancement, for 4 XP, or for none if a `milestone` is owed or with `free: true`. Each is bought once a
        tier, and the fourth brings the next tier. `capabilities` takes `might`, `speed` and `intellect`, summing to 4;
        `edge` a `stat`; `skill` a `name`, and `combat: true` for attack, defense or an attack ability. One a tier may
        be a special option: `recovery`, `armor`, `weapons`, or `focus` or `genre` with the ability's `name`."""
        system = self.system
        hero = hero_of(self, who)
        system.describe(f"Advancement: {OPTIONS[kind].label}")
        self._check_details(kind)
        if obstacle := hero.obstacle_to(kind):
            system.refuse(obstacle.message, obstacle.hint, shortfall=True)
        payment = self._payment(who, free)
        if payment == "xp":
            XpSplit.of(system).require(who, ADVANCEMENT, COST)
        if kind == "capabilities":
            effect = self._raise_pools(hero, {"might": might, "speed": speed, "intellect": intellect})
        elif kind == "skill":
            effect = self._train(hero, name, combat)
        elif kind in ("focus", "genre"):
            effect = Abilities.of(system).learn(hero, name, genre=kind == "genre")
        else:
            effect = self._give_benefit(hero, kind, stat)
        self._complete(who, Purchase(hero.tier, kind, effect, system.event.place), payment)

    def _payment(self, who: Character, free: bool) -> Payment:
        """Returns what pays for an advancement. One that is owed comes first, unless the GM wrote `free: false`."""
        insists_on_xp = not free and "free" in self.system.event.details
        if who.balance(OWED) > 0 and not insists_on_xp:
            return "milestone"
        return "free" if free else "xp"

    def _check_details(self, kind: Kind) -> None:
        """Rejects a detail that this kind of advancement does not take, or the lack of one that it needs."""
        takes = _DETAILS.get(kind, {})
        given = self.system.event.details
        if unwanted := [f"“{key}”" for key in given if key != "free" and key not in takes]:
            hint = f"It takes {listed(takes)}." if takes else "Remove that, or choose another advancement."
            self.system.reject(f"“advance: {kind}” has no {listed(unwanted)}", hint)
        for key, example in takes.items():
            if example and key not in given:
                self.system.reject(f"“advance: {kind}” needs “{key}”", f"Add it, as in {key}: {example}.")

    def _give_benefit(self, hero: Hero, kind: Kind, stat: Stat | None) -> str:
        """Applies an advancement whose benefit is fixed, and returns its effect in words."""
        if kind == "edge" and stat:
            effect = _raised(f"{stat.capitalize()} Edge", hero.edges[stat], 1)
            hero.edges[stat] += 1
        elif kind == "effort":
            effect = _raised("Effort", hero.effort, 1)
            hero.effort += 1
        elif kind == "recovery":
            effect = _raised("recovery bonus", hero.recovery, RECOVERY_BONUS)
            hero.recovery += RECOVERY_BONUS
        else:
            effect = OPTIONS[kind].benefit
            if hero.ever_bought(kind):
                self.system.warn(f"{hero.name} already has {effect}, so this adds nothing", "Choose another option.")
        return effect

    def _raise_pools(self, hero: Hero, points: dict[Stat, int]) -> str:
        """Adds points to the Pools, and returns the effect in words."""
        total = sum(points.values())
        if total != POOL_POINTS:
            self.system.refuse(
                f"Increasing Capabilities adds {POOL_POINTS} points to the Pools, and this adds {figure(total)}",
                f"Share exactly {POOL_POINTS} among might, speed and intellect, as in might: 3, speed: 1.",
            )
        effects = [_raised(stat.capitalize(), hero.pools[stat], added) for stat, added in points.items() if added]
        for stat, added in points.items():
            hero.pools[stat] += added
        return "; ".join(effects) or "no Pool raised"

    def _train(self, hero: Hero, name: str, combat: bool) -> str:
        """Moves a skill one step, and returns the effect in words."""
        skill = hero.skills.get(fold(name)) or Skill(name)
        combat = combat or skill.combat
        before = skill.training
        after = skill.next_step
        needed = least_tier(after, combat)
        may_be_combat = "combat" not in self.system.event.details and _FIGHTING.search(name)
        if before == after:
            self.system.refuse(
                f"{hero.name} is already {before} in {skill.name}", "That is the last step. Name another skill."
            )
        elif hero.tier < needed:
            self.system.refuse(
                f"becoming {after} in {skill.name} takes tier {needed}, and {hero.name} is tier {hero.tier}",
                f"An attack or defense skill can be trained from tier {least_tier('trained', True)} and specialized "
                f"from tier {least_tier('specialized', True)}. Any other can be trained at once, and specialized "
                f"from tier {least_tier('specialized', False)}.",
                shortfall=True,
            )
        elif may_be_combat and hero.tier < least_tier(after, combat=True):
            self.system.warn(
                f"“{name}” sounds like a combat skill, which would take tier {least_tier(after, True)}",
                "Add combat: true if it is for attack or defense, or else combat: false.",
            )
        hero.skills[fold(name)] = Skill(skill.name, after, combat)
        return f"{skill.name}: from {before} to {after}"

    def _complete(self, who: Character, purchase: Purchase, payment: Payment) -> None:
        """Pays for an advancement, gives its resource points, and moves to the next tier after the fourth."""
        system = self.system
        hero = hero_of(self, who)
        hero.purchases.append(purchase)
        bought = len(hero.this_tier)
        step = f"advancement {bought} of {STEPS_A_TIER} at tier {figure(hero.tier)}"
        if payment == "milestone":
            owed = Term(1, "{n} owed from a milestone, used for {step}", step=step)
            system.post(who, OWED, -owed, purchase.effect, spent=True)
        elif payment == "free":
            system.post(who, XP, 0, f"{step}, given by the GM for no {system.xp_name}", purchase.effect, spent=True)
        else:
            cost = Term(COST, "{n} {xp} for {step}", xp=system.xp_name, step=step)
            XpSplit.of(system).spend(who, ADVANCEMENT, cost, purchase.effect)
        ResourcePoints.of(system).grant(who, hero.tier)
        if bought == STEPS_A_TIER:
            hero.tier += 1
            system.review_level(who)
