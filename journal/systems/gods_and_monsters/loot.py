"""Gives experience for loot that is donated or lost."""

from collections import defaultdict
from collections.abc import Iterable

from journal import (
    Adventure,
    Adventures,
    Character,
    Count,
    Item,
    Money,
    Part,
    Price,
    Receiver,
    Term,
    Working,
    figure,
    fold,
    suggest,
    verb,
)
from journal.systems.gods_and_monsters.conflict import Conflict
from journal.systems.gods_and_monsters.hauls import Haul, LootedTreasure, Worth, draw_from, worth_of

XP_PER_COIN = 1
_NO_BENEFIT = ("", "no", "none", "false")


class Loot(Part):
    @verb("{donate: 100, to: the village}", "{donate: 50, benefit: a pardon}")
    def donate(
        self,
        what: int | str,
        who: list[Character],
        to: Receiver | None = None,
        benefit: str = "",
        looted: str = "",
        count: Count = 1,
        value: Price | None = None,
    ) -> None:
        """Gives up money or a looted item. The active player characters share 1 XP for each coin of its worth. It earns
        nothing with a `benefit`, or when it goes `to` someone in the party. `looted` names the adventure that it came
        from, and `who` those whose money or items go first."""
        self._give_up("Donated", what, to, benefit, looted, count, value)

    @verb("{lose: 200, note: off the rope bridge}")
    def lose(
        self,
        what: int | str,
        who: list[Character],
        to: Receiver | None = None,
        benefit: str = "",
        looted: str = "",
        count: Count = 1,
        value: Price | None = None,
    ) -> None:
        """Like `donate`, for loot that the players agree to lose."""
        self._give_up("Lost", what, to, benefit, looted, count, value)

    @property
    def _treasure(self) -> LootedTreasure:
        return LootedTreasure.of(self.system)

    @property
    def _adventures(self) -> Adventures:
        return Adventures.of(self.system)

    def _give_up(
        self,
        done: str,
        what: int | str,
        to: Receiver | None,
        benefit: str,
        looted: str,
        count: int,
        value: Price | None,
    ) -> None:
        given = self._treasure.read(what, count, value)
        self._describe(done, given, count, to)
        origin = self._adventure_called(looted) if looted else None
        if to:
            self.system.check_receiver(to)
        if isinstance(given, Money):
            self._give_up_money(given, to, benefit, origin)
        else:
            items = self._treasure.take_items(given, count, self._named_holders(), to.members if to else (), value)
            self._give_up_items(given, items, to, benefit, origin)

    def _describe(self, done: str, what: Money | str, count: int, to: Receiver | None) -> None:
        if isinstance(what, Money):
            what = what.words
        elif count > 1:
            what = f"{what} × {count}"
        self.system.describe(f"{done} {what} to {to.name}" if to else f"{done} {what}")

    def _named_holders(self) -> list[Character | None]:
        """Returns those whom the event names followed by None for the party, or nothing if it names nobody."""
        event = self.system.event
        return [*event.who, None] if event.named else []

    def _give_up_money(self, money: Money, to: Receiver | None, benefit: str, origin: Adventure | None) -> None:
        purses = [*self._named_holders(), None]
        if to and _is_in_party(to):
            moved = self._treasure.take_money(money, purses)
            if moved.worth:
                self._treasure.hand_money(to, moved)
            self._earn_nothing("Loot that stays within the party earns nothing.")
            return
        origin = origin or self._latest_adventure()
        self._count_against(origin, money.worth)
        self._treasure.take_money(money, [*purses, *self.system.party])
        if not self._is_for_benefit(benefit):
            self._reward(origin, money.worth, 0)

    def _give_up_items(
        self, name: str, items: list[Item], to: Receiver | None, benefit: str, origin: Adventure | None
    ) -> None:
        if to and _is_in_party(to):
            self._treasure.keep_items(items, to)
            self._earn_nothing("Loot that stays within the party earns nothing.")
            return
        self._treasure.part_with(items)
        # Items of one name may come from several adventures.
        worth: dict[Adventure, Worth] = defaultdict(int)
        given_as_money: dict[Adventure, Worth] = defaultdict(int)
        for item in items:
            amount = worth_of(item)
            if item.bought:
                # It is no loot itself, so it stands for the money that bought it.
                paid_from = origin or self._latest_adventure()
                self._count_against(paid_from, amount)
                worth[paid_from] += amount
                continue
            found_in = item.adventure or self._latest_adventure()
            short = draw_from([self._treasure.haul(item.adventure), *self._within_reach(found_in)], amount)
            worth[origin or found_in] += amount
            if not self.system.event.override:
                given_as_money[origin or found_in] += short
        if self._is_for_benefit(benefit) or self._is_unvalued(name, items):
            return
        for adventure, amount in worth.items():
            self._reward(adventure, amount, given_as_money[adventure])

    def _is_for_benefit(self, benefit: str) -> bool:
        """Tells whether the loot bought something, and if so tells players that it earns nothing."""
        if fold(benefit) in _NO_BENEFIT:
            return False
        self._earn_nothing(f"Loot given up for a tangible benefit earns nothing: {benefit}.")
        return True

    def _is_unvalued(self, name: str, items: list[Item]) -> bool:
        """Tells whether all the items lack a value, and warns if any does."""
        unvalued = [item for item in items if item.value is None]
        if unvalued:
            self.system.warn(
                f"“{name}” has no value, so it earns no {self.system.xp_name}",
                "Add value: here, or where it was looted.",
                "items given up without a value",
            )
            self._earn_nothing(f"No value is recorded for {name}, so it earns nothing.")
        return len(unvalued) == len(items)

    def _player_characters(self) -> list[Character]:
        return [member for member in self.system.party if not member.npc]

    def _earn_nothing(self, why: str) -> None:
        self.system.nothing(self._player_characters(), why)

    def _reward(self, origin: Adventure, worth: Worth, given_as_money: Worth) -> None:
        """Divides the XP for loot from one adventure."""
        if why := self._why_too_late(origin):
            self._earn_nothing(why)
            return
        loot: Working = Term(worth, "{money} of loot", money=self._treasure.money(worth))
        if given_as_money:
            rest = (loot - given_as_money).reworded("{a}, less {b} already given up as money")
            loot = rest.worded("{working},")
        pending = origin is self._adventures.current
        self.system.gain(self._player_characters(), (loot * XP_PER_COIN).with_result(), divide=True, pending=pending)

    def _adventure_called(self, name: str) -> Adventure:
        """Returns the latest adventure of that name."""
        wanted = fold(name)
        for adventure in reversed(self._adventures.so_far):
            if adventure.name and fold(adventure.name) == wanted:
                return adventure
        names = dict.fromkeys(adventure.name for adventure in self._adventures.so_far if adventure.name)
        self.system.reject(f"no adventure so far is called “{name}”", suggest(name, names), shortfall=True)

    def _latest_adventure(self) -> Adventure:
        """Returns the open adventure or else the last one, and starts one if there has been none."""
        so_far = self._adventures.so_far
        return so_far[-1] if so_far else self.system.open_adventure()

    def _within_reach(self, origin: Adventure) -> list[Haul]:
        """Returns an adventure's own haul and, while it can still earn, what was found between adventures."""
        own = self._treasure.haul(origin)
        return [own] if self._why_too_late(origin) else [own, self._treasure.haul(None)]

    def _count_against(self, origin: Adventure, amount: Worth) -> None:
        """Counts money as given up from an adventure's loot, and refuses more than is on record."""
        hauls = self._within_reach(origin)
        own = hauls[0]
        # Once a new adventure has begun or is under way, it may have loot that nobody recorded.
        current = self._adventures.current
        has_started = Conflict.of(self.system).under_way or bool(current and current.name)
        if not own.recorded and (has_started or not any(haul.recorded for haul in hauls)):
            own.given_up += amount
            return
        left = sum(haul.left for haul in hauls)
        if amount > left:
            self.system.refuse(
                f"this gives up {self._treasure.money(amount)}, but only {figure(left)} is left of the "
                f"{figure(sum(haul.worth for haul in hauls))} looted in {origin.name or 'this adventure'}",
                "Record the rest with loot, or name the adventure that it came from with looted.",
                shortfall=True,
            )
        draw_from(hauls, amount)

    def _why_too_late(self, origin: Adventure) -> str:
        """Returns why an adventure's loot no longer pays, or nothing in that adventure and at the next one's start."""
        so_far = self._adventures.so_far
        if origin is so_far[-1]:
            return ""
        if not self._adventures.current or origin is not so_far[-2]:
            return f"Loot from {origin.name or 'an earlier adventure'} is too old to earn anything."
        if Conflict.of(self.system).under_way:
            return f"Loot from {origin.name or 'the last adventure'} earns nothing once the next one is under way."
        return ""

    def on_adventure_end(self) -> None:
        self._treasure.close_haul()

    def explain(self) -> Iterable[str]:
        yield (
            f"Loot that you donate or lose, for no tangible benefit, earns {XP_PER_COIN} {self.system.xp_name} a coin. "
            "It is divided among all the player characters, present or not, and paid when the adventure ends. Loot "
            "from the last adventure pays at once, but only until the next one is under way."
        )


def _is_in_party(to: Receiver) -> bool:
    return to.is_party or any(member.active for member in to.members)
