"""Keeps the items that the party and its members hold, indexed so that no event looks through them all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from journal.ledger.accounts import Character
from journal.ledger.results import Holding
from journal.ledger.state import Adventure
from journal.ledger.working import Number
from journal.text import fold

# Comparing a name with every item is slow in a large hoard, so there only the newest are suggested.
_LARGE_HOARD = 500
_NEWEST_ITEMS = 30
_NOTES_SHOWN = 3  # One line of like items keeps this many different notes.


@dataclass(eq=False)
class Item:
    name: str
    count: int
    value: Number | None  # This is the worth of each, in the main coin.
    holder: Character | None  # None stands for the party's common stock.
    session: int | None  # It was found or bought in this session.
    adventure: Adventure | None
    note: str
    worth: str = ""  # This is the value in words, in the coins that it was given in.
    bought: bool = False
    handed: int | None = None  # It last changed hands in this session.


class Stock:
    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._all: dict[Item, None] = {}
        self._by_name: dict[str, dict[Character | None, list[Item]]] = {}
        for item in items:
            self.add(item)

    def __iter__(self) -> Iterator[Item]:
        return iter(self._all)

    def add(self, item: Item) -> None:
        self._all[item] = None
        self._by_name.setdefault(fold(item.name), {}).setdefault(item.holder, []).append(item)

    def holders_of(self, name: str) -> list[Character | None]:
        return list(self._by_name.get(fold(name), ()))

    def count(self, name: str, holders: Sequence[Character | None], enough: int) -> int:
        """Returns how many they hold, but stops counting once there are enough."""
        held = 0
        for holder in holders:
            for lot in self._by_name.get(fold(name), {}).get(holder, ()):
                held += lot.count
                if held >= enough:
                    return enough
        return held

    def take(self, name: str, holders: Sequence[Character | None], count: int) -> list[Item]:
        """Removes up to that many, by holder and then oldest first, and returns them."""
        by_holder = self._by_name.get(fold(name), {})
        taken = []
        for holder in holders:
            while count and holder in by_holder:
                lot = by_holder[holder][0]
                part = min(lot.count, count)
                taken.append(replace(lot, count=part))
                count -= part
                lot.count -= part
                if not lot.count:
                    del self._all[by_holder[holder].pop(0)]
                if not by_holder[holder]:
                    del by_holder[holder]
        if not by_holder:
            self._by_name.pop(fold(name), None)
        return taken

    def names_to_suggest(self) -> list[str]:
        newest = _NEWEST_ITEMS if len(self._by_name) > _LARGE_HOARD else _LARGE_HOARD
        names = []
        for by_holder in islice(reversed(self._by_name.values()), newest):
            lots = next(iter(by_holder.values()))
            names.append(lots[0].name)
        return names[::-1]


def holdings(items: Iterable[Item]) -> list[Holding]:
    """Returns items as plain data, with one line for those of one name, holder and value."""
    alike: dict[tuple[str, Character | None, Number | None], list[Item]] = {}
    for item in items:
        alike.setdefault((fold(item.name), item.holder, item.value), []).append(item)
    return [_holding(lots) for lots in alike.values()]


def _holding(lots: list[Item]) -> Holding:
    first = lots[0]
    number = 0
    handed_number = 0
    found_in = []
    handed_in = []
    notes: dict[str, None] = {}
    for lot in lots:
        number += lot.count
        if lot.session is not None:
            found_in.append(lot.session)
        if lot.handed is not None:
            handed_in.append(lot.handed)
            handed_number += lot.count
        if lot.note:
            notes[lot.note] = None
    return Holding(
        name=first.name,
        number=number,
        value=first.value,
        holder=first.holder.name if first.holder else "",
        session=min(found_in) if found_in else None,
        note="; ".join(list(notes)[-_NOTES_SHOWN:]),
        worth=first.worth,
        origin=_origin(lots),
        latest=max(found_in) if found_in else None,
        handed=max(handed_in) if handed_in else None,
        handed_number=handed_number,
    )


def _origin(lots: list[Item]) -> str:
    if all(lot.bought for lot in lots):
        return "bought"
    return "found-or-bought" if any(lot.bought for lot in lots) else "found"
