"""Buying advancements, and the resource points that come with them."""

import re
from collections.abc import Iterable
from typing import Literal

from journal import XP, Amount, Character, Count, Facts, Panel, counted, figure, fold, listed, opening, setting, verb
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
from journal.systems.cypher.purses import ADVANCEMENT, Purses

RESOURCES = "resource-points"
_FIGHTING = re.compile(r"\b(attack|defen[sc]e)", re.IGNORECASE)
_DETAILS: dict[Kind, dict[str, str]] = {  # those that each kind takes, with an example of any that it needs
    "capabilities": dict.fromkeys(STATS, ""),
    "edge": {"stat": "might"},
    "skill": {"name": "climbing", "combat": ""},
    "focus": {"name": "the ability's name"},
    "genre": {"name": "the ability's name"},
}


def _raised(label: str, before: int, by: int) -> str:
    return f"{label} {figure(before)} + {figure(by)} = {figure(before + by)}"


class Advancement(Abilities, Purses):
    resource_points: Literal[1, "by-tier"] = setting(
        1, "The resource points that an advancement brings. `by-tier` is 1 at tiers 1 and 2, 2 at 3 and 4, then 3."
    )

    @opening
    def start_resources(self, who: Character, resource_points: Amount = 0) -> None:
        """The resource points that they have not spent."""
        if resource_points:
            self.post(who, RESOURCES, resource_points, f"{figure(resource_points)} on joining")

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
        """An advancement, for 4 XP, or for none with `free: true` (milestone play). Each is bought once a tier, and
        the fourth brings the next tier. `capabilities` takes `might`, `speed` and `intellect`, summing to 4; `edge` a
        `stat`; `skill` a `name`, and `combat: true` for attack, defense or an attack ability. One a tier may be a
        special option: `recovery`, `armor`, `weapons`, or `focus` or `genre` with the ability's `name`."""
        hero = self.heroes[who]
        self.describe(f"Advancement: {OPTIONS[kind].label}")
        self._check_details(kind)
        if obstacle := hero.obstacle_to(kind):
            self.refuse(obstacle.message, obstacle.hint, shortfall=True)
        if not free:
            self.require_xp(who, ADVANCEMENT, COST)
        match kind:
            case "capabilities":
                effect = self._raise_pools(hero, dict(zip(STATS, (might, speed, intellect), strict=True)))
            case "edge" if stat:
                effect = _raised(f"{stat.capitalize()} Edge", hero.edges[stat], 1)
                hero.edges[stat] += 1
            case "effort":
                effect = _raised("Effort", hero.effort, 1)
                hero.effort += 1
            case "skill":
                effect = self._train(hero, name, combat)
            case "recovery":
                effect = _raised("recovery bonus", hero.recovery, RECOVERY_BONUS)
                hero.recovery += RECOVERY_BONUS
            case "focus" | "genre":
                effect = self.vet_ability(hero, name, kind == "genre")
                hero.abilities[fold(effect)] = effect
            case _:
                effect = OPTIONS[kind].benefit
                if hero.ever_bought(kind):
                    self.warn(f"{who.name} already has {effect}, so this adds nothing", "Choose another option.")
        self._record(who, Purchase(hero.tier, kind, effect, self.event.place), free)

    def _check_details(self, kind: Kind) -> None:
        takes, given = _DETAILS.get(kind, {}), self.event.details
        if strays := [key for key in given if key != "free" and key not in takes]:
            hint = f"It takes {listed(takes)}." if takes else "Remove that, or choose another advancement."
            self.reject(f"“advance: {kind}” has no {listed(f'“{key}”' for key in strays)}", hint)
        for key, example in takes.items():
            if example and key not in given:
                self.reject(f"“advance: {kind}” needs “{key}”", f"Add it, as in {key}: {example}.")

    def _raise_pools(self, hero: Hero, points: dict[Stat, int]) -> str:
        if (total := sum(points.values())) != POOL_POINTS:
            self.refuse(
                f"Increasing Capabilities adds {POOL_POINTS} points to the Pools, and this adds {figure(total)}",
                f"Share exactly {POOL_POINTS} among might, speed and intellect, as in might: 3, speed: 1.",
            )
        effects = [_raised(stat.capitalize(), hero.pools[stat], added) for stat, added in points.items() if added]
        for stat, added in points.items():
            hero.pools[stat] += added
        return "; ".join(effects) or "no Pool raised"

    def _train(self, hero: Hero, name: str, combat: bool) -> str:
        skill = hero.skills.get(fold(name)) or Skill(name)
        combat, before, after = combat or skill.combat, skill.training, skill.next_step
        if before == after:
            self.refuse(
                f"{hero.name} is already {before} in {skill.name}", "That is the last step. Name another skill."
            )
        elif hero.tier < (needed := least_tier(after, combat)):
            self.refuse(
                f"becoming {after} in {skill.name} takes tier {needed}, and {hero.name} is tier {hero.tier}",
                f"An attack or defense skill can be trained from tier {least_tier('trained', True)} and specialized "
                f"from tier {least_tier('specialized', True)}. Any other can be trained at once, and specialized "
                f"from tier {least_tier('specialized', False)}.",
                shortfall=True,
            )
        elif hero.tier < least_tier(after, True) and _FIGHTING.search(name) and "combat" not in self.event.details:
            self.warn(
                f"“{name}” sounds like a combat skill, which would take tier {least_tier(after, True)}",
                "Add combat: true if it is for attack or defense, or else combat: false.",
            )
        hero.skills[fold(name)] = Skill(skill.name, after, combat)
        return f"{skill.name}: from {before} to {after}"

    def _record(self, who: Character, purchase: Purchase, free: bool) -> None:
        hero = self.heroes[who]
        hero.purchases.append(purchase)
        step = f"advancement {len(hero.this_tier)} of {STEPS_A_TIER} at tier {figure(hero.tier)}"
        if free:
            self.post(who, XP, 0, f"{step}, given by the GM for no {self.xp_name}", purchase.effect, spent=True)
        else:
            self.spend_xp(who, ADVANCEMENT, COST, f"{COST} {self.xp_name} for {step}", purchase.effect)
        points = 1 if self.resource_points == 1 else min((hero.tier + 1) // 2, 3)
        self.post(who, RESOURCES, points, f"{points} for an advancement at tier {figure(hero.tier)}")
        if len(hero.this_tier) == STEPS_A_TIER:
            hero.tier += 1
            self.review_level(who)

    @verb("{resources: 1, who: Ana, note: a workshop}")
    def resources(self, points: Count, who: Character) -> None:
        """Spends resource points."""
        self.describe(f"Spent {counted(points, 'resource point')}")
        self.charge(who, RESOURCES, points, f"{figure(points)} spent")

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`resource-points`."""
        return {**super().sheet(who), RESOURCES: who.balance(RESOURCES)}

    def panels(self, who: Character) -> Iterable[Panel]:
        yield from super().panels(who)
        if RESOURCES in who.balances():
            yield Facts("", [("Resource points", who.balance(RESOURCES))])
