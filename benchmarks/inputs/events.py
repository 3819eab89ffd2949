"""Makes up events that each game system allows.

Nothing here replays a ledger. Each session earns what it spends, so the rules allow it whatever came before.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from benchmarks.inputs.words import Words

Event = Mapping[str, object]

PARTY = ("Ana", "Bo", "Cyra", "Dov", "Edda", "Finn")
_FOES = ("goblins", "wolves", "bandits", "ghouls", "cultists", "spiders", "ogres", "skeletons", "harpies", "eels")


class Scene:
    """Holds what a system needs in order to make up one session's events."""

    def __init__(self, words: Words, number: int) -> None:
        self.words = words
        self.number = number
        self.roll = words.rng.randint
        self.pick = words.rng.choice
        # Each session starts the list with another member, so that the six ledgers grow alike.
        self.cast = [PARTY[(number - 1 + seat) % len(PARTY)] for seat in range(len(PARTY))]

    def reason(self) -> str:
        return self.words.phrase(5)

    def foe(self, **details: object) -> Event:
        return {"defeat": self.pick(_FOES), "count": self.roll(1, 6), **details}

    def treasure(self) -> list[Event]:
        """Returns three events that leave at least 150 more coins in the purse."""
        return [
            {"loot": self.roll(200, 900), "note": self.reason()},
            {"loot": f"Charm of {self.words.name()}", "value": self.roll(10, 200), "who": self.cast[0]},
            {"pay": self.roll(5, 50), "note": self.reason()},
        ]


@dataclass(frozen=True)
class Game:
    play: Callable[[Scene], list[Event]]  # It makes the twelve events between a session's opening and its close.
    award: tuple[int, int] = (20, 120)  # An `award` in this range suits the game's scale.
    starts: tuple[Event, ...] = ({"xp": 0},)  # The members take these in turn.


def _gods_and_monsters(scene: Scene) -> list[Event]:
    roll, cast = scene.roll, scene.cast
    top = 2 + scene.number // 40
    return [
        {"engage": f"envoys of {scene.words.name()}", "level": roll(1, top), "count": roll(1, 4)},
        # An id keeps two chance look-alikes from drawing the warning about a repeated defeat.
        *(scene.foe(level=roll(1, top), survival=roll(8, 90), id=f"fight-{scene.number}-{n}") for n in range(3)),
        *({"mojo": roll(1, 4), "who": who, "note": scene.reason()} for who in cast[:2]),
        {"damage": 2, "who": cast[2], "cause": scene.pick(("archetypal", "combat", "endurance"))},
        {"heal": 2, "who": cast[2]},
        *scene.treasure(),
        {"donate": roll(20, 150), "note": scene.reason()},
    ]


def _no_dice(scene: Scene) -> list[Event]:
    return [
        *({"prevail": f"the trial of {scene.words.name()}", "note": scene.reason()} for _ in range(3)),
        *({"fail": f"the gate of {scene.words.name()}", "note": scene.reason()} for _ in range(4)),
        *({"allocate": 2, "who": who, "to": scene.pick(("Might", "Wits", "Grace"))} for who in scene.cast[:2]),
        *scene.treasure(),
    ]


def _cypher(scene: Scene) -> list[Event]:
    cast = scene.cast
    return [
        {"story": 2, "note": scene.reason()},
        {"arc": 1},
        *({"intrusion": scene.reason(), "who": cast[seat], "to": cast[seat + 1]} for seat in (1, 3)),
        _advancement(scene),
        {"reroll": 2, "who": cast[1]},
        {"intrude": scene.reason(), "who": cast[2]},
        {"lucky-shot": scene.reason(), "who": cast[3]},
        {"spend": 3, "who": cast[4], "note": scene.reason()},
        *scene.treasure(),
    ]


def _advancement(scene: Scene) -> Event:
    """Returns the next purchase of the first in the cast. From tier 6 on, they only spend XP."""
    steps: tuple[Event, ...] = (
        {"advance": "capabilities", "might": 2, "speed": 1, "intellect": 1},
        {"advance": "edge", "stat": scene.pick(("might", "speed", "intellect"))},
        {"advance": "effort"},
        {"advance": "skill", "name": f"lore of {scene.words.name()}"},
    )
    tiers_gained, step = divmod((scene.number - 1) // len(PARTY), len(steps))
    return {**(steps[step] if tiers_gained < 5 else {"spend": 4}), "who": scene.cast[0]}


def _plain(scene: Scene) -> list[Event]:
    return [
        {"bonus": "5%", "who": scene.cast[0], "note": scene.reason()},
        *({"split": scene.roll(100, 900), "note": scene.reason()} for _ in range(3)),
        *({"award": scene.roll(10, 90), "who": who, "pending": "true"} for who in scene.cast[:3]),
        *({"spend": scene.roll(1, 10), "who": who, "note": scene.reason()} for who in scene.cast[3:5]),
        *scene.treasure(),
    ]


def _dnd5e(scene: Scene) -> list[Event]:
    ratings = ("1/8", "1/4", "1/2", "1", "2", "3")
    return _three_encounters(scene, lambda: scene.foe(cr=scene.pick(ratings)))


def _pathfinder2e(scene: Scene) -> list[Event]:
    # Naming the party's level keeps every foe on the table, wherever the characters have got to.
    party = min(20, 1 + scene.number // 4)
    return [
        *(scene.foe(level=party + scene.roll(-2, 1), **{"party-level": party}) for _ in range(5)),
        *({"hazard": f"snare of {scene.words.name()}", "level": party, "party-level": party} for _ in range(2)),
        *({"accomplish": scene.pick(("minor", "moderate", "major")), "note": scene.reason()} for _ in range(2)),
        *scene.treasure(),
    ]


def _old_school(scene: Scene) -> list[Event]:
    hit_dice = ("1-1", "1", "2", "2+1", "3*", "4+1", "6+3*")
    return _three_encounters(scene, lambda: scene.foe(hd=scene.pick(hit_dice)))


def _three_encounters(scene: Scene, foe: Callable[[], Event]) -> list[Event]:
    return [event for spoils in scene.treasure() for event in (foe(), foe(), foe(), spoils)]


_ARCHETYPES = ("warrior", "thief", "sorceror", "prophet", "monk")
_CLASSES = ("fighter", "cleric", "thief", "magic-user", "dwarf", "elf")

GAMES = {
    "gods-and-monsters": Game(
        _gods_and_monsters, starts=tuple({"archetype": name, "endurance": 13} for name in _ARCHETYPES)
    ),
    "no-dice": Game(_no_dice, award=(1, 2)),
    "cypher": Game(_cypher, award=(1, 2), starts=({"might": 10, "speed": 10, "intellect": 10},)),
    "plain": Game(_plain),
    "dnd5e": Game(_dnd5e),
    "pathfinder2e": Game(_pathfinder2e, starts=({"level": 1},)),
    "old-school": Game(_old_school, starts=tuple({"class": name, "prime": 13} for name in _CLASSES)),
}
