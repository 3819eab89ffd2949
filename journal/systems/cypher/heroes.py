"""Sets up each character's tier, stats and skills, and shows them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated

from journal import Amount, Between, Character, Count, Facts, Panel, Part, Progress, System, Table, fold, opening
from journal.systems.cypher.hero import (
    MOST_EFFORT,
    OPTIONS,
    RECOVERY_BONUS,
    STATS,
    STEPS_A_TIER,
    Hero,
    Kind,
    Purchase,
    Skill,
    Stat,
    Training,
)


class Heroes(Part):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.heroes: dict[Character, Hero] = defaultdict(Hero)

    @opening
    def start_tier(
        self, who: Character, tier: Count = 1, advancements: tuple[Kind, ...] = (), recovery: Amount | None = None
    ) -> None:
        """Their tier, and the `advancements` already bought in it, whose benefits are part of the other keys.
        `recovery` is the bonus bought so far: 2 if it is among those advancements, else 0."""
        hero = Hero(who.name, tier)
        self.heroes[who] = hero
        if len(advancements) >= STEPS_A_TIER:
            self.system.reject(
                f"{STEPS_A_TIER} advancements complete a tier, so at most {STEPS_A_TIER - 1} are part of one",
                "Raise tier, and list only those bought since reaching it.",
            )
        for kind in advancements:
            if obstacle := hero.obstacle_to(kind):
                self.system.reject(obstacle.message, obstacle.hint)
            hero.purchases.append(Purchase(tier, kind, "bought before joining", self.system.event.place))
        if recovery is not None:
            hero.recovery = recovery
        elif "recovery" in advancements:
            hero.recovery = RECOVERY_BONUS

    @opening
    def start_stats(
        self,
        who: Character,
        effort: Annotated[int, Between(0, MOST_EFFORT)] = 1,
        might: Amount = 0,
        speed: Amount = 0,
        intellect: Amount = 0,
        edge: dict[Stat, Amount] | None = None,
    ) -> None:
        """Their Effort, their three Pools, and their Edges, as in `edge: {might: 1}`."""
        hero = self.heroes[who]
        hero.effort = effort
        hero.pools.update(zip(STATS, (might, speed, intellect), strict=True))
        hero.edges.update(edge or {})

    @opening
    def start_skills(
        self, who: Character, skills: dict[str, Training] | None = None, combat_skills: tuple[str, ...] = ()
    ) -> None:
        """Their skills, as in `skills: {lore: inability, climbing: trained}`. `combat-skills` names those that are
        for attack or defense."""
        known = self.heroes[who].skills
        known.update({fold(name): Skill(name, training) for name, training in (skills or {}).items()})
        for name in combat_skills:
            known.setdefault(fold(name), Skill(name)).combat = True

    def level(self, who: Character) -> int:
        return self.heroes[who].tier

    def progress(self, who: Character) -> Progress:
        return Progress(len(self.heroes[who].this_tier), STEPS_A_TIER, "advancements")

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`advancements` (bought this tier), `effort`, `might`, `speed`, `intellect`, `might-edge`, `speed-edge`,
        `intellect-edge` and `recovery` (the bonus bought)."""
        hero = self.heroes[who]
        return {
            "advancements": len(hero.this_tier),
            "effort": hero.effort,
            **{str(stat): pool for stat, pool in hero.pools.items()},
            **{f"{stat}-edge": edge for stat, edge in hero.edges.items()},
            "recovery": hero.recovery,
        }

    def panels(self, who: Character) -> Iterable[Panel]:
        hero = self.heroes[who]
        if any(hero.pools.values()) or any(hero.edges.values()):
            rows = [(stat.capitalize(), hero.pools[stat], hero.edges[stat]) for stat in STATS]
            yield Table("Stats", ("Stat", "Pool", "Edge"), rows, "As on joining, plus each advancement since.")
        facts: list[tuple[str, str | int]] = [("Effort", hero.effort)]
        if hero.recovery:
            facts.append(("Recovery bonus", f"+{hero.recovery}"))
        for kind in ("armor", "weapons"):
            if hero.ever_bought(kind):
                facts.append((OPTIONS[kind].label, OPTIONS[kind].benefit))
        yield Facts("", facts)
        skills = [skill for _, skill in sorted(hero.skills.items()) if skill.training != "untrained"]
        if skills:
            yield Facts("Skills", [(skill.label, skill.training) for skill in skills])


def hero_of(part: Part, who: Character) -> Hero:
    """Returns a character's tier, stats, skills and abilities, for another part of the system."""
    return Heroes.of(part.system).heroes[who]
