"""Tracks how much loot each adventure brought, and how much of it has been given up."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from journal import (
    Adventure,
    Adventures,
    Character,
    Found,
    Holders,
    Item,
    Money,
    Phrase,
    Price,
    System,
    Treasure,
    listed,
)

Worth = int | Fraction  # It is in the main coin, of which a smaller coin is a fraction.


@dataclass
class Haul:
    """Sums up the loot of one adventure."""

    worth: Worth = 0
    given_up: Worth = 0
    recorded: bool = False  # This tells whether it has had a `loot` event.

    @property
    def left(self) -> Worth:
        return max(self.worth - self.given_up, 0)


def worth_of(item: Item) -> Worth:
    """Returns the worth of all of a lot, which is nothing if it has no value."""
    return (item.value or 0) * item.count


def draw_from(hauls: Sequence[Haul], amount: Worth) -> Worth:
    """Counts an amount against each haul in turn, and returns the part that none of them had left."""
    for haul in hauls:
        part = min(amount, haul.left)
        haul.given_up += part
        amount -= part
    return amount


class LootedTreasure(Treasure):
    """Counts the worth of treasure towards the adventure that it came from."""

    def __init__(self, system: System) -> None:
        super().__init__(system)
        self._hauls: dict[Adventure | None, Haul] = {}

    def haul(self, adventure: Adventure | None) -> Haul:
        """Returns an adventure's haul, or for None, what has been found since the last adventure ended."""
        if adventure not in self._hauls:
            self._hauls[adventure] = Haul()
        return self._hauls[adventure]

    def find(self, found: int | str, who: Holders, value: Price | None, count: int, each: bool = False) -> Found:
        loot = super().find(found, who, value, count, each)
        haul = self.haul(Adventures.of(self.system).current)
        haul.worth += (loot.worth or 0) * loot.count
        haul.recorded = True
        return loot

    def revalue(self, item: Item, value: Worth) -> None:
        if not item.bought:
            self.haul(item.adventure).worth += (value - (item.value or 0)) * item.count
        super().revalue(item, value)

    def sold(self, items: list[Item], price: Money) -> None:
        """Puts the price in place of the items' worth, so that the loot counts once, for what it fetched."""
        each = Fraction(price.worth, sum(item.count for item in items))
        for item in items:
            self.revalue(item, each)

    def part_with(self, items: list[Item]) -> None:
        super().part_with(items)
        if self.system.event.verb != "use":
            return
        # What is used up can no longer be given up, not even as money.
        for item in items:
            if not item.bought:
                draw_from([self.haul(item.adventure)], worth_of(item))

    def close_haul(self) -> None:
        """Adds what was found between adventures to the haul of the one that is ending."""
        adventure = Adventures.of(self.system).current
        haul = self.haul(adventure)
        if not haul.recorded:
            haul.given_up = 0  # What was given up was unrecorded loot, so it takes nothing from recorded loot.
        between = self._hauls.pop(None, Haul())
        haul.worth += between.left
        if between.recorded:
            for item in self.stock:
                if not item.adventure:
                    item.adventure = adventure

    def take_money(self, money: Money, owners: Sequence[Character | None]) -> Money:
        """Takes a sum from each purse in turn, as far as it is recorded, and returns what was taken.

        Where no one purse pays it all, each row says where the rest came from.
        """
        sources = []
        left = money.worth
        for owner in dict.fromkeys(owners):
            part = min(left, self.purses.held_by(owner).worth)
            if part == money.worth:
                return self.collect(money, [owner])
            if part > 0:
                name = owner.name if owner else "the party"
                sources.append(Phrase("{money} from {name}'s purse", money=self.money(part), name=name))
                left -= part
        if left:
            sources.append(Phrase("{money} from money that no purse records", money=self.money(left)))
        return self.collect(
            money, owners, Phrase("Of {money} in all: {parts}", money=money.words, parts=listed(sources))
        )
