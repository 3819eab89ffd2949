"""Handles XP that the GM gives directly, and checks totals against paper sheets."""

from journal.ledger.accounts import MONEY, XP, Character
from journal.ledger.base_system import BaseSystem
from journal.ledger.declarations import opening, verb
from journal.ledger.part import Part
from journal.ledger.parts.adventures import pending_xp
from journal.ledger.schema import Amount
from journal.ledger.sheets import full_sheet
from journal.ledger.working import Phrase, Term
from journal.text import figure, fold, keyword, listed, suggest

_AWARD = Phrase("Award")
_SHARED_AWARD = Phrase("Shared award")


class Awards(Part):
    def __init__(self, system: BaseSystem) -> None:
        super().__init__(system)
        # This says how far each account was from paper at its last check.
        self._gaps: dict[tuple[Character, str], int] = {}

    @opening
    def start_xp(self, who: Character, xp: Amount = 0) -> None:
        """The XP that they had on joining."""
        if xp:
            self.system.post(who, XP, Term(xp, "{n} {xp} on joining", xp=self.system.xp_name))

    @verb("{award: 100, who: Ana, note: talked the troll down}", "{award: 50, pending: true}")
    def award(self, amount: int, who: list[Character], pending: bool = False) -> None:
        """That much XP to each. A negative amount corrects. With `pending: true`, paid when the adventure ends."""
        if amount >= 0:
            self.system.describe(_AWARD)
            self.system.gain(who, Term(amount, "{n} awarded"), pending=pending)
        else:
            self.system.describe(Phrase("Correction"))
            self.system.gain(who, Term(amount, "{n} corrected"), pending=pending)

    @verb("{split: 900, note: the bandit camp}")
    def split(self, amount: int, who: list[Character], pending: bool = False) -> None:
        """That much XP divided among them. With `pending: true`, paid when the adventure ends."""
        self.system.describe(_SHARED_AWARD if amount >= 0 else Phrase("Shared correction"))
        self.system.gain(who, Term(amount, "{n} shared"), divide=True, pending=pending)

    @verb("{expect: 100, who: Ana}")
    def expect(self, on_paper: int, who: list[Character], account: str = XP) -> None:
        """Checks each one's XP, or another `account` such as `pending`, against a paper sheet. It changes nothing,
        and warns once of each new gap. Without `who`, it skips anyone who has no such account."""
        system = self.system
        system.describe("")
        account = XP if fold(account) == fold(system.xp_name) else keyword(account)
        amounts = self._amounts_in(account)
        new_gaps = []
        for character in who:
            if character not in amounts and not system.event.named:
                continue
            gap = amounts.get(character, 0) - on_paper
            if gap and gap != self._gaps.get((character, account)) and character not in self._replay_state.in_doubt:
                size = f"{figure(abs(gap))} {'more' if gap > 0 else 'less'}"
                new_gaps.append(f"{character.name} has {figure(on_paper + gap)} ({size})")
            self._gaps[character, account] = gap
        if new_gaps:
            system.warn(
                f"the paper sheet says {figure(on_paper)} {system._account_name(account)}, but {listed(new_gaps)}",
                "Fix the sheet, or the logs since the last expect. `journal ledger` shows each row.",
            )

    def _amounts_in(self, account: str) -> dict[Character, int]:
        """Returns the amount for each member whose sheet has this key, and rejects a key that no sheet has."""
        if account == "pending":
            return pending_xp(self.system)
        sheets = {member: {MONEY: 0, "pending": 0, **full_sheet(self.system, member)} for member in self.system.members}
        amounts = {member: sheet[account] for member, sheet in sheets.items() if account in sheet}
        if sheets and not amounts:
            known = dict.fromkeys(key for sheet in sheets.values() for key in sheet)
            self.system.reject(f"no sheet has “{account}”", suggest(account, known), shortfall=True)
        return amounts
