"""Money and items, in every system."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from journal.ledger.accounts import MONEY, Character, Ledger
from journal.ledger.declarations import verb
from journal.ledger.roster import Receiver
from journal.ledger.schema import Amount, Count
from journal.ledger.services import Services
from journal.ledger.state import Adventure
from journal.text import figure, fold, listed, suggest

_COINS = r"[gscep]p|gold|silver|copper|platinum|coins?|shillings?|crowns?|credits?|dollars?|k"
_SUM = re.compile(rf"[-+−$£€]*([\d.,_' /]*\d)\s*([$£€]|(?:{_COINS})(?: pieces| coins)?)?(?:,? \d+ ?[gscep]p)*\.?")


@dataclass(eq=False)
class Item:
    name: str
    count: int
    value: int | None  # of each
    holder: Character | None  # none for the party's common stock
    session: int | None
    adventure: Adventure | None
    note: str


class Treasure(Services):
    def __init__(self) -> None:
        super().__init__()
        self.purse = Ledger()
        self.items: list[Item] = []
        self.parted_with: list[tuple[Item, int | None, str]] = []  # with the session and the reason

    @verb("{loot: 750}", "{loot: Wand of Sparks, value: 300, who: Ana}")
    def loot(self, found: int | str, who: Character | None, value: Amount | None = None, count: Count = 1) -> None:
        """Money into the party's purse, or with `who`, one character's. Or an item, with the `value` of each."""
        found = self.money_or_item(found)
        if isinstance(found, int):
            self.check_sum(count, value)
            self.describe(f"Found {self.money(found)}")
            self.move_money(who, found)
        else:
            item = Item(found, count, value, who, self.session, self.adventure, self.event.note)
            self.describe(f"Found {_several(item)}")
            self.items.append(item)
            worth = f", worth {self.money(value)}{' each' * (count > 1)}" if value is not None else ""
            self.remark(f"Held by {who.name if who else 'the party'}{worth}.")

    @verb("{pay: 50, note: lodging}")
    def pay(self, amount: int | str, who: Character | None) -> None:
        """Spends the party's money. `who` takes it from that character's own purse instead."""
        amount = self.money_or_item(amount)
        if isinstance(amount, str):
            self.reject(f"“{amount}” is not a sum of money", "Write a whole number. To hand over an item, use give.")
        self.describe(f"Paid {self.money(amount)}")
        self._withdraw(who, amount)

    @verb("{give: Wand of Sparks, to: Bo}")
    def give(
        self, what: int | str, to: Receiver, who: Character | None, count: Count = 1, value: Amount | None = None
    ) -> None:
        """Hands an item or money to a member, to `the party` or to an outsider. Several members divide money. `who` is
        the one who holds it, and `value` is what each item is worth from now on."""
        what = self.money_or_item(what)
        self.check_receiver(to)
        stays = to.is_party or bool(to.members)
        if isinstance(what, int):
            self.check_sum(count, value)
            self.describe(f"Gave {self.money(what)} to {to.name}")
            self._withdraw(who, what)
            if stays:
                self.hand_money(to, what)
            return
        if len(to.members) > 1:
            self.reject(f"an item has one holder, and this names {to.name}", "Write a give for each, or to: the party.")
        given = self.take_items(what, count, [who] if who else [], to.members, value)
        self.describe(f"Gave {_several(replace(given[0], count=count))} to {to.name}")
        if stays:
            self.keep_items(given, to)
        else:
            self.part_with(given)

    def check_sum(self, count: int, value: int | None) -> None:
        if value is not None or count != 1:
            self.reject("money has no value or count of its own", "Write the whole sum, or name the item.")

    def money(self, amount: int) -> str:
        return f"{figure(amount)} {self.currency.removesuffix('s') if amount == 1 else self.currency}"

    def money_or_item(self, typed: int | str) -> int | str:
        """`750 gp` is money if gp is the currency. It is never taken for an item of that name."""
        if isinstance(typed, str):
            bare = fold(typed).removesuffix(fold(self.currency)).strip()
            if bare != fold(typed) and re.fullmatch(r"\d{1,12}|\d{1,3}(?:,\d{3}){1,3}", bare):
                return int(bare.replace(",", ""))
            if _SUM.fullmatch(bare):
                self.reject(
                    f"“{typed}” is not a whole number of {self.currency}",
                    f"Write the number alone, in {self.currency}, up to 10^12. The setting currency renames them.",
                )
        elif typed < 0:
            self.reject("a sum of money cannot be negative", "Use loot for money in, and pay for money out.")
        return typed

    def move_money(self, who: Character | None, amount: int) -> None:
        """Into or out of a character's purse, or the party's."""
        working = f"{self.money(abs(amount))} {'in' if amount >= 0 else 'out'}"
        if who:
            self.post(who, MONEY, amount, working)
        else:
            row = self.purse.enter(self.session, MONEY, amount, (working,), self.event)
            self.remark(f"The purse holds {self.money(row.balance)}.")

    def hand_money(self, to: Receiver, amount: int) -> None:
        """Members get equal parts, and the party's purse what is left."""
        each, left = divmod(amount, len(to.members)) if to.members else (0, amount)
        for member in to.members:
            self.move_money(member, each)
        if left:
            self.move_money(None, left)

    def _withdraw(self, who: Character | None, amount: int) -> None:
        if amount > (held := (who or self.purse).balance(MONEY)):
            self.refuse(
                f"{who.name if who else 'the party'}'s purse holds {self.money(held)}, and this takes {figure(amount)}",
                "Record the money with loot first, or say whose purse it comes from with who.",
                shortfall=True,
            )
        self.move_money(who, -amount)

    def take_items(
        self,
        name: str,
        count: int,
        holders: Sequence[Character | None] = (),
        receivers: Sequence[Character] = (),
        value: int | None = None,
    ) -> list[Item]:
        """Removes that many from the treasure, by holder and then oldest first, and returns them at any new value."""
        lots = self._lots(name, holders, receivers)
        if (held := sum(lot.count for lot in lots)) < count:
            owner = listed((holder.name for holder in holders if holder), "or") or "the party"
            message = f"{owner} holds only {held} of “{name}”" if held else f"{owner} holds no “{name}”"
            self.refuse(message, self._where_is(name), shortfall=True)
            lots.append(Item(name, count - held, None, None, self.session, self.adventure, ""))
        taken = []
        for lot in lots:
            if part := min(lot.count, count):
                taken.append(replace(lot, count=part))
                lot.count -= part
                count -= part
        self.items = [item for item in self.items if item.count]
        if value is not None:
            for item in taken:
                self.revalue(item, value)
        return taken

    def revalue(self, item: Item, value: int) -> None:
        item.value = value

    def keep_items(self, items: list[Item], to: Receiver) -> None:
        """What several members receive goes into the common stock."""
        self.items += [replace(item, holder=to.members[0] if len(to.members) == 1 else None) for item in items]

    def part_with(self, items: list[Item]) -> None:
        self.parted_with += [(item, self.session, self.event.reason) for item in items]

    def _lots(self, name: str, holders: Sequence[Character | None], receivers: Sequence[Character]) -> list[Item]:
        wanted = fold(name)
        lots = [item for item in self.items if fold(item.name) == wanted]
        if holders:
            return [lot for holder in holders for lot in lots if lot.holder is holder]
        lots = [lot for lot in lots if lot.holder not in receivers] or lots
        owners = dict.fromkeys(lot.holder for lot in lots)
        if len(owners) > 1 and None not in owners:
            names = listed(who.name for who in owners if who)
            self.reject(f"{names} each hold “{name}”", "Say whose it is with who.")
        return [lot for lot in lots if not lot.holder] or lots

    def _where_is(self, name: str) -> str:
        if alike := [item for item in self.items if fold(item.name) == fold(name)]:
            holders = dict.fromkeys(item.holder.name if item.holder else "the party" for item in alike)
            return f"It is held by {listed(holders)}. Check who and count."
        known = list(dict.fromkeys(item.name for item in self.items))
        return (
            f"{suggest(name, known[-30:] if len(known) > 500 else known) if known else ''} Record it with loot first."
        )


def _several(item: Item) -> str:
    return item.name if item.count == 1 else f"{item.name} × {figure(item.count)}"
