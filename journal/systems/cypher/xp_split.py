"""Spends XP, and has two ways to keep XP for play apart from XP for advancement."""

from collections import Counter
from collections.abc import Iterable, Mapping

from journal import XP, Character, Facts, Panel, Part, Term, Working, figure
from journal.systems.cypher.settings import CypherSettings

PLAY = "play-xp"
ADVANCEMENT = "advancement-xp"
HOARD = 10
_USES = {PLAY: "play", ADVANCEMENT: "advancement"}


def is_hoarding(who: Character) -> bool:
    return who.balance() >= HOARD


class XpSplit(Part):
    system: CypherSettings

    def __init__(self, system: CypherSettings) -> None:
        super().__init__(system)
        self._split_before = "none"
        self._halved: Counter[Character] = Counter()  # This is all XP since the split became `half`.
        # This is the part still in hand, for a split that starts later.
        self._from_intrusions: Counter[Character] = Counter()

    @property
    def is_split(self) -> bool:
        return self.system.xp_split != "none"

    def accounts(self) -> Mapping[str, str]:
        return {account: f"{use} {self.system.xp_name}" for account, use in _USES.items()}

    def name_of(self, account: str) -> str:
        """Returns what players call the XP that is spent from an account."""
        return self.system._account_name(account if self.is_split else XP)

    def spendable(self, who: Character, account: str) -> int:
        """Returns the XP that they can spend on play, or on advancement."""
        return min(who.balance(account), who.balance()) if self.is_split else who.balance()

    def require(self, who: Character, account: str, cost: int) -> None:
        """Refuses a cost that they cannot pay."""
        if cost <= self.spendable(who, account):
            return
        lacking = account if self.is_split and cost > who.balance(account) else XP
        self.system.refuse(
            f"{who.name} has {figure(who.balance(lacking))} {self.name_of(lacking)}, and this takes {figure(cost)}",
            f"{self._split_in_words()} Check that what pays for this comes earlier in the logs.".strip(),
            shortfall=True,
        )

    def spend(self, who: Character, account: str, cost: Working, *details: str) -> None:
        """Takes a cost from their XP and, under a split, from the account for play or for advancement."""
        amount = cost.amount.numerator
        self.require(who, account, amount)
        taken = -cost
        self.system.post(who, XP, taken, *details, spent=True)
        if self.is_split:
            self.system.post(who, account, taken, spent=True)
        left = self._from_intrusions[who]
        if account == PLAY:
            left -= amount
        self._from_intrusions[who] = max(min(left, who.balance()), 0)

    def on_xp(self, who: Character, amount: int) -> None:
        from_intrusions = 0
        if self.system.event.verb == "intrusion":
            from_intrusions = amount
            self._from_intrusions[who] += amount
        if self.is_split:
            self._divide(who, amount, from_intrusions)

    def _divide(self, who: Character, amount: int, from_intrusions: int, reason: str = "") -> None:
        """Posts new XP to the accounts for play and for advancement."""
        xp = self.system.xp_name
        if self.system.xp_split == "half":
            for_play, for_advancement = _halves(self._halved[who], self._halved[who] + amount, xp)
            self._halved[who] += amount
        else:
            for_play = Term(from_intrusions, "{n} {xp} from a GM intrusion", xp=xp)
            for_advancement = Term(amount - from_intrusions, "{n} {xp} not from a GM intrusion", xp=xp)
        if for_play.amount:
            self.system.post(who, PLAY, for_play, reason=reason)
        if for_advancement.amount:
            self.system.post(who, ADVANCEMENT, for_advancement, reason=reason)

    def on_rule(self, setting: str) -> None:
        before = self._split_before
        self._split_before = self.system.xp_split
        if before == self.system.xp_split:
            return
        self._halved.clear()
        for member in self.system.members:
            if before == "none":
                self._start_split(member)
            elif not self.is_split:
                self._end_split(member)

    def _start_split(self, who: Character) -> None:
        from_intrusions = max(min(self._from_intrusions[who], who.balance()), 0)
        self._divide(who, who.balance(), from_intrusions, f"The {self.system.xp_name} in hand is split")

    def _end_split(self, who: Character) -> None:
        words = "{n} no longer kept apart, and still part of their {xp}"
        for account in _USES:
            held = Term(who.balance(account), words, xp=self.system.xp_name)
            if held.amount:
                self.system.post(who, account, -held, reason="The split ends")

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`play-xp` and `advancement-xp` are the two parts of `xp`, where it is split. `hoarding`, true at 10 XP or
        more."""
        parts = {account: who.balance(account) for account in _USES} if self.is_split else {}
        return {**parts, "hoarding": is_hoarding(who)}

    def panels(self, who: Character) -> Iterable[Panel]:
        if self.is_split:
            balances = [(f"On {use}", who.balance(account)) for account, use in _USES.items()]
            yield Facts(f"{self.system.xp_name} to spend", balances)

    def _split_in_words(self) -> str:
        xp = self.system.xp_name
        play = "rerolls, player intrusions and other spending in play"
        if self.system.xp_split == "half":
            return f"Half of all {xp}, rounded up, is only for {play}, and the rest only for advancements."
        if self.system.xp_split == "source":
            return f"{xp} from GM intrusions is only for {play}, and all other {xp} only for advancements."
        return ""

    def explain(self) -> Iterable[str | Panel]:
        yield self._split_in_words() or f"Any of your {self.system.xp_name} may be spent in play or on advancements."


def _halves(before: int, now: int, xp: str) -> tuple[Working, Working]:
    """Returns what the halves for play and for advancement gain when all XP so far goes from `before` to `now`."""
    larger = Term((now + 1) // 2, "half of {all} {xp} so far, rounded up, is {n}", all=now, xp=xp)
    smaller = Term(now // 2, "half of {all} {xp} so far, rounded down, is {n}", all=now, xp=xp)
    words = "{a}; it was {b} before"
    return (larger - (before + 1) // 2).reworded(words), (smaller - before // 2).reworded(words)
