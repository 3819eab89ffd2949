"""Treats adjacent events as one encounter, so that their XP is added up first and rounded once."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from journal import XP, Event, Part, Term, Working, figure, listed, total
from journal.systems.shared.house_rules import HouseRules


class Foes(NamedTuple):
    """Describes some creatures of one kind, or anything else with a price in XP."""

    name: str
    number: int
    each: int | Fraction  # Treasure can be worth part of a coin.
    why: str  # This says where the price comes from, as in "CR 2".

    @property
    def xp(self) -> int | Fraction:
        return self.number * self.each

    @property
    def label(self) -> str:
        return self.name if self.number == 1 else f"{self.name} × {figure(self.number)}"

    @property
    def working(self) -> Working:
        price = Term(self.each, "{n} ({name}, {why})", name=self.name, why=self.why)
        return price if self.number == 1 else Term(self.number) * price


def added_up(foes: Sequence[Foes]) -> Working:
    """Returns the working for their total."""
    return _total_of([kind.working for kind in foes])


def _total_of(workings: list[Working]) -> Working:
    working = total(workings)
    return working if isinstance(working, Term) else working.with_result()


class _Meeting(NamedTuple):
    event: Event
    foes: Foes
    working: Working


class Encounters(Part):
    system: HouseRules

    def __init__(self, system: HouseRules) -> None:
        super().__init__(system)
        self._met: list[_Meeting] = []
        self._awaited: Event | None = None

    def add(self, foes: Foes, *, more: bool, divide: bool = False) -> None:
        """Adds the current event's foes to the encounter, and pays it unless `more` follows: see `continues`."""
        system = self.system
        if system.event is not self._awaited:  # This starts an encounter, even if the last ended in a refused event.
            self._met = []
        working = foes.working
        self._met.append(_Meeting(system.event, foes, working))
        if more:
            self._awaited = system._next_event
            system.remark(f"{_total_of([working])}, paid with the rest of this encounter.")
        else:
            self._awaited = None
            self._pay(divide)
            self._met = []

    def _pay(self, divide: bool) -> None:
        system = self.system
        who = system.event.who
        divide = divide or not who  # With nobody there, the absent have no share to take a part of.
        naming = [met.event for met in self._met if met.event.named]
        origin = naming[0] if naming else self._met[0].event
        working, details, reason = _summed(self._met)
        system.gain(who, working, *details, divide=divide, reason=reason, origin=origin)

        # The absent have their part of exactly those events that name nobody.
        for_all = [met for met in self._met if not met.event.named]
        if naming and for_all and system.absent:
            working, details, reason = _summed(for_all)
            for member, amount, steps in system.shares(who, working, divide=divide, named=False):
                if member not in who:
                    system.post(member, XP, amount, steps, *details, reason=reason, origin=for_all[0].event)


def _summed(meetings: Sequence[_Meeting]) -> tuple[Working, list[str], str]:
    """Returns an encounter's working, further lines for its rows, and its reason."""
    working = _total_of([met.working for met in meetings])
    if len(meetings) == 1:
        return working, [], ""
    details = [met.event.title + met.event.note_in_brackets for met in meetings if met.event.note_in_brackets]
    return working, details, f"Overcame {listed(met.foes.label for met in meetings)}"
