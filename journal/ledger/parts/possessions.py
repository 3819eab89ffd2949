"""Keeps what the party and its members own, and has the calls that the treasure verbs and the games share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from journal.ledger.accounts import MONEY, Character
from journal.ledger.base_system import BaseSystem
from journal.ledger.declarations import setting
from journal.ledger.part import Part
from journal.ledger.parts.adventures import Adventures
from journal.ledger.parts.coins import Money, find_coin, in_words
from journal.ledger.parts.items import Item, Stock, holdings
from journal.ledger.parts.purses import Holder, Purses, holder_name
from journal.ledger.parts.typed_money import looks_like_money, read_money, unreadable, without_each
from journal.ledger.roster import Receiver
from journal.ledger.schema import Amount, Count
from journal.ledger.state import Line
from journal.ledger.working import Number, Phrase, common_word, name_list
from journal.text import listed, suggest

Price = Amount | str  # A price is a number of the main coin, or text such as "12 gp 40 sp".


class Possessions(Part):
    coins: dict[str, Count] = setting(
        {}, "The coins and their worths, as in `{gp: 100, sp: 10, cp: 1}`. `currency` names the main one."
    )

    def __init__(self, system: BaseSystem) -> None:
        super().__init__(system)
        self.coins = {}  # It stays empty where a GM's system has its own setting of this name.
        self.purses = Purses(system)
        self.stock = Stock()
        self._main_coin = ""  # This is what it was called when the settings last changed.

    def accounts(self) -> Mapping[str, str]:
        return self.purses.accounts()

    def on_session_start(self) -> None:
        self._main_coin = self.system.currency

    def on_session_end(self) -> None:
        self.purses.check_accounts()

    def on_rule(self, setting: str) -> None:
        if setting not in ("coins", "currency"):
            return
        currency = self.system.currency
        worths = self.coins or self.purses.worths
        old_name = find_coin(self._main_coin, worths)
        if setting == "currency" and old_name and not find_coin(currency, worths):
            worths = {currency if coin == old_name else coin: worth for coin, worth in worths.items()}
            self.coins = worths
        self.purses.change_worths(worths)
        self._replay_state.units[MONEY] = common_word(currency)
        if self._main_coin:
            self._main_coin = currency
        if setting == "coins" and self.coins:
            self._check_coins()
        if stranded := self.purses.stranded_coins():
            hint = "Keep each coin that someone holds in coins, and give currency a name that no other coin has."
            self.system.reject(f"this would lose count of the {listed(stranded)} that the purses hold", hint)

    def _check_coins(self) -> None:
        for coin in self.coins:
            if any(map(str.isdigit, coin)):
                self.system.reject(f"a coin's name cannot hold a number, as “{coin}” does", "Write it like {gp: 100}.")
        if not find_coin(self.system.currency, self.coins):
            message = f"the main coin is “{self.system.currency}”, which coins does not list"
            self.system.reject(message, f"Set currency to what a bare number means: {listed(self.coins, 'or')}.")

    def money(self, amount: Number) -> str:
        """Returns a number of the main coin in words, as in "1 penny"."""
        return in_words(amount, self.system.currency)

    def read(self, typed: int | str, count: int = 1, value: Price | None = None) -> Money | str:
        """Returns a sum, or else an item's name. It rejects a sum that is for each."""
        what, each = self.read_with_each(typed, count, value)
        if each:
            self.system.reject(f"“{self.system.event.verb}” takes no sum for each", "Write the whole sum.")
        return what

    def read_with_each(self, typed: int | str, count: int = 1, value: Price | None = None) -> tuple[Money | str, bool]:
        """Returns a sum or else an item's name, and whether the sum ends in "each"."""
        coinage = self.purses.coinage
        money: Money | None
        each = False
        if isinstance(typed, int):
            if typed < 0:
                self.system.reject("a sum of money cannot be negative", "Use loot for money in, and pay for money out.")
            money = coinage.money({coinage.main: typed})
        else:
            text, each = without_each(typed)
            is_treated_as_item = value is not None or count != 1 or self.stock.holders_of(typed)
            if is_treated_as_item and not each and not looks_like_money(text, coinage):
                return typed, False
            money = read_money(text, coinage)
            if money is None:
                return typed, False
        if value is not None or count != 1:
            self.system.reject("money has no value or count of its own", "Write the whole sum, or name the item.")
        return money, each

    def read_price(self, typed: Price) -> tuple[Money, bool]:
        """Returns a sum that cannot be an item, and whether it ends in "each"."""
        coinage = self.purses.coinage
        if isinstance(typed, int):
            return coinage.money({coinage.main: typed}), False
        text, each = without_each(str(typed))
        money = read_money(text, coinage)
        if money is None:
            raise unreadable(text, coinage)
        return money, each

    def read_value(self, typed: Price | None) -> Money | None:
        """Returns what one item is worth, if the event says. A value is always for each, whether or not it says so."""
        if typed is None:
            return None
        money, _ = self.read_price(typed)
        return money

    def collect(self, money: Money, owners: Sequence[Holder], *lines: Line) -> Money:
        """Takes a sum from each purse in turn, as far as they go, and returns what was taken."""
        coinage = self.purses.coinage
        left = money
        for owner in owners:
            held = self.purses.held_by(owner)
            if min(held.worth, left.worth) <= 0:
                continue
            part = left if held.worth >= left.worth else coinage.of_worth(held.worth)
            self.purses.take(owner, part, *lines)
            if not owner:
                self.purses.report()
            left = coinage.of_worth(left.worth - part.worth)
        return coinage.of_worth(money.worth - left.worth) if left.worth else money

    def hand_money(self, to: Receiver, money: Money) -> None:
        """Gives equal parts to the members named, and what is left to the party's purse."""
        before = self.purses.held_by(None)
        if to.members:
            self.purses.share_out(money, to.members)
        elif money.worth:
            self.purses.put(None, money)
        if self.purses.held_by(None) != before:
            self.purses.report()

    def new_item(self, name: str, count: int, holder: Holder, note: str) -> Item:
        return Item(name, count, None, holder, self._replay_state.session, Adventures.of(self.system).current, note)

    def take_items(
        self,
        name: str,
        count: int,
        holders: Sequence[Holder] = (),
        receivers: Sequence[Character] = (),
        value: Price | None = None,
    ) -> list[Item]:
        """Removes that many from the treasure, by holder and then oldest first, and returns them at any new value."""
        price = self.read_value(value)
        sources = list(dict.fromkeys(holders)) or self._likely_holders(name, receivers)
        held = self.stock.count(name, sources, count)
        if held < count and not self.system.event.override:
            owner = listed((holder.name for holder in holders if holder), "or") or "the party"
            message = f"{owner} holds only {held} of “{name}”" if held else f"{owner} holds no “{name}”"
            self.system.refuse(message, self._where_is(name), shortfall=True)
        taken = self.stock.take(name, sources, count)
        if held < count:
            taken.append(self.new_item(name, count - held, None, ""))
        if price:
            for item in taken:
                self.revalue(item, price.worth)
                item.worth = self.worth_in_words(price)
        return taken

    def worth_in_words(self, price: Money) -> str:
        """Returns an item's worth as plain text in the campaign's language, which is smaller to keep than a phrase."""
        return self._replay_state.translate(price.words)

    def revalue(self, item: Item, value: Number) -> None:
        item.value = value

    def keep_items(self, items: list[Item], to: Receiver) -> None:
        """Gives items to one member. What several members receive goes into the common stock."""
        holder = _one_holder(to)
        for item in items:
            if item.holder is not holder:
                item = replace(item, holder=holder, note=self.system.event.note, handed=self._replay_state.session)
            self.stock.add(item)

    def part_with(self, items: list[Item]) -> None:
        """Records when and why these items left the party."""
        for holding in holdings(items):
            session = self._replay_state.session
            reason = self.system.event.reason
            self.record(holding._replace(session=session, note=reason, origin="", latest=None, handed=None))

    def bequeath(self, who: Character, to: Receiver) -> None:
        """Hands over all of a member's coins and items, to members, the party or an outsider. A debt stays theirs."""
        stays = to.is_party or bool(to.members)
        money = self.purses.all_coins(who)
        if money.worth:
            self.purses.take_out(who, money)
            if stays:
                self.hand_money(to, money)
        names = []
        for holding in holdings(item for item in self.stock if item.holder is who):
            items = self.stock.take(holding.name, [who], holding.number)
            names.append(with_count(holding.name, holding.number))
            if stays:
                self.keep_items(items, to)
            else:
                self.part_with(items)
        if names:
            heir = holder_name(_one_holder(to)) if stays else to.name
            self.system.remark(Phrase("Now held by {holder}: {what}.", holder=heir, what=name_list(names)))

    def _likely_holders(self, name: str, receivers: Sequence[Character]) -> list[Holder]:
        """Returns whose item an event without `who` means: the party's, or else that of the one member who has any."""
        holders = self.stock.holders_of(name)
        holders = [holder for holder in holders if holder not in receivers] or holders
        if None in holders:
            return [None]
        if len(holders) > 1:
            self.system.reject(f"{listed(map(holder_name, holders))} each hold “{name}”", "Say whose it is with who.")
        return holders

    def _where_is(self, name: str) -> str:
        """Returns a hint for an item that is not where the event says."""
        if holders := self.stock.holders_of(name):
            return f"It is held by {listed(map(holder_name, holders))}. Check who and count."
        if known := self.stock.names_to_suggest():
            return f"{suggest(name, known)} Record it with loot first."
        return "Record it with loot first."


def _one_holder(to: Receiver) -> Holder:
    return to.members[0] if len(to.members) == 1 else None


def with_count(name: str, count: int) -> str:
    return name if count == 1 else Phrase("{name} × {n}", name=name, n=count)
