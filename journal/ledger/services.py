"""What the engine does for a system: attendance, posting, sharing, rounding and refusing."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, NoReturn

from journal.ledger.accounts import MONEY, XP, Character
from journal.ledger.declarations import setting
from journal.ledger.events import Event
from journal.ledger.hooks import Hooks
from journal.ledger.roster import Receiver
from journal.ledger.state import Adventure, Owed, Refused, State
from journal.problems import warning
from journal.text import figure


class Share(NamedTuple):
    who: Character
    amount: int
    working: str


class Services(Hooks):
    xp_name: str = setting("XP", "What experience is called.")
    currency: str = setting("coins", "What money is called.")
    rounding: Literal["down", "nearest", "up"] = setting("down", "How a share is rounded. Nearest takes halves up.")

    _state: State

    @property
    def event(self) -> Event:
        return self._state.event

    @property
    def members(self) -> list[Character]:
        """Everyone with a ledger, in the party or not."""
        return self._state.roster.members

    @property
    def party(self) -> list[Character]:
        """The active members, present or absent."""
        return [member for member in self.members if member.active]

    @property
    def present(self) -> list[Character]:
        return list(self._state.present)

    @property
    def session(self) -> int | None:
        """How many sessions came before this one; none while opening balances are read."""
        return self._state.session

    @property
    def adventure(self) -> Adventure | None:
        """The one that is open."""
        return self._state.adventure

    @property
    def adventures(self) -> Sequence[Adventure]:
        """All so far, the open one last."""
        return self._state.adventures

    @property
    def day_label(self) -> str:
        return self._state.day

    def check_receiver(self, to: Receiver) -> None:
        """Warns of an outsider whose name is all but a member's."""
        if to.resembles:
            self.warn(f"“{to.name}” is taken for someone outside the party", f"Did you mean “{to.resembles.name}”?")

    def account_name(self, account: str) -> str:
        names = {XP: self.xp_name, MONEY: self.currency}
        return names.get(account) or self.account_names.get(account) or account.replace("-", " ")

    def open_adventure(self) -> Adventure:
        """The open adventure, which is started if there is none."""
        if not self._state.adventure:
            self._state.adventure = Adventure()
            self._state.adventures.append(self._state.adventure)
        return self._state.adventure

    def continues(self, *verbs: str) -> bool:
        """Whether the very next event has one of these verbs and is for the same characters."""
        after = self.event.next
        if not after or after.verb not in verbs:
            return False
        return set(after.who if after.named else self._state.present) == set(self.event.who)

    def describe(self, title: str) -> None:
        """Names the event for players. Call it before posting, since it is its rows' reason too."""
        self._state.event.title = title

    def remark(self, text: str) -> None:
        """Tells players, on the session's page, what an event did that no row shows."""
        self._state.remarks.append(text)

    def warn(self, message: str, hint: str, kind: str = "") -> None:
        """Warnings of one `kind`, named in the plural, are folded together."""
        self._state.problems.append(warning(self.event.path, self.event, message, hint, kind))

    def refuse(self, message: str, hint: str = "", *, shortfall: bool = False) -> None:
        """Stops the event with an error, unless the GM overrides it: then this returns and the event goes on.

        A `shortfall` is a lack that an earlier, unreadable event might have filled, so it is not reported after one.
        """
        if not self.event.override:
            overrule = "" if self.session is None else " To allow it anyway, add override: with your reason."
            raise Refused(message, (hint + overrule).strip(), shortfall)

    def reject(self, message: str, hint: str, *, shortfall: bool = False) -> NoReturn:
        """Stops an event that makes no sense, whatever the GM says."""
        raise Refused(message, hint, shortfall)

    def round(self, amount: int | Fraction) -> int:
        """By the campaign's rule. A negative amount mirrors the positive one, so that a correction cancels."""
        whole, rest = divmod(abs(amount.numerator), amount.denominator)
        if rest and (self.rounding == "up" or (self.rounding == "nearest" and 2 * rest >= amount.denominator)):
            whole += 1
        return whole if amount.numerator >= 0 else -whole

    def post(
        self,
        who: Character,
        account: str,
        amount: int,
        *working: str,
        reason: str = "",
        origin: Event | None = None,
        spent: bool = False,
    ) -> None:
        """Adds one row, for the current event or an earlier `origin`."""
        if type(amount) is not int:
            raise TypeError(f"a row takes a whole number, not {amount!r}; use self.round()")
        state = self._state
        event = origin or state.event
        row = who.enter(state.session, account, amount, working, event, reason, spent)
        state.posted.append((who, row))
        if account == XP and amount:
            current, state.event = state.event, event  # what follows from the row has the row's source
            if not spent:
                self.on_xp(who, amount)
            self.review_level(who)
            state.event = current

    def charge(self, who: Character, account: str, amount: int, *working: str) -> None:
        """Takes from a balance, and refuses to take it below zero."""
        if amount > who.balance(account):
            self.refuse(
                f"{who.name} has {figure(who.balance(account))} {self.account_name(account)}, "
                f"and this takes {figure(amount)}",
                "Check the amount, and that what pays for it comes earlier in the logs.",
                shortfall=True,
            )
        self.post(who, account, -amount, *working, spent=True)

    def nothing(self, who: Iterable[Character], why: str) -> None:
        """A zero row each, for an event that is legal but earns nothing."""
        for character in who:
            self.post(character, XP, 0, why)

    def shares(
        self,
        who: Sequence[Character],
        amount: int | Fraction,
        working: str,
        *,
        divide: bool = False,
        named: bool | None = None,
    ) -> list[Share]:
        """What each gets of a gain: exact through every factor, then rounded once."""
        if not who:
            return []
        if divide:
            amount = Fraction(amount, len(who))
            working += f"; among {len(who)}"
        plain = self._rounded(amount, working) if divide or amount.denominator > 1 else (int(amount), working)
        shares = []
        for character, factors in self.factors(who, self.event.named if named is None else named):
            exact, steps = amount, f"{working} = {figure(amount)}" if divide and factors else working
            for factor, why in factors:
                exact *= factor
                steps += f"; × {why}"
            shares.append(Share(character, *(self._rounded(exact, steps) if factors else plain)))
        return shares

    def _rounded(self, exact: int | Fraction, working: str) -> tuple[int, str]:
        amount = self.round(exact)
        if exact.denominator == 1:
            return amount, f"{working} = {figure(amount)}"
        direction = "up" if (amount > exact) == (exact > 0) else "down"
        return amount, f"{working} = {figure(amount)} ({figure(exact)} rounded {direction})"

    def gain(
        self,
        who: Sequence[Character],
        amount: int | Fraction,
        working: str,
        *details: str,
        divide: bool = False,
        pending: bool = False,
        reason: str = "",
        origin: Event | None = None,
    ) -> None:
        """Gives XP to each, or divides it among them. `working` ends in the amount; the rest is added to it."""
        event = origin or self.event
        if not who:
            self.remark(f"Nobody was there to earn the {self.xp_name}.")
            hint = "Check party: and absent: above." if self.members else "Add party: [Ana, Bo] to campaign.yaml."
            self.warn(f"nobody is there to get this {self.xp_name}", hint, "gains that nobody is there to get")
            return
        shares = self.shares(who, amount, working, divide=divide, named=event.named)
        for share in shares:
            lines = (share.working, *details)
            if pending:
                self._state.owed.append(Owed(share.who, share.amount, reason or event.reason, lines, event))
            else:
                self.post(share.who, XP, share.amount, *lines, reason=reason, origin=event)
        if pending:
            self.open_adventure()
            self.remark(f"{shares[0].working}. Paid when the adventure ends.")

    def review_level(self, who: Character) -> None:
        """Notes a change of level. The engine calls it after XP; call it when anything else moves a level."""
        before, now = self._state.levels.get(who), self.level(who)
        if now != before:
            self._state.levels[who] = now
            if now is not None and self.session is not None:
                self._state.level_changes.append((self.session, who, before or 0, now))
                self.on_level(who, before or 0, now)
