"""Reads a focus's flowchart, which says which abilities lead to which."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

from journal import Count, Node, Part, PlacedText, figure, fold, listed


class Entry(NamedTuple):
    """Holds an ability as the GM writes it under `foci`."""

    tier: Count
    after: tuple[str, ...] | None = None


class Ability(NamedTuple):
    name: str
    tier: int
    after: tuple[str, ...]

    def is_linked(self, held: Container[str]) -> bool:
        """Tells whether it needs no earlier ability, or one that is among these folded names."""
        return not self.after or any(fold(earlier) in held for earlier in self.after)


class Chart:
    def __init__(self, focus: str, entries: dict[PlacedText, Entry]) -> None:
        self.focus = focus
        self.entries = entries
        self.abilities: dict[str, Ability] = {}  # Each is under its folded name.
        spellings = {fold(name): str(name) for name in entries}
        for name, entry in entries.items():
            after = tuple(spellings.get(fold(earlier), earlier) for earlier in entry.after or ())
            self.abilities[fold(name)] = Ability(str(name), entry.tier, after)

    @property
    def names(self) -> list[str]:
        return [ability.name for ability in self.abilities.values()]

    def open_to(self, tier: int, held: Container[str]) -> list[str]:
        """Returns what a character of this tier, who has the abilities with these folded names, could take next."""
        return [
            ability.name
            for key, ability in self.abilities.items()
            if key not in held and ability.tier <= tier and ability.is_linked(held)
        ]

    def nodes_for(self, tier: int, held: Container[str]) -> list[Node]:
        """Returns the chart as such a character's page draws it."""
        within_reach = set(self.open_to(tier, held))
        nodes = []
        for key, ability in self.abilities.items():
            node = Node(ability.name, ability.tier, ability.after, "locked")
            if key in held:
                node = node._replace(state="done")
            elif ability.name in within_reach:
                node = node._replace(state="open")
            nodes.append(node)
        return nodes

    def names_without_entries(self) -> list[str]:
        """Returns the names under `after` that have no entry of their own, such as starting abilities."""
        named = (earlier for ability in self.abilities.values() for earlier in ability.after)
        return [name for name in named if fold(name) not in self.abilities]

    def unreachable(self) -> list[str]:
        """Returns the abilities that wait for each other in a circle, and those that wait for them."""
        leads_to = defaultdict(list)
        for key, ability in self.abilities.items():
            for earlier in ability.after:
                leads_to[fold(earlier)].append(key)
        to_visit = [key for key, ability in self.abilities.items() if not ability.after]
        to_visit += [fold(name) for name in self.names_without_entries()]
        reached = set()
        while to_visit:
            key = to_visit.pop()
            reached.add(key)
            to_visit += leads_to.pop(key, [])
        return [ability.name for key, ability in self.abilities.items() if key not in reached]

    def first_in_circle(self, stuck: str) -> PlacedText:
        """Returns the first entry of the circle that keeps an unreachable ability out of reach."""
        # All that an unreachable ability comes after is unreachable too, so going back ends in a circle.
        steps_back: dict[str, int] = {}
        key = fold(stuck)
        while key not in steps_back:
            steps_back[key] = len(steps_back)
            key = fold(self.abilities[key].after[0])
        return next(name for name in self.entries if steps_back.get(fold(name), -1) >= steps_back[key])


def check_chart(part: Part, chart: Chart) -> None:
    """Reports what is wrong with a flowchart, each at the line of the ability that it is about."""
    for name, entry in chart.entries.items():
        if entry.tier > 1 and entry.after is None:
            part.system.warn(
                f"“{name}” is tier {figure(entry.tier)} and has no “after”, so no earlier ability is needed for it",
                "Add after: with the abilities that lead to it. If it needs none, write after: [].",
                at=name,
            )
        for earlier in entry.after or ():
            if meant := _mistyped_link(chart, name, earlier):
                part.system.warn(
                    f"“{name}” comes after “{earlier}”, which is not on the flowchart of {chart.focus}",
                    f"Did you mean “{meant}”? If not, give “{earlier}” a line of its own.",
                    at=name,
                )
    if stuck := chart.unreachable():
        part.system.reject(
            f"nothing on the flowchart of {chart.focus} leads to {listed(f'“{name}”' for name in stuck)}",
            "Their after: lines go round in a circle. Remove after: from the one that comes first.",
            at=chart.first_in_circle(stuck[0]),
        )


def _mistyped_link(chart: Chart, name: str, earlier: str) -> str | None:
    """Returns the entry that a name under `after` nearly matches. Those of higher tiers are left out."""
    if fold(earlier) in chart.abilities:
        return None
    tier = chart.abilities[fold(name)].tier
    others = [other.name for other in chart.abilities.values() if other.tier <= tier and other.name != name]
    return misspelling_of(earlier, others)


def misspelling_of(name: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that a name nearly matches. It is strict, since a focus's abilities often share a word."""
    from difflib import get_close_matches

    spellings = {fold(choice): choice for choice in choices}
    if fold(name) in spellings:
        return None
    near = get_close_matches(fold(name), spellings, n=1, cutoff=0.8)
    return spellings[near[0]] if near else None
