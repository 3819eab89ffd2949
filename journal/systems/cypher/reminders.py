"""Reminds a player of what they have yet to choose or to spend."""

from collections.abc import Iterable

from journal import Character, Notice, Panel, Part, counted, figure
from journal.systems.cypher.abilities import PICKS
from journal.systems.cypher.milestones import OWED
from journal.systems.cypher.xp_split import HOARD, is_hoarding


class Reminders(Part):
    def panels(self, who: Character) -> Iterable[Panel]:
        yield from self._owed(who)
        for source, account in PICKS.items():
            if who.balance(account) > 0:
                waiting = counted(who.balance(account), f"free {source} ability", f"free {source} abilities")
                yield Notice(f"{who.name} has {waiting} to choose.")
        yield from self._hoarding(who)

    def party_panels(self) -> Iterable[Panel]:
        for member in self.system.party:
            yield from self._owed(member)
            yield from self._hoarding(member)

    def _owed(self, who: Character) -> Iterable[Notice]:
        if who.balance(OWED) > 0:
            owed = counted(who.balance(OWED), "advancement")
            yield Notice(f"{who.name} is owed {owed}, to choose for no {self.system.xp_name}.")

    def _hoarding(self, who: Character) -> Iterable[Notice]:
        if who.active and is_hoarding(who):
            yield Notice(
                f"{who.name} is hoarding {figure(who.balance())} {self.system.xp_name}. "
                f"At {HOARD} or more, the GM may ask for some to be spent on an advancement."
            )
