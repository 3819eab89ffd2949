"""Adjacent events that are one encounter, so that their XP is added up first and rounded once."""

from collections.abc import Sequence
from typing import NamedTuple

from journal import XP, Event, figure, listed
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
        who, named = self.event.who, next((event for event, _ in self._met if event.named), None)
        total, working, details, reason = _summed(self._met)
        divide = divide or not who  # with nobody there, absentees have no share to take part of
        self.gain(who, total, working, *details, divide=divide, reason=reason, origin=named or self._met[0][0])
        # The absent have their part of exactly those events that name nobody.
        if named and self.absent and (for_all := [met for met in self._met if not met[0].named]):
            total, working, details, reason = _summed(for_all)
            for member, amount, steps in self.shares(who, total, working, divide=divide, named=False):
                if member not in who:
                    self.post(member, XP, amount, steps, *details, reason=reason, origin=for_all[0][0])


def _summed(met: Sequence[tuple[Event, Foes]]) -> tuple[int, str, list[str], str]:
    """An encounter's XP, its working, further lines of working, and its reason."""
    everyone, several = [kind for _, kind in met], len(met) > 1
    details = [event.title + event.aside for event, _ in met if several and event.aside]
    reason = f"Overcame {listed(kind.label for kind in everyone)}" if several else ""
    return sum(kind.xp for kind in everyone), added_up(everyone), details, reason
