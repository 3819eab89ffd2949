"""Defines balances, and the rows that change them. Rows are the output of a replay, so nothing here keeps any."""

from typing import NamedTuple

XP = "xp"
MONEY = "money"


class StoryPlace(NamedTuple):
    """Points to the line of a session's story that an event was read from."""

    session: int  # This is its index in replay order. XP that was pending is paid in a later one.
    anchor: str


class Row(NamedTuple):
    """Holds one line of a ledger, as players see it."""

    session: int | None  # This is its index in replay order, or None for an opening balance.
    account: str
    amount: int
    balance: int
    reason: str
    working: tuple[str, ...]
    override: str  # This is the GM's reason for overruling.
    title: str  # This says what happened, where the reason is only the GM's note.
    secret: bool  # This is only ever true in the GM's own view.
    spent: bool  # It is a purchase or a trade, which leaves what was earned alone.
    told_at: StoryPlace | None = None
    earned_in: tuple[int, ...] = ()  # These sessions earned XP which had to wait for its payment.
    why_zero: str = ""  # For a row of 0, this is the line of its working that gives the cause.
    is_empty: bool = False  # It changes nothing and gives no reason why, so pages leave it out.
    # The page that shows the row fills in these two.
    story_url: str = ""  # This is the address of the line that it is told at.
    # This pairs each session that earned it with its address from that page.
    earned_links: tuple[tuple[object, str], ...] = ()


class Balances:
    """Keeps the accounts of one character, or of the party as a whole."""

    def __init__(self) -> None:
        self._balances: dict[str, int] = {}
        self._spent: dict[str, int] = {}

    def balance(self, account: str = XP) -> int:
        return self._balances.get(account, 0)

    def earned(self, account: str = XP) -> int:
        """Returns the balance as it would be with nothing spent."""
        return self._balances.get(account, 0) + self._spent.get(account, 0)

    def balances(self) -> dict[str, int]:
        """Returns the balance of each account that has had a row."""
        return dict(self._balances)

    def add_to_balance(self, account: str, amount: int, spent: bool) -> int:
        """Changes a balance and returns it. Only `State.enter` calls this, so that every change has a row."""
        balance = self._balances.get(account, 0) + amount
        self._balances[account] = balance
        if spent:
            self._spent[account] = self._spent.get(account, 0) - amount
        return balance


class Character(Balances):
    """Stands for a party member during a replay. A system keeps its own facts in dictionaries with these as keys."""

    def __init__(self, name: str, names: tuple[str, ...] = ()) -> None:
        super().__init__()
        self.name = name
        self.names = names  # These are the other names that they answer to, folded.
        self.npc = False
        self.active = True

    def __repr__(self) -> str:
        return self.name
