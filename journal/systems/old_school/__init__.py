"""Defines B/X-style rules, in which monsters and treasure fill a pool, which the survivors divide."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, ClassVar

from journal import Amount, Character, Count, Holders, Panel, Parsed, Price, Treasure, fold, verb
from journal.systems.old_school.classes import ClassLevels
from journal.systems.old_school.monsters import HitDice, MonsterTable, read_hit_dice
from journal.systems.old_school.pool import Pool
from journal.systems.shared import Foes


class OldSchool(ClassLevels, parts=[Pool, MonsterTable]):
    title = "Old-school play"
    credit = (
        "Figures alone, and no text, are taken from the Old-School Essentials System Reference Document © 2019 Gavin "
        "Norman. Old-School Essentials is a trademark of Necrotic Gnome. Campaign Journal is not affiliated with or "
        "endorsed by Necrotic Gnome."
    )
    currency = "gp"
    _game_coins: ClassVar = {"pp": 500, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
    _npc_share = Fraction(1, 2)

    @verb("{defeat: troll, hd: 6+3*}", "{defeat: goblin, hd: 1-1, count: 8}")
    def defeat(
        self,
        name: str,
        who: list[Character],
        hd: Annotated[HitDice, Parsed(read_hit_dice, "Hit Dice, such as 6+3*")] | None = None,
        count: Count = 1,
        xp: Amount | None = None,
    ) -> None:
        """Monsters defeated, into the adventure's pool: each worth XP by its Hit Dice `hd`, or `xp`."""
        if xp is not None:
            foes = Foes(name, count, xp, "as the GM set")
        elif hd:
            foes = Foes(name, count, *hd.worth())
            MonsterTable.of(self).used.add(hd.band)
        else:
            self.reject("“defeat” needs “hd” or “xp”", "Add hd: with its Hit Dice, or xp: with what each is worth.")
        self.describe(f"Defeated {foes.label}")
        Pool.of(self).add("monsters", foes, who, named=self.event.named)
        if not foes.xp:
            self.nothing(who, str(foes.working))

    @verb("{loot: 750}", "{loot: silver cup, value: 100}", "{loot: Wand of Sparks, magic: true, who: Ana}")
    def loot(
        self,
        found: int | str,
        who: Holders,
        value: Price | None = None,
        count: Count = 1,
        magic: bool = False,
        xp: Amount | None = None,
        each: bool = False,
    ) -> None:
        """Money or an item, which `who` holds if given. With `each: true`, everyone present or named gets that much.
        It adds 1 XP a coin of money or `value` to the adventure's pool, and none with `magic: true`. `xp` replaces
        its worth."""
        self.open_adventure()
        treasure = Treasure.of(self).find(found, who, value, count, each)
        if xp is not None:
            self._add_treasure(Foes(treasure.name, treasure.count, xp, "as the GM set"))
        elif magic:
            self._add_treasure(Foes(treasure.name, treasure.count, 0, "magic earns nothing"))
            if treasure.worth:  # Players see the item's value, so a row says why it brought no XP.
                self.nothing(self.present, f"{treasure.name} is magic, so its value earns no {self.xp_name}")
        elif treasure.worth is None:
            self._add_treasure(Foes(treasure.name, treasure.count, 0, "no value is given"))
            Pool.of(self).found_without_value.add(fold(treasure.name))
        else:
            # "1 XP a coin" would be untrue of silver, so the main coin is named wherever another was found.
            coin = "a coin"
            if self._names_other_coins(str(found if value is None else value)):
                coin = f"for each {self.currency}"
            self._add_treasure(Foes(treasure.name, treasure.count, treasure.worth, f"1 {self.xp_name} {coin}"))

    @verb("{sell: silver cup, price: 90}")
    def sell(self, name: str, who: Character | None, price: Price, count: Count = 1, xp: Amount | None = None) -> None:
        """Sells an item, and puts the money in its holder's purse. `price` is for all of them. Treasure earns its XP
        when it is found, so a sale earns none. For an item that was found with no `value`, `xp` adds that much in all
        to the pool."""
        Treasure.of(self).sell(name, who, price, count)
        if xp:
            self._add_treasure(Foes(name, 1, xp, "sold, as the GM set"))
        elif xp is None and fold(name) in Pool.of(self).found_without_value:
            self.remark(f"It was found with no value given, so it has earned no {self.xp_name}.")

    def _names_other_coins(self, typed: str) -> bool:
        """Tells whether a sum, as the GM typed it, has any word but the main coin's name."""
        return not set(re.findall(r"[^\W\d]+", fold(typed))) <= {*fold(self.currency).split(), "each"}

    def _add_treasure(self, treasure: Foes) -> None:
        """Adds treasure to the pool for everyone present, or says on the session's page why it adds nothing."""
        Pool.of(self).add("treasure", treasure, self.present, named=False)
        if not treasure.xp:
            self.remark(f"No {self.xp_name}: {treasure.why}.")

    def explain(self) -> Iterable[str | Panel]:
        xp = self.xp_name
        yield (
            f"An adventure has one pool of {xp}. Monsters add to it by their Hit Dice and special abilities, and "
            f"treasure adds 1 for each coin of its worth, counted in {self.currency}. Magic items add nothing, and nor "
            "does selling what you found."
        )
        yield (
            "When the adventure ends, the pool is divided among the survivors who were there for any of it. Nobody "
            f"gains two levels from one pool: you stop 1 {xp} short of the second."
        )
        yield from super().explain()
