"""Defines the verbs for money and items."""

from collections.abc import Sequence
from dataclasses import dataclass

from journal.ledger.accounts import Character
from journal.ledger.declarations import Holders, verb
from journal.ledger.parts.coins import Money
from journal.ledger.parts.items import Item
from journal.ledger.parts.possessions import Possessions, Price, with_count
from journal.ledger.parts.purses import Holder, holder_name
from journal.ledger.parts.typed_money import may_be_money
from journal.ledger.roster import Receiver
from journal.ledger.schema import Count
from journal.ledger.working import Number, Phrase, name_list
from journal.text import fold


@dataclass(frozen=True)
class Found:
    """Describes what a `loot` event found, for a game in which that earns XP."""

    name: str  # This is an item's name, or a sum in words.
    count: int
    worth: Number | None  # This is the worth of each, in the main coin.


class Treasure(Possessions):
    @verb("{loot: 750}", "{loot: Wand of Sparks, value: 300, who: Ana}", "{loot: 20, each: true}")
    def loot(
        self, found: int | str, who: Holders, value: Price | None = None, count: Count = 1, each: bool = False
    ) -> None:
        """Money into the party's purse, or with `who`, one character's. Or an item, with the `value` of each. With
        `each: true`, everyone present or named gets that much."""
        self.find(found, who, value, count, each)

    def find(self, found: int | str, who: Holders, value: Price | None, count: int, each: bool = False) -> Found:
        """Does what `loot` does, and returns what was found."""
        what, says_each = self.read_with_each(found, count, value)
        each = each or says_each
        holders = self._holders(who, each)
        name = with_count(what, count) if isinstance(what, str) else what.words
        self.system.describe(Phrase("Found {what}", what=_for_each(name) if each else name))
        if isinstance(what, str):
            return self._find_items(what, holders, value, count)
        for holder in holders:
            self.purses.put(holder, what)
        self._report_if_party(holders)
        return Found(name, len(holders), what.worth)

    def _find_items(self, name: str, holders: Sequence[Holder], value: Price | None, count: int) -> Found:
        price = self.read_value(value)
        if not price and may_be_money(name):
            hint = "Write the money in a loot of its own, as in loot: 12 gp. If this is an item, add its value."
            self.system.warn(
                f"“{name}” is taken for one item, so no money is counted", hint, "items that look like money"
            )
        for holder in holders:
            item = self.new_item(name, count, holder, self.system.event.note)
            if price:
                item.value = price.worth
                item.worth = self.worth_in_words(price)
            self.stock.add(item)
        names = name_list(map(holder_name, holders))
        if not price:
            self.system.remark(Phrase("Held by {holder}.", holder=names))
        elif count * len(holders) == 1:
            self.system.remark(Phrase("Held by {holder}, worth {money}.", holder=names, money=price.words))
        else:
            self.system.remark(Phrase("Held by {holder}, worth {money} each.", holder=names, money=price.words))
        return Found(name, count * len(holders), price.worth if price else None)

    @verb("{pay: 50, note: lodging}")
    def pay(self, amount: int | str, who: Holders, each: bool = False) -> None:
        """Spends the party's money, and makes change if it must. `who` takes it from that character's own purse
        instead. With `each: true`, everyone present or named pays that much."""
        money, says_each = self._read_sum(amount, "Write a whole number. To hand over an item, use give.")
        each = each or says_each
        holders = self._holders(who, each)
        self.system.describe(Phrase("Paid {money}", money=_for_each(money.words) if each else money.words))
        for holder in holders:
            self.purses.take(holder, money)
        self._report_if_party(holders)

    @verb("{give: Wand of Sparks, to: Bo}")
    def give(
        self,
        what: int | str,
        to: Receiver,
        who: Character | None,
        count: Count = 1,
        value: Price | None = None,
        each: bool = False,
    ) -> None:
        """Hands an item or money to a member, to `the party` or to an outsider. Several members divide money, or with
        `each: true` all get that much. `who` is the one who holds it, and `value` is what each item is worth from now
        on."""
        given, says_each = self.read_with_each(what, count, value)
        self.system.check_receiver(to)
        if each or says_each:
            if isinstance(given, str) or not to.members:
                self.system.reject("only money for members can be given to each", "Name them in to, or leave each out.")
            given = self.purses.coinage.times(given, len(to.members))
        if isinstance(given, str):
            self._give_items(given, to, who, count, value)
        else:
            self._give_money(given, to, who)

    def _give_money(self, money: Money, to: Receiver, who: Holder) -> None:
        self.system.describe(_gift_title(money.words, to))
        if len(to.members) > 1 and not who:
            self.purses.divide(money, to.members)
        else:
            self.purses.take(who, money)
            if to.is_party or to.members:
                self.hand_money(to, money)
        self._report_if_party([who])

    def _give_items(self, name: str, to: Receiver, who: Holder, count: int, value: Price | None) -> None:
        if len(to.members) > 1:
            hint = "Write a give for each, or to: the party."
            self.system.reject(f"an item has one holder, and this names {to.name}", hint)
        items = self.take_items(name, count, [who] if who else [], to.members, value)
        self.system.describe(_gift_title(with_count(items[0].name, count), to))
        if to.is_party or to.members:
            self.keep_items(items, to)
        else:
            self.part_with(items)

    @verb("{divide: all}", "{divide: 90, who: [Ana, Bo]}")
    def divide(self, amount: int | str, who: list[Character]) -> None:
        """Divides `all` of the party's purse, or a sum from it, equally and coin by coin. What does not divide
        stays."""
        self._check_somebody(who)
        if isinstance(amount, str) and fold(amount) == "all":
            money = self.purses.all_coins(None)
            if not money.worth:
                self.system.warn("the party's purse has nothing to divide", "Record the money with loot first.")
        else:
            money, each = self._read_sum(amount, "Write all, or a sum. To hand over an item, use give.")
            if each:
                money = self.purses.coinage.times(money, len(who))
        self.system.describe(Phrase("Divided {money}", money=money.words))
        if money.worth:
            self.purses.divide(money, who)
        self.purses.report()

    @verb("{use: potion, who: Ana}")
    def use(self, name: str, who: Character | None, count: Count = 1) -> None:
        """Uses up an item, or `count` of them. It comes from `who`, or else from the party's stock."""
        items = self.take_items(name, count, [who, None] if who else [])
        what = with_count(items[0].name, count)
        if who:
            self.system.describe(Phrase("{name} used {what}", name=who.name, what=what))
        else:
            self.system.describe(Phrase("Used {what}", what=what))
        self.part_with(items)

    @verb("{buy: rope, price: 2, count: 2, who: Ana}")
    def buy(self, name: str, who: Character | None, price: Price, count: Count = 1) -> None:
        """Buys an item with the party's money, or with that of `who`, who then holds it. `price` is for all of them."""
        if not isinstance(self.read(name), str):
            self.system.reject(f"“{name}” is money, and buy takes an item", "Write it like {buy: rope, price: 2}.")
        money = self._price_in_all(price, count)
        self.system.describe(Phrase("Bought {what} for {money}", what=with_count(name, count), money=money.words))
        self.purses.take(who, money)
        item = self.new_item(name, count, who, self.system.event.note)
        item.bought = True
        self.stock.add(item)
        self.system.remark(Phrase("Held by {holder}.", holder=holder_name(who)))
        self._report_if_party([who])

    @verb("{sell: garnet, price: 90, count: 2, who: Bo}")
    def sell(self, name: str, who: Character | None, price: Price, count: Count = 1) -> None:
        """Sells an item, and puts the money in its holder's purse. `price` is for all of them. A sale earns no XP."""
        money = self._price_in_all(price, count)
        items = self.take_items(name, count, [who] if who else [])
        seller = who or items[0].holder
        what = with_count(items[0].name, count)
        self.system.describe(Phrase("Sold {what} for {money}", what=what, money=money.words))
        self.part_with(items)
        self.purses.put(seller, money)
        self._report_if_party([seller])
        self.sold(items, money)

    def sold(self, items: list[Item], price: Money) -> None:
        """Runs after a sale, for a game that keeps track of what loot is worth."""

    def _price_in_all(self, price: Price, count: int) -> Money:
        money, each = self.read_price(price)
        return self.purses.coinage.times(money, count) if each else money

    def _read_sum(self, typed: int | str, hint: str) -> tuple[Money, bool]:
        money, each = self.read_with_each(typed)
        if isinstance(money, str):
            self.system.reject(f"“{money}” is not a sum of money", hint)
        return money, each

    def _holders(self, who: Holders, each: bool) -> Sequence[Holder]:
        """Returns whose purses an event means: one, or with `each` those of everyone named or present."""
        if not each:
            if isinstance(who, list):
                hint = "Write one event for each member, or add each: true for that much each."
                self.system.reject(f"this takes one member's name, and has {len(who)}", hint)
            return [who]
        if isinstance(who, Character):
            return [who]
        members = who or self.system.present
        self._check_somebody(members)
        return members

    def _check_somebody(self, members: Sequence[Character]) -> None:
        if not members:
            self.system.reject("nobody is there to take part in this", "Check party: and absent:, or add who.")

    def _report_if_party(self, holders: Sequence[Holder]) -> None:
        if None in holders:
            self.purses.report()


def _for_each(what: str) -> Phrase:
    return Phrase("{what} each", what=what)


def _gift_title(what: str, to: Receiver) -> Phrase:
    if to.is_party:
        return Phrase("Gave {what} to the party", what=what)
    return Phrase("Gave {what} to {name}", what=what, name=to.name)
