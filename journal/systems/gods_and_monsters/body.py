"""Holds what the game knows of one character besides their balances."""

from dataclasses import dataclass, field

from journal import listed
from journal.systems.gods_and_monsters.archetypes import AVERAGE_SCORE, WARRIOR, Archetype, Modifier

SURVIVAL = "survival"
VERVE = "verve"
INJURIES = "injuries"


@dataclass
class Body:
    npc: bool
    archetypes: tuple[Archetype, ...]
    scores: dict[str, int]  # These are only the ones that `start` gives.
    rolled_to: int  # This is the highest level whose points they have.
    maximum: dict[str, int] = field(default_factory=dict)  # It is by account, and empty if they are not tracked.
    survival_lost_since_rest: int = 0
    death_risk: bool = False

    def modifier(self, account: str) -> Modifier:
        """Returns the modifier for their survival or their verve."""
        if account == SURVIVAL:
            ability = "endurance"
        elif self.archetypes:
            ability = self.archetypes[0].ability
        else:
            ability = ""
        return Modifier(ability, self.scores.get(ability, AVERAGE_SCORE))

    def is_any(self, *archetypes: Archetype) -> bool:
        return any(archetype in self.archetypes for archetype in archetypes)

    @property
    def description(self) -> str:
        """Returns their archetypes in words, as in "a prophet and warrior"."""
        if not self.archetypes:
            return "someone with no archetype"
        return f"a {listed(archetype.name for archetype in self.archetypes)}"

    @property
    def die(self) -> int:
        """Returns the sides of the die that they roll for a new level."""
        return 6 if self.npc and not self.is_any(WARRIOR) else 10

    @property
    def next_roll_raises(self) -> str:
        """Returns the account that their next level roll adds to."""
        next_level_is_even = self.rolled_to % 2 == 1
        return VERVE if next_level_is_even and not self.npc else SURVIVAL
