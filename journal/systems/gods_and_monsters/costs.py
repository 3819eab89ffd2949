"""Charges what spells, spirits and psychic powers cost."""

from collections import Counter
from typing import Literal

from journal import Amount, Character, Part, System, Term, Working, figure, fold, listed, verb
from journal.systems.gods_and_monsters.archetypes import MONK, PROPHET, SORCEROR, Archetype
from journal.systems.gods_and_monsters.damage import Damage
from journal.systems.gods_and_monsters.vitals import Vitals

Source = Literal["verve", "survival", "injuries"]
LEVELS_FOR_HEALING = 2
COST_TO_MEMORIZE = 2
_UNNAMED = ""


class Costs(Part):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        # These are the spells in mind, by folded name, of each one whose memorizing is being logged.
        self._memorized: dict[Character, Counter[str]] = {}

    @verb("{cast: 3, who: Bo, note: a wall of fog}")
    def cast(self, cost: Amount, who: Character, using: Source = "verve") -> None:
        """A classical sorceror's spell or a monk's psychic power, at that cost. Like every cost it is archetypal
        damage, and `using` starts it further down, at survival or injuries."""
        self.system.describe("Cast a spell or used a power")
        self._pay(who, Term(cost, "A cost of {n}"), using, "cast", SORCEROR, MONK)

    @verb("{memorize: 3, who: Bo}", "{memorize: 3, who: Bo, spell: Great Ball of Fire}")
    def memorize(
        self, level: Amount, who: Character, healing: bool = False, using: Source = "verve", spell: str = ""
    ) -> None:
        """A sorceror memorizes a spell of that level, for its level + 2. `healing: true` adds 2 to the level.
        Without a name in `spell`, it stands for whichever spell is loosed."""
        what = f"a spell of level {figure(level)}"
        self.system.describe(f"Memorized {spell}, {what}" if spell else f"Memorized {what}")
        cost = _with_healing(Term(level, "Spell level {n}"), healing) + Term(COST_TO_MEMORIZE, "{n} to memorize")
        self._pay(who, cost.with_result(), using, "memorize spells", SORCEROR)
        self._memorized.setdefault(who, Counter())[fold(spell)] += 1

    @verb("{loose: Great Ball of Fire, who: Bo}")
    def loose(self, spell: str, who: Character, using: Source = "verve") -> None:
        """A sorceror looses a memorized spell, for 1. Once they have a `memorize`, a spell that they do not have
        in mind draws a warning."""
        if spell.replace(",", "").isdecimal():
            hint = "Name the spell. For loot that is lost, write lose."
            self.system.warn(f"this looses a spell called “{spell}”", hint)
        self.system.describe(f"Loosed {spell}")
        self._pay(who, Term(1, "{n} to loose a spell"), using, "loose spells", SORCEROR)
        if who in self._memorized:
            self._forget(who, spell)

    @verb("{call: 2, who: Cy}", "{call: 1, who: Cy, healing: true}")
    def call(self, level: Amount, who: Character, healing: bool = False, using: Source = "verve") -> None:
        """A prophet calls a spirit of that level, for its level. `healing: true` adds 2 to the level."""
        self.system.describe(f"Called a spirit of level {figure(level)}")
        cost = _with_healing(Term(level, "Spirit level {n}"), healing)
        if healing:
            cost = cost.with_result()
        self._pay(who, cost, using, "call spirits", PROPHET)

    @verb("{manifest: Restore Vitality, who: Cy, using: survival}")
    def manifest(self, manifestation: str, who: Character, using: Source = "verve") -> None:
        """A prophet manifests a spirit, for 1."""
        self.system.describe(f"Manifested {manifestation}")
        self._pay(who, Term(1, "{n} to manifest a spirit"), using, "manifest spirits", PROPHET)

    def _forget(self, who: Character, spell: str) -> None:
        """Takes a loosed spell out of their mind, and warns if it was not there."""
        in_mind = self._memorized[who]
        for name in (fold(spell), _UNNAMED):
            if name in in_mind:
                in_mind[name] -= 1
                if not in_mind[name]:
                    del in_mind[name]
                return
        if self.system.event.override:
            return
        hint = "Each loose needs its own memorize, earlier in the logs. Add one, or override: with your reason."
        if in_mind:
            hint = f"Still memorized: {listed(in_mind)}. {hint}"
        message = f"{who.name} looses “{spell}” without having memorized it"
        self.system.warn(message, hint, "spells loosed but not memorized")

    def _pay(self, who: Character, cost: Working, using: Source, act: str, *able: Archetype) -> None:
        """Takes a cost as archetypal damage, and refuses it to anyone whose archetype is not `able` to act so."""
        body = Vitals.of(self.system).tracked_body(who)
        if not body.is_any(*able):
            archetypes = listed(f"{archetype.name}s" for archetype in able)
            self.system.refuse(
                f"only {archetypes} {act}, and {who.name} is {body.description}",
                "Check who. For someone with several archetypes, list them all under archetype in their start.",
            )
        Damage.of(self.system).suffer(who, cost, using, archetypal=True)


def _with_healing(level: Working, healing: bool) -> Working:
    return level + Term(LEVELS_FOR_HEALING, "{n} for healing") if healing else level
