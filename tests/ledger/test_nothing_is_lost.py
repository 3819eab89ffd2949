"""No transfer, change or division makes or loses a coin or an item."""

import random
from collections import Counter

import pytest

from journal import Treasure
from journal.ledger.parts.coins import Coinage
from journal.ledger.replay import play as play_session
from tests.ledger.random_campaigns import PARTY, started

WORTHS = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
ACCOUNT_WORTHS = {"money": 100, **WORTHS}


def random_coins(rng, worths, most):
    return {coin: rng.randint(1, most) for coin in rng.sample(list(worths), rng.randint(1, len(worths)))}


@pytest.mark.parametrize("worths", [WORTHS, {"guinea": 252, "gp": 240, "shilling": 12, "bob": 12, "penny": 1}])
def test_change_keeps_a_purses_worth_and_lets_it_pay(worths):
    rng = random.Random(1)
    coinage = Coinage("gp", worths)
    for _ in range(500):
        sums = [coinage.money(random_coins(rng, worths, 30)) for _ in range(2)]
        price, purse = sorted(sums, key=lambda money: money.worth)
        coins = Counter(purse.coins)
        for given, received in coinage.exchanges(purse, price):
            assert given.worth == received.worth
            coins.subtract(given.coins)
            assert min(coins.values()) >= 0
            coins.update(received.coins)
        assert all(coins[coin] >= number for coin, number in price.coins.items())


def random_event(rng):
    """Returns an event, with the copper and the items that it brings into the party if it goes through."""
    coins = random_coins(rng, WORTHS, 12)
    money = " ".join(f"{number} {coin}" for coin, number in coins.items())
    copper = sum(number * WORTHS[coin] for coin, number in coins.items())
    who = rng.choice(["", *(f", who: {name}" for name in PARTY)])
    several = rng.sample(PARTY, rng.randint(1, 3))
    count = rng.randint(1, 3)
    item = f"{rng.choice(('rope', 'Rope', 'gem'))}, count: {count}"
    return rng.choice(
        [
            (f"{{loot: {money}{who}}}", copper, 0),
            (f"{{loot: {money} each, who: {several}}}", copper * len(several), 0),
            (f"{{pay: {money}{who}}}", -copper, 0),
            (f"{{give: {money}, to: {several}{who}}}", 0, 0),
            (f"{{give: {money}, to: the party{who}}}", 0, 0),
            (f"{{divide: {rng.choice(('all', money))}, who: {several}}}", 0, 0),
            (f"{{loot: {item}{who}}}", 0, count),
            (f"{{give: {item}, to: {several[0]}{who}}}", 0, 0),
            (f"{{use: {item}{who}}}", 0, -count),
            (f"{{buy: {item}, price: {money}{who}}}", -copper, count),
            (f"{{sell: {item}, price: {money}{who}}}", copper, -count),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_only_what_comes_in_or_goes_out_changes_the_totals(play, seed):
    rng = random.Random(seed)
    events = [random_event(rng) for _ in range(120)]
    saga = play(*(event for event, _, _ in events), system="dnd5e", party=list(PARTY))
    system, _, logs = started(saga, "dnd5e")
    copper = items = went_through = 0
    in_rows = Counter()
    for log, (event, more_copper, more_items) in zip(logs, events, strict=True):
        step = play_session(system, log)
        rows = [row for entries in (step.party_entries, *step.member_entries) for row in entries.rows]
        assert all(row.balance >= 0 for row in rows), event
        for row in rows:
            in_rows[row.account] += row.amount
        # An event that is refused must change nothing.
        if rows or step.outline.history or step.report.event_lists[0][0].remarks:
            copper += more_copper
            items += more_items
            went_through += 1
        assert sum(number * ACCOUNT_WORTHS[account] for account, number in in_rows.items()) == copper, event
        assert sum(item.count for item in system.items) == items, event
        purses = Treasure.of(system).purses
        assert sum(purses.held_by(who).worth for who in (None, *system.members)) * 100 == copper, event
    assert went_through > 50
