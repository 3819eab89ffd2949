"""What spells, spirits and psychic powers cost."""

from typing import Literal

from journal import Amount, Character, figure, listed, verb
from journal.systems.gods_and_monsters.archetypes import MONK, PROPHET, SORCEROR, Archetype
from journal.systems.gods_and_monsters.damage import Damage

Source = Literal["verve", "survival", "injuries"]
HEALING_LEVELS, MEMORIZING = 2, 2


class Costs(Damage):
    @verb("{cast: 3, who: Bo, note: a wall of fog}")
    def cast(self, cost: Amount, who: Character, using: Source = "verve") -> None:
        """A classical sorceror's spell or a monk's psychic power, at that cost. Like every cost it is archetypal
        damage, and `using` starts it further down, at survival or injuries."""
        self.describe("Cast a spell or used a power")
        self._exert(who, cost, f"A cost of {figure(cost)}", using, "cast", SORCEROR, MONK)

    @verb("{memorize: 3, who: Bo}")
    def memorize(self, level: Amount, who: Character, healing: bool = False, using: Source = "verve") -> None:
        """A sorceror memorizes a spell of that level, for its level + 2. `healing: true` adds 2 to the level."""
        self.describe(f"Memorized a spell of level {figure(level)}")
        cost = level + HEALING_LEVELS * healing + MEMORIZING
        working = f"Spell level {_level(level, healing)} + {MEMORIZING} to memorize = {figure(cost)}"
        self._exert(who, cost, working, using, "memorize spells", SORCEROR)

    @verb("{loose: Great Ball of Fire, who: Bo}")
    def loose(self, spell: str, who: Character, using: Source = "verve") -> None:
        """A sorceror looses a memorized spell, for 1."""
        if spell.replace(",", "").isdecimal():
            self.warn(f"this looses a spell called “{spell}”", "Name the spell. For loot that is lost, write lose.")
        self.describe(f"Loosed {spell}")
        self._exert(who, 1, "1 to loose a spell", using, "loose spells", SORCEROR)

    @verb("{call: 2, who: Cy}", "{call: 1, who: Cy, healing: true}")
    def call(self, level: Amount, who: Character, healing: bool = False, using: Source = "verve") -> None:
        """A prophet calls a spirit of that level, for its level. `healing: true` adds 2 to the level."""
        self.describe(f"Called a spirit of level {figure(level)}")
        cost = level + HEALING_LEVELS * healing
        working = f"Spirit level {_level(level, healing)}" + f" = {figure(cost)}" * healing
        self._exert(who, cost, working, using, "call spirits", PROPHET)

    @verb("{manifest: Restore Vitality, who: Cy, using: survival}")
    def manifest(self, manifestation: str, who: Character, using: Source = "verve") -> None:
        """A prophet manifests a spirit, for 1."""
        self.describe(f"Manifested {manifestation}")
        self._exert(who, 1, "1 to manifest a spirit", using, "manifest spirits", PROPHET)

    def _exert(self, who: Character, cost: int, working: str, using: Source, act: str, *able: Archetype) -> None:
        body = self.tracked(who)
        if not body.is_any(*able):
            self.refuse(
                f"only {listed(f'{archetype.name}s' for archetype in able)} {act}, and {who.name} is {body.calling}",
                "Check who. For someone with several archetypes, list them all under archetype in their start.",
            )
        self.suffer(who, cost, working, using, archetypal=True)


def _level(level: int, healing: bool) -> str:
    return figure(level) + f" + {HEALING_LEVELS} for healing" * healing
