"""A focus's flowchart: which abilities lead to which."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

from journal import Count, fold


class Entry(NamedTuple):
    """An ability as the GM writes it under `foci`."""

    tier: Count
    after: tuple[str, ...] = ()


class Ability(NamedTuple):
    name: str
    tier: int
    after: tuple[str, ...]

    def is_linked(self, held: Container[str]) -> bool:
        return not self.after or any(fold(earlier) in held for earlier in self.after)


class Chart:
    def __init__(self, focus: str, entries: dict[str, Entry]) -> None:
        self.focus = focus
        spelt = {fold(name): name for name in entries}
        self.abilities = {
            fold(name): Ability(name, tier, tuple(spelt.get(fold(earlier), earlier) for earlier in after))
            for name, (tier, after) in entries.items()
        }

    @property
    def names(self) -> list[str]:
        return [ability.name for ability in self.abilities.values()]

    def open_to(self, tier: int, held: Container[str]) -> list[str]:
        """What a character of this tier, with these folded names, could take next."""
        return [
            ability.name
            for key, ability in self.abilities.items()
            if key not in held and ability.tier <= tier and ability.is_linked(held)
        ]

    def strangers(self) -> list[str]:
        """Names under `after` with no entry of their own, such as starting abilities."""
        named = (earlier for ability in self.abilities.values() for earlier in ability.after)
        return [name for name in named if fold(name) not in self.abilities]

    def unreachable(self) -> list[str]:
        """Abilities that wait for each other in a circle, and those that wait for them."""
        leads_to = defaultdict(list)
        for key, ability in self.abilities.items():
            for earlier in ability.after:
                leads_to[fold(earlier)].append(key)
        ahead = [key for key, ability in self.abilities.items() if not ability.after]
        ahead += [fold(stranger) for stranger in self.strangers()]
        reached = set()
        while ahead:
            reached.add(key := ahead.pop())
            ahead += leads_to.pop(key, [])
        return [ability.name for key, ability in self.abilities.items() if key not in reached]


def misspelling_of(name: str, choices: Iterable[str]) -> str | None:
    """The choice that a name all but matches. It is strict, since a focus's abilities often share a word."""
    from difflib import get_close_matches

    spelt = {fold(choice): choice for choice in choices}
    near = [] if fold(name) in spelt else get_close_matches(fold(name), spelt, n=1, cutoff=0.8)
    return spelt[near[0]] if near else None
