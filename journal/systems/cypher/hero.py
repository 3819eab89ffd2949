"""Describes what advancements change about a character, and which ones a tier allows."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from journal import figure, listed

Stat = Literal["might", "speed", "intellect"]
Kind = Literal["capabilities", "edge", "effort", "skill", "recovery", "focus", "armor", "weapons", "genre"]
Training = Literal["inability", "untrained", "trained", "specialized"]
STATS: tuple[Stat, ...] = get_args(Stat)
TRAININGS: tuple[Training, ...] = get_args(Training)

COST = 4
STEPS_A_TIER = 4
POOL_POINTS = 4
RECOVERY_BONUS = 2
MOST_EFFORT = 6
GENRE_TIER = 3


class Option(NamedTuple):
    label: str
    benefit: str
    special: bool = False


OPTIONS: dict[Kind, Option] = {
    "capabilities": Option("Increasing Capabilities", f"{POOL_POINTS} points to share among the Pools"),
    "edge": Option("Moving Toward Perfection", "+1 to one Edge"),
    "effort": Option("Extra Effort", f"+1 Effort, up to {MOST_EFFORT}"),
    "skill": Option("Skill", "one step in one skill"),
    "recovery": Option("Recovery", f"+{RECOVERY_BONUS} to recoveries", special=True),
    "focus": Option("Focus", "another focus ability", special=True),
    "armor": Option("Armor", "free use of all armor", special=True),
    "weapons": Option("Weapons", "free use of all weapons", special=True),
    "genre": Option("Genre", f"another genre ability, from tier {GENRE_TIER}", special=True),
}


class Purchase(NamedTuple):
    tier: int
    kind: Kind
    effect: str
    place: str  # This is only for messages to the GM.


class Obstacle(NamedTuple):
    brief: str  # This is for the checklist that players see.
    message: str
    hint: str


@dataclass
class Skill:
    name: str
    training: Training = "untrained"
    combat: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} (combat)" if self.combat else self.name

    @property
    def next_step(self) -> Training:
        return TRAININGS[min(TRAININGS.index(self.training) + 1, len(TRAININGS) - 1)]


def least_tier(training: Training, combat: bool) -> int:
    """Returns the lowest tier at which an advancement can bring a skill to this step."""
    if training == "specialized":
        return 4 if combat else 2
    return 2 if combat and training == "trained" else 1


@dataclass
class Hero:
    name: str = ""
    tier: int = 1
    effort: int = 1
    recovery: int = 0
    pools: dict[Stat, int] = field(default_factory=lambda: dict.fromkeys(STATS, 0))
    edges: dict[Stat, int] = field(default_factory=lambda: dict.fromkeys(STATS, 0))
    focus: str = ""
    abilities: dict[str, str] = field(default_factory=dict)  # These two are by folded name.
    skills: dict[str, Skill] = field(default_factory=dict)
    purchases: list[Purchase] = field(default_factory=list)

    @property
    def this_tier(self) -> list[Purchase]:
        return [purchase for purchase in self.purchases[-STEPS_A_TIER:] if purchase.tier == self.tier]

    def ever_bought(self, kind: Kind) -> bool:
        return any(purchase.kind == kind for purchase in self.purchases)

    def conflict_with(self, kind: Kind) -> Purchase | None:
        """Returns the purchase that rules this one out for the tier: the same one, or another special option."""
        special = OPTIONS[kind].special
        for purchase in self.this_tier:
            if purchase.kind == kind or (special and OPTIONS[purchase.kind].special):
                return purchase
        return None

    def obstacle_to(self, kind: Kind) -> Obstacle | None:
        """Returns what stands in the way of an advancement, whatever its details and its cost."""
        if earlier := self.conflict_with(kind):
            label = OPTIONS[earlier.kind].label
            rule = "A tier has one special option."
            if earlier.kind == kind:
                rule = "Each advancement is bought once a tier."
            message = f"{self.name} already bought {label} at tier {figure(self.tier)} ({earlier.place})"
            return Obstacle(f"{label} was this tier's special option", message, f"{rule} {self._still_open()}")
        if kind == "effort" and self.effort >= MOST_EFFORT:
            message = f"{self.name}'s Effort is already {self.effort}, and it cannot go beyond {MOST_EFFORT}"
            return Obstacle(f"Effort cannot go beyond {MOST_EFFORT}", message, self._still_open())
        if kind == "genre" and self.tier < GENRE_TIER:
            message = f"a genre ability takes tier {GENRE_TIER}, and {self.name} is tier {self.tier}"
            return Obstacle(f"takes tier {GENRE_TIER}", message, self._still_open())
        return None

    def _still_open(self) -> str:
        untaken = [kind for kind in OPTIONS if not self.conflict_with(kind)]
        names: list[str] = [kind for kind in untaken if not OPTIONS[kind].special]
        if self.effort >= MOST_EFFORT and "effort" in names:
            names.remove("effort")
        if any(OPTIONS[kind].special for kind in untaken):
            names.append("one special option")
        return f"Still open: {listed(names, 'or')}."
