"""Characters and their rows. A balance is the running sum of rows, and lives nowhere else."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from journal.ledger.events import Event

XP, MONEY = "xp", "money"


class Row(NamedTuple):
    session: int | None  # its index in replay order; none for an opening balance
    account: str
    amount: int
    balance: int
    reason: str
    working: tuple[str, ...]
    override: str  # the GM's reason for overruling
    title: str  # what happened, where the reason is only the GM's note
    secret: bool  # only ever in the GM's own view
    spent: bool  # a purchase or a trade, which leaves what was earned alone


class Ledger:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        # Apart from the rows, since a line number moves when a secret above it grows, and must never reach the site.
        self.sources: list[str] = []
        self._balances: dict[str, int] = {}
        self._spent: dict[str, int] = {}

    def balance(self, account: str = XP) -> int:
        return self._balances.get(account, 0)

    def earned(self, account: str = XP) -> int:
        """The balance as it would be with nothing spent."""
        return self._balances.get(account, 0) + self._spent.get(account, 0)

    def balances(self) -> dict[str, int]:
        return dict(self._balances)

    def enter(
        self,
        session: int | None,
        account: str,
        amount: int,
        working: tuple[str, ...],
        event: "Event",
        reason: str = "",
        spent: bool = False,
    ) -> Row:
        balance = self._balances[account] = self._balances.get(account, 0) + amount
        if spent:
            self._spent[account] = self._spent.get(account, 0) - amount
        reason = reason or event.reason
        title = event.title if reason == event.note else ""
        row = Row(session, account, amount, balance, reason, working, event.override, title, event.secret, spent)
        self.rows.append(row)
        self.sources.append(event.place)
        return row


class Character(Ledger):
    """A party member during a replay. A system keeps its own facts in dictionaries with these as keys."""

    def __init__(self, name: str, names: tuple[str, ...] = ()) -> None:
        super().__init__()
        self.name = name
        self.names = names  # folded, others that they answer to
        self.npc = False
        self.active = True

    def __repr__(self) -> str:
        return self.name
