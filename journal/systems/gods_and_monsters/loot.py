"""Experience for loot that is donated or lost."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from journal import MONEY, Adventure, Amount, Character, Count, Panel, figure, fold, suggest, verb
from journal.systems.gods_and_monsters.conflict import Conflict


@dataclass
class Haul:
    worth: int = 0
    given_up: int = 0
    recorded: bool = False


class Loot(Conflict):
    def __init__(self) -> None:
        super().__init__()
        self._hauls: dict[Adventure, Haul] = {}
        self._loose = Haul()  # found while no adventure was open

    def loot(self, found: int | str, who: Character | None, value: Amount | None = None, count: Count = 1) -> None:
        super().loot(found, who, value, count)
        found = self.money_or_item(found)
        # Between adventures it is the last one's loot, and also that of one which opens by itself.
        hauls = [self._haul(self.adventures[-1])] if self.adventures else []
        for haul in hauls if self.adventure else [*hauls, self._loose]:
            haul.worth += found if isinstance(found, int) else (value or 0) * count
            haul.recorded = True

    def open_adventure(self) -> Adventure:
        is_new = not self.adventure
        adventure = super().open_adventure()
        if is_new:
            self._hauls[adventure] = Haul() if self.event.verb == "begin" else replace(self._loose)
            self._loose = Haul()
            for item in self.items:  # so that one found between adventures grows old like any other
                item.adventure = item.adventure or adventure
        return adventure

    @verb("{donate: 100, to: the village}", "{donate: 50, benefit: a pardon}")
    def donate(
        self,
        what: int | str,
        who: Character | None,
        to: str = "",
        benefit: str = "",
        looted: str = "",
        count: Count = 1,
        value: Amount | None = None,
    ) -> None:
        """An amount, or a looted item for its value: 1 XP a coin, divided among all active player characters. It earns
        nothing with a `benefit`, or when it goes `to` a member. `looted` names the adventure that it came from."""
        self._give_up("Donated", self.money_or_item(what), who, to, benefit, looted, count, value)

    @verb("{lose: 200, note: off the rope bridge}")
    def lose(
        self,
        what: int | str,
        who: Character | None,
        to: str = "",
        benefit: str = "",
        looted: str = "",
        count: Count = 1,
        value: Amount | None = None,
    ) -> None:
        """Like `donate`, for loot that the players agree to lose."""
        self._give_up("Lost", self.money_or_item(what), who, to, benefit, looted, count, value)

    def _give_up(
        self,
        done: str,
        what: int | str,
        holder: Character | None,
        to: str,
        benefit: str,
        looted: str,
        count: int,
        value: int | None,
    ) -> None:
        receiver = self.member(to) if to else None
        benefit = "" if fold(benefit) in ("no", "none", "false") else benefit
        if isinstance(what, int) and (count > 1 or value is not None):
            self.reject("money has no value or count of its own", "Write the whole sum, or name the item.")
        things = self.money(what) if isinstance(what, int) else what + f" × {count}" * (count > 1)
        self.describe(f"{done} {things}" + (f" to {receiver.name if receiver else to}" if to else ""))
        named_origin = self._adventure_called(looted) if looted else None
        items = [] if isinstance(what, int) else self.take_items(what, count, holder, receiver)
        sharers = [member for member in self.party if not member.npc]
        if receiver or fold(to) in ("party", "the party"):
            self.keep_items(items, receiver)
            if isinstance(what, int) and (moved := self._take_money(what, holder)):
                self.move_money(receiver, moved)
            self.nothing(sharers, "Loot that stays within the party earns nothing.")
            return
        worth: Counter[Adventure] = Counter()  # items of one name may come from several adventures
        if isinstance(what, int):
            origin = named_origin or self._latest_adventure()
            self._count_against(origin, what)
            self._take_money(what, holder)
            worth[origin] = what
        for item in items:
            if value is None and item.value is None and not benefit:
                self.reject(f"“{item.name}” has no value to earn XP for", "Add value: here, or where it was looted.")
            origin = named_origin or item.adventure or self._latest_adventure()
            amount = ((item.value or 0) if value is None else value) * item.count
            if item.value is not None:  # else it was never part of the adventure's recorded worth
                self._count_against(origin, amount)
            worth[origin] += amount
        self.part_with(items)
        if benefit:
            self.nothing(sharers, f"Loot given up for a tangible benefit earns nothing: {benefit}.")
            return
        for origin, amount in worth.items():
            if why := self._too_late(origin):
                self.nothing(sharers, why)
            else:
                working = f"{self.money(amount)} of loot × 1 = {figure(amount)}"
                self.gain(sharers, amount, working, divide=True, pending=origin is self.adventure)

    def _adventure_called(self, name: str) -> Adventure:
        named = {fold(adventure.name): adventure for adventure in self.adventures if adventure.name}
        if fold(name) not in named:
            hint = suggest(name, [adventure.name for adventure in named.values()])
            self.reject(f"no adventure so far is called “{name}”", hint, shortfall=True)
        return named[fold(name)]

    def _latest_adventure(self) -> Adventure:
        return self.adventures[-1] if self.adventures else self.open_adventure()

    def _haul(self, adventure: Adventure) -> Haul:
        return self._hauls.setdefault(adventure, Haul())

    def _count_against(self, origin: Adventure, amount: int) -> None:
        haul = self._haul(origin)
        if haul.recorded and amount > haul.worth - haul.given_up:
            self.refuse(
                f"this gives up {self.money(amount)}, but only {figure(max(haul.worth - haul.given_up, 0))} is left "
                f"of the {figure(haul.worth)} looted in {origin.name or 'this adventure'}",
                "Record the rest with loot, or name the adventure that it came from with looted.",
                shortfall=True,
            )
        haul.given_up += amount
        if not self.adventure:
            self._loose.worth = max(self._loose.worth - amount, 0)

    def _too_late(self, origin: Adventure) -> str:
        """Loot pays in its own adventure, and at the very beginning of the next."""
        if origin is self.adventures[-1]:
            return ""
        if self.adventure and origin is self.adventures[-2]:
            late = f"Loot from {origin.name or 'the last adventure'} earns nothing once the next one is under way."
            return late if self.under_way else ""
        return f"Loot from {origin.name or 'an earlier adventure'} is too old to earn anything."

    def _take_money(self, amount: int, holder: Character | None) -> int:
        """As far as it is recorded: from the holder's purse, then the party's."""
        left = amount
        for owner in dict.fromkeys((holder, None)):
            if (part := min(left, (owner or self.purse).balance(MONEY))) > 0:
                self.move_money(owner, -part)
                left -= part
        return amount - left

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        yield (
            f"Loot that you donate or lose, for no tangible benefit, earns 1 {self.xp_name} a coin. It is divided "
            "among all the player characters, present or not, and paid when the adventure ends. Loot from the last "
            "adventure pays at once, but only until the next one is under way."
        )
