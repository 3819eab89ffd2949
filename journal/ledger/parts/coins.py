"""Sums of money in several coins, and the arithmetic of making change."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from journal.ledger.state import Refused
from journal.ledger.working import Number, Phrase, common_word
from journal.text import agreeing, fold


class Money(NamedTuple):
    """Holds a sum, coin by coin."""

    coins: dict[str, int]  # This says how many there are of each, with the largest coin first.
    worth: Number  # This is what it all comes to in the main coin.

    @property
    def words(self) -> str:
        """Returns the sum as players read it, as in "12 gp 40 sp"."""
        words = ""
        for coin, number in self.coins.items():
            part = in_words(number, coin)
            words = Phrase("{larger} {smaller}", larger=words, smaller=part) if words else part
        return words


class Exchange(NamedTuple):
    """Describes coins that are swapped for others of the same worth."""

    given: Money
    received: Money


@lru_cache(maxsize=256, typed=True)
def in_words(number: Number, coin: str) -> Phrase:
    """Returns a number of one coin, as in "1 penny". It is remembered, since an event names its sum several times."""
    return Phrase("{n} {coins}", n=number, coins=coin_word(coin, number))


def coin_word(coin: str, number: Number) -> Phrase:
    """Returns a coin's name as it reads after a number."""
    return common_word(agreeing(coin, 1) if abs(number) == 1 else coin)


def simplest(number: Number) -> Number:
    """Returns a whole number as an int, and any other as it is."""
    return number.numerator if number.denominator == 1 else number


class Coinage:
    """Knows the coins of a campaign. Where the worths do not name the main coin, it is the only one."""

    def __init__(self, main: str, worths: Mapping[str, int]) -> None:
        self.main = main
        listed_main = find_coin(main, worths)
        if listed_main is None:
            worths = {main: 1}
        largest_first = sorted(worths, key=worths.__getitem__, reverse=True)
        self.worths = {main if coin == listed_main else coin: worths[coin] for coin in largest_first}
        # A coin answers to its singular too, unless that is another coin's name.
        self.by_name = {fold(agreeing(coin, 1)): coin for coin in self.worths}
        self.by_name |= {fold(coin): coin for coin in self.worths}
        # With a single currency such as "gem", "3 gems" may well be an item.
        for coin in self.worths if len(self.worths) > 1 else ():
            self.by_name.setdefault(re.sub("y$", "ie", fold(coin)) + "s", coin)

    def money(self, coins: Mapping[str, int]) -> Money:
        """Returns the sum of these coins. Nothing at all is 0 of the main coin."""
        if len(coins) == 1 and self.main in coins:  # Most sums are like this, and fractions are slow.
            return Money(dict(coins), coins[self.main])
        kept = {coin: coins[coin] for coin in self.worths if coins.get(coin)} or {self.main: 0}
        units = sum(number * self.worths[coin] for coin, number in kept.items())
        return Money(kept, simplest(Fraction(units, self.worths[self.main])))

    def times(self, money: Money, factor: int) -> Money:
        return self.money({coin: number * factor for coin, number in money.coins.items()})

    def of_worth(self, worth: Number) -> Money:
        """Returns a worth in the main coin, with any part of one in smaller coins."""
        if isinstance(worth, int):
            return Money({self.main: worth}, worth)
        return self._counted_out(worth * self.worths[self.main], self.main)

    def exchanges(self, purse: Money, price: Money) -> list[Exchange]:
        """Returns the change that a purse needs before it can pay a price, which it must be worth."""
        spare = {coin: max(purse.coins.get(coin, 0), 0) - price.coins.get(coin, 0) for coin in self.worths}
        exchanges = []
        for coin in price.coins:
            if spare[coin] >= 0:
                continue
            exchange = self._exchange_for(coin, spare)
            for given, number in exchange.given.coins.items():
                spare[given] -= number
            for received, number in exchange.received.coins.items():
                spare[received] += number
            exchanges.append(exchange)
        return exchanges

    def _exchange_for(self, wanted: str, spare: Mapping[str, int]) -> Exchange:
        """Returns an exchange that fills the lack of a coin: from the smallest larger coin, then from smaller."""
        worth = self.worths[wanted]
        larger = [coin for coin in reversed(self.worths) if self.worths[coin] >= worth]
        smaller = [coin for coin in self.worths if self.worths[coin] < worth]
        lacking = -spare[wanted] * worth
        given = {}
        units = 0
        for coin in larger + smaller:
            if spare[coin] > 0 and units < lacking:
                given[coin] = min(spare[coin], math.ceil(Fraction(lacking - units, self.worths[coin])))
                units += given[coin] * self.worths[coin]
        return Exchange(self.money(given), self._counted_out(units, wanted))

    def _counted_out(self, units: Number, largest: str) -> Money:
        """Returns that many of the units in which worths are given, as this coin and then as smaller ones."""
        smaller = [coin for coin in self.worths if self.worths[coin] < self.worths[largest]]
        coins = {}
        for coin in (largest, *smaller):
            coins[coin] = units // self.worths[coin]
            units -= coins[coin] * self.worths[coin]
        if units:
            hint = "Pay in the coins that are held, or add a smaller coin to the setting coins."
            raise Refused("no coins make exact change for this", hint)
        return self.money(coins)


def find_coin(name: str, worths: Mapping[str, int]) -> str | None:
    """Returns the coin of that name as the worths spell it, whatever its letter case and number."""
    for form in (fold, _singular):
        for coin in worths:
            if form(coin) == form(name):
                return coin
    return None


def _singular(name: str) -> str:
    return agreeing(fold(name), 1)
