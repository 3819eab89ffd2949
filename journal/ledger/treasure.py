"""Money and items, in every system."""

import re
from dataclasses import dataclass, replace

from journal.ledger.accounts import Character, Ledger
from journal.ledger.declarations import verb
from journal.ledger.schema import Amount, Count
from journal.ledger.services import Services
from journal.ledger.state import Adventure
from journal.text import figure, fold, listed, suggest

MONEY = "money"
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
            if value is not None or count != 1:
                self.reject("money has no value or count of its own", "Write the whole sum, or name the item.")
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
        """Money out of the party's purse, or with `who`, one character's."""
        amount = self.money_or_item(amount)
        if isinstance(amount, str):
            self.reject(f"“{amount}” is not a sum of money", "Write a whole number. To hand over an item, use give.")
        self.describe(f"Paid {self.money(amount)}")
        self._withdraw(who, amount)

    @verb("{give: Wand of Sparks, to: Bo}")
    def give(self, what: int | str, to: str, who: Character | None, count: Count = 1) -> None:
        """Hands an item or money to a member, to `the party` or to an outsider. `who` is the one who holds it."""
        what = self.money_or_item(what)
        receiver = self.member(to)
        stays = bool(receiver) or fold(to) in ("party", "the party")
        to = receiver.name if receiver else to
        if isinstance(what, int):
            self.describe(f"Gave {self.money(what)} to {to}")
            self._withdraw(who, what)
            if stays:
                self.move_money(receiver, what)
            return
        given = self.take_items(what, count, who, receiver)
        self.describe(f"Gave {_several(replace(given[0], count=count))} to {to}")
        if stays:
            self.keep_items(given, receiver)
        else:
            self.part_with(given)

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

    def _withdraw(self, who: Character | None, amount: int) -> None:
        if amount > (held := (who or self.purse).balance(MONEY)):
            self.refuse(
                f"{who.name if who else 'the party'}'s purse holds {self.money(held)}, and this takes {figure(amount)}",
                "Record the money with loot first, or say whose purse it comes from with who.",
                shortfall=True,
            )
        self.move_money(who, -amount)

    def take_items(
        self, name: str, count: int, holder: Character | None, receiver: Character | None = None
    ) -> list[Item]:
        """Removes that many from the treasure, oldest first, and returns them."""
        lots = self._lots(name, holder, receiver)
        if (held := sum(lot.count for lot in lots)) < count:
            owner = holder.name if holder else "the party"
            message = f"{owner} holds only {held} of “{name}”" if held else f"{owner} holds no “{name}”"
            self.refuse(message, self._where_is(name), shortfall=True)
            lots.append(Item(name, count - held, None, holder, self.session, self.adventure, ""))
        taken = []
        for lot in lots:
            if part := min(lot.count, count):
                taken.append(replace(lot, count=part))
                lot.count -= part
                count -= part
        self.items = [item for item in self.items if item.count]
        return taken

    def keep_items(self, items: list[Item], holder: Character | None) -> None:
        self.items += [replace(item, holder=holder) for item in items]

    def part_with(self, items: list[Item]) -> None:
        self.parted_with += [(item, self.session, self.event.reason) for item in items]

    def _lots(self, name: str, holder: Character | None, receiver: Character | None) -> list[Item]:
        wanted = fold(name)
        lots = [item for item in self.items if fold(item.name) == wanted]
        if holder:
            return [lot for lot in lots if lot.holder is holder]
        lots = [lot for lot in lots if not receiver or lot.holder is not receiver] or lots
        holders = dict.fromkeys(lot.holder for lot in lots)
        if len(holders) > 1 and None not in holders:
            names = listed(who.name for who in holders if who)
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
