"""Adjacent events that are one encounter, so that their XP is added up first and rounded once."""

from collections.abc import Sequence
from typing import NamedTuple

from journal import Event, figure, listed
from journal.systems.shared.house_rules import HouseRules


class Foes(NamedTuple):
    """Some creatures of one kind, or anything else with a price in XP."""

    name: str
    number: int
    each: int
    why: str  # where the price comes from, as in "CR 2"

    @property
    def xp(self) -> int:
        return self.number * self.each

    @property
    def label(self) -> str:
        return self.name if self.number == 1 else f"{self.name} × {figure(self.number)}"

    def __str__(self) -> str:
        return f"{f'{figure(self.number)} × ' * (self.number > 1)}{figure(self.each)} ({self.name}, {self.why})"


def added_up(foes: Sequence[Foes]) -> str:
    """The working for their total."""
    terms = " + ".join(map(str, foes))
    return terms if [kind.number for kind in foes] == [1] else f"{terms} = {figure(sum(kind.xp for kind in foes))}"


class Encounters(HouseRules):
    def __init__(self) -> None:
        super().__init__()
        self._met: list[tuple[Event, Foes]] = []
        self._awaited: Event | None = None

    def encounter(self, foes: Foes, *, more: bool, divide: bool = False) -> None:
        """Adds the current event's foes to the encounter, and pays it unless `more` follows: see `continues`."""
        if self.event is not self._awaited:  # a new encounter, even if the last one ended in a refused event
            self._met = []
        self._met.append((self.event, foes))
        self._awaited = self.event.next if more else None
        if more:
            self.remark(f"{added_up([foes])}, paid with the rest of this encounter.")
            return
        events, everyone = [event for event, _ in self._met], [kind for _, kind in self._met]
        several = len(events) > 1
        self.gain(
            self.event.who,
            sum(kind.xp for kind in everyone),
            added_up(everyone),
            *(event.title + event.aside for event in events if several and event.aside),
            divide=divide or not self.event.who,  # with nobody there, absentees have no share to take part of
            reason=f"Overcame {listed(kind.label for kind in everyone)}" if several else "",
            origin=next((event for event in events if event.named), events[0]),
        )
