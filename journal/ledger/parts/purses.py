"""Keeps the party's purse and each member's own, and posts the rows that move coins between them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from journal.ledger.accounts import MONEY, XP, Character
from journal.ledger.base_system import BaseSystem, state_of
from journal.ledger.parts.coins import Coinage, Exchange, Money, coin_word
from journal.ledger.sheets import declared_accounts, full_sheet
from journal.ledger.state import Line
from journal.ledger.working import Phrase, Term, Working, common_word
from journal.text import figure, fold, keyword

Holder = Character | None  # None stands for the party.


def holder_name(holder: Holder) -> str:
    return holder.name if holder else Phrase("the party")


class Purses:
    def __init__(self, system: BaseSystem) -> None:
        self.system = system
        self.worths: Mapping[str, int] = system._game_coins
        self._coinage: Coinage | None = None
        self._state = state_of(system)
        # A coin gets its account when it first moves, so that until then the name is free for a GM's own system.
        self._accounts: dict[str, str] = {}  # These are by the coin's folded name.
        self._posted: Counter[tuple[Holder, str]] = Counter()
        self._main_names: dict[str, None] = {}  # These are the names under which the main coin has had rows.

    @property
    def coinage(self) -> Coinage:
        # A GM's code may rename the currency at any time, without a `rule` event.
        if self._coinage is None or self._coinage.main != self.system.currency:
            self._coinage = Coinage(self.system.currency, self.worths)
        return self._coinage

    def change_worths(self, worths: Mapping[str, int]) -> None:
        self.worths = worths
        self._coinage = None

    def accounts(self) -> dict[str, str]:
        """Returns the accounts of the coins that have moved, each with its coin's name, the largest first."""
        coinage = self.coinage
        accounts = {}
        for coin in coinage.worths:
            if coin == coinage.main:
                accounts[MONEY] = coin
            elif fold(coin) in self._accounts:
                accounts[self._accounts[fold(coin)]] = coin
        for coin, account in self._accounts.items():
            accounts.setdefault(account, coin)  # A coin that is no longer in use still has its old rows.
        return accounts

    def headings(self) -> dict[str, str]:
        """Returns what each coin's ledger is called. That of a main coin which was renamed has all its names."""
        names: dict[str, str] = {account: common_word(coin) for account, coin in self.accounts().items()}
        main_names = [*(name for name in self._main_names if name != self.system.currency), self.system.currency]
        if len(main_names) > 1:
            names[MONEY] = " → ".join(main_names)
        return {account: Phrase("Money ({coins})", coins=coins) for account, coins in names.items()}

    def held_by(self, who: Holder) -> Money:
        """Returns the coins in a purse."""
        purse = who or self._state.party_accounts
        coins = {self.system.currency: purse.balance(MONEY)}
        if self._accounts:
            for account, coin in self.accounts().items():
                if account != MONEY:
                    coins[coin] = coins.get(coin, 0) + purse.balance(account)
        return self.coinage.money(coins)

    def all_coins(self, who: Holder) -> Money:
        """Returns the coins in a purse, leaving out any that it owes."""
        return self.coinage.money({coin: max(number, 0) for coin, number in self.held_by(who).coins.items()})

    def stranded_coins(self) -> list[str]:
        """Returns the coins that someone holds in their own account, though the settings no longer give them one."""
        others = {fold(coin) for coin in self.coinage.worths if coin != self.coinage.main}
        held = {account for (_, account), number in self._posted.items() if number}
        return [coin for coin, account in self._accounts.items() if account in held and coin not in others]

    def check_accounts(self) -> None:
        """Rejects a coin's account that something else has posted to, since its balance would mix two things."""
        for coin, account in self._accounts.items():
            for member in self.system.members:
                if member.balance(account) != self._posted[member, account]:
                    self._posted[member, account] = member.balance(account)
                    hint = f"Add “{account}” to account_names in your system, and the coin will keep apart from it."
                    self.system.reject(f"“{coin}” is both a coin and another account of {member.name}'s", hint)

    def put(self, who: Holder, money: Money, *lines: Line) -> None:
        for coin, number in money.coins.items():
            self._post(who, coin, Term(number, "{n} {coins} in", coins=coin_word(coin, number)), *lines)

    def take(self, who: Holder, money: Money, *lines: Line) -> None:
        """Takes a sum out of a purse, with change if it needs any. It refuses more than the purse is worth."""
        self._make_ready(who, money)
        self.take_out(who, money, *lines)

    def take_out(self, who: Holder, money: Money, *lines: Line) -> None:
        """Takes out coins that a purse is known to hold."""
        for coin, number in money.coins.items():
            self._post(who, coin, -Term(number, "{n} {coins} out", coins=coin_word(coin, number)), *lines)

    def share_out(self, money: Money, members: Sequence[Character]) -> None:
        """Gives members equal parts of each coin, and what does not divide to the party's purse."""
        if len(members) == 1:
            self.put(members[0], money)
            return
        left = self._left_over(money, len(members))
        lines = []
        if left.worth:
            lines.append(Phrase("Left over, for the party's purse: {money}.", money=left.words))
            self.put(None, left, Phrase("Left over from {money} among {n}.", money=money.words, n=len(members)))
        self._post_shares(money, members, lines)

    def divide(self, money: Money, members: Sequence[Character]) -> None:
        """Gives members equal parts of each coin from the party's purse, where what does not divide stays."""
        self._make_ready(None, money)
        heads = len(members)
        left = self._left_over(money, heads)
        lines = []
        if left.worth:
            stays = Phrase(
                "What does not divide among {n} stays in the party's purse: {money}.", n=heads, money=left.words
            )
            lines.append(stays)
            self.system.remark(stays)
        for coin, number in money.coins.items():
            if number >= heads or coin == self.coinage.main:
                share = number // heads
                paid_out = Term(share, "{n} {coins} each", coins=coin_word(coin, share)) * heads
                self._post(None, coin, -paid_out.with_result(), *lines)
        self._post_shares(money, members, lines)

    def report(self) -> None:
        """Tells players what the party's purse holds now."""
        self.system.remark(Phrase("The purse holds {money}.", money=self.held_by(None).words))

    def _left_over(self, money: Money, heads: int) -> Money:
        return self.coinage.money({coin: number % heads for coin, number in money.coins.items()})

    def _post_shares(self, money: Money, members: Sequence[Character], lines: Sequence[Line]) -> None:
        heads = len(members)
        for coin, number in money.coins.items():
            if number >= heads or coin == self.coinage.main:
                share = (
                    Term(number, "{n} {coins}", coins=coin_word(coin, number)).among(heads).rounded_to(number // heads)
                )
                for member in members:
                    self._post(member, coin, share, *lines)

    def _make_ready(self, who: Holder, price: Money) -> None:
        """Makes the change that a purse needs to pay a price. One that the GM lets go into debt makes none."""
        held = self.held_by(who)
        if all(number <= held.coins.get(coin, 0) for coin, number in price.coins.items()):
            return
        if price.worth > held.worth:
            only_main = {*price.coins, *held.coins} == {self.coinage.main}
            taken = figure(price.worth) if only_main else price.words
            self.system.refuse(
                f"{holder_name(who)}'s purse holds {held.words}, and this takes {taken}",
                "Record the money with loot first, or say whose purse it comes from with who.",
                shortfall=True,
            )
            return
        for exchange in self.coinage.exchanges(held, price):
            self._post_exchange(who, exchange)

    def _post_exchange(self, who: Holder, exchange: Exchange) -> None:
        given, received = exchange
        reason = Phrase("Changed {given} into {received}", given=given.words, received=received.words)
        for coin, number in given.coins.items():
            self._post(who, coin, -Term(number, "{n} {coins} changed", coins=coin_word(coin, number)), reason=reason)
        for coin, number in received.coins.items():
            self._post(who, coin, Term(number, "{n} {coins} in change", coins=coin_word(coin, number)), reason=reason)
        if not who:
            self.system.remark(Phrase("{sentence}.", sentence=reason))

    def _post(self, who: Holder, coin: str, working: Working, *lines: Line, reason: str = "") -> None:
        state = self._state
        account = self._account_of(coin)
        state.units[account] = common_word(coin)
        self._posted[who, account] += working.amount.numerator
        if who:
            self.system.post(who, account, working, *lines, reason=reason)
        else:
            state.enter(state.party_accounts, account, working, lines, state.event, reason)

    def _account_of(self, coin: str) -> str:
        if coin == self.system.currency:
            self._main_names[coin] = None
            return MONEY
        if fold(coin) not in self._accounts:
            account = keyword(coin)
            self._accounts[fold(coin)] = f"{account}-coins" if account in self._names_taken() else account
        return self._accounts[fold(coin)]

    def _names_taken(self) -> set[str]:
        system = self.system
        taken = {XP, MONEY, "pending", *system.account_names, *declared_accounts(system)}
        for member in system.members:
            taken.update(full_sheet(system, member))
        return taken
