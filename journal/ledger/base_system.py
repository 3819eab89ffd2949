"""Defines the calls that the engine offers a system and its parts: posting, sharing, rounding and refusing.

A GM's class may use any attribute name that the manual does not show, so every other name here starts with `_`.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple, NoReturn

from journal.ledger.accounts import XP, Character
from journal.ledger.declarations import setting
from journal.ledger.event import Event
from journal.ledger.hooks import Hooks
from journal.ledger.roster import Receiver
from journal.ledger.schema import PlacedText
from journal.ledger.state import Adventure, Line, Owed, Refused, State
from journal.ledger.working import Phrase, Working, as_text, stated
from journal.problems import Invalid, warning
from journal.text import figure

Factor = tuple[Fraction, str]  # A factor is a multiplier and its words, as in "50% (a half share)".


class Share(NamedTuple):
    who: Character
    amount: int
    working: Line  # This is plain text if the gain's working was.


class BaseSystem(Hooks):
    """Gives a system the engine's calls, but no parts and so no verbs. Games extend `System`."""

    title: ClassVar[str] = "House rules"
    credit: ClassVar[str] = ""
    level_name: ClassVar[str] = "level"
    account_names: ClassVar[Mapping[str, str]] = {}  # This names the accounts that are not called by their keys.
    # These are the coins and their worths, unless the setting `coins` gives any.
    _game_coins: ClassVar[Mapping[str, int]] = {}

    xp_name: str = setting("XP", "What experience is called.")
    currency: str = setting("coins", "What money, or its main coin, is called.")
    rounding: Literal["down", "nearest", "up"] = setting("down", "How a share is rounded. Nearest takes halves up.")

    def __init__(self) -> None:
        super().__init__()
        self._replay_state = State()

    @property
    def event(self) -> Event:
        """Returns the event being replayed."""
        return self._replay_state.event

    @property
    def members(self) -> list[Character]:
        """Returns everyone with a ledger, in the party or not."""
        return self._replay_state.roster.members

    @property
    def party(self) -> list[Character]:
        """Returns the active members, present or absent."""
        return [member for member in self.members if member.active]

    @property
    def present(self) -> list[Character]:
        """Returns the members who are at this session."""
        return list(self._replay_state.present)

    @property
    def _session_index(self) -> int | None:
        """Returns how many sessions came before this one, or None while opening balances are read."""
        return self._replay_state.session

    @property
    def _next_event(self) -> Event | None:
        """Returns the event after this one in its list."""
        return self._replay_state.next_event

    def _account_name(self, account: str) -> str:
        """Returns what players call an account."""
        raise NotImplementedError

    def open_adventure(self) -> Adventure:
        """Returns the open adventure, and starts one if there is none."""
        raise NotImplementedError

    def factors(self, who: Sequence[Character], named: bool) -> Iterable[tuple[Character, Sequence[Factor]]]:
        """Returns those who take part in a gain for `who`, each with what multiplies their share."""
        return [(character, ()) for character in who]

    def check_receiver(self, to: Receiver) -> None:
        """Warns of an outsider whose name is nearly a member's."""
        if to.resembles:
            self.warn(f"“{to.name}” is taken for someone outside the party", f"Did you mean “{to.resembles.name}”?")

    def continues(self, *verbs: str) -> bool:
        """Tells whether the very next event has one of these verbs and is for the same characters."""
        after = self._next_event
        if not after or after.verb not in verbs:
            return False
        return set(after.who if after.named else self.present) == set(self.event.who)

    def describe(self, title: str) -> None:
        """Names the event for players. Call it before posting, since it is its rows' reason too."""
        self._replay_state.event.title = as_text(title)

    def remark(self, text: str) -> None:
        """Tells players, on the session's page, what an event did that no row shows."""
        self._replay_state.output.remarks.append(as_text(text))

    def warn(self, message: str, hint: str, kind: str = "", *, at: PlacedText | None = None) -> None:
        """Warns the GM about this event, or a text in it. Warnings of one `kind`, named in the plural, are folded."""
        place = at if isinstance(at, PlacedText) else self.event
        self._replay_state.output.problems.append(warning(self.event.path, place, message, hint, kind))

    def refuse(self, message: str, hint: str = "", *, shortfall: bool = False) -> None:
        """Stops the event with an error, unless the GM overrides it: then this returns and the event goes on.

        A `shortfall` is a lack that an earlier, unreadable event might have filled, so it is not reported after one.
        """
        if self.event.override:
            return
        if self._session_index is not None:
            hint += " To allow it anyway, add override: with your reason."
        raise Refused(message, hint.strip(), shortfall)

    def reject(self, message: str, hint: str, *, shortfall: bool = False, at: PlacedText | None = None) -> NoReturn:
        """Stops an event that makes no sense, whatever the GM says. `at` is the text in it that is at fault."""
        if isinstance(at, PlacedText):
            raise Invalid(at, message, hint)
        raise Refused(message, hint, shortfall)

    def round(self, amount: int | Fraction) -> int:
        """Rounds by the campaign's rule. A negative amount mirrors the positive one, so that a correction cancels."""
        top, bottom = amount.as_integer_ratio()
        whole, rest = divmod(abs(top), bottom)
        if rest and (self.rounding == "up" or (self.rounding == "nearest" and 2 * rest >= bottom)):
            whole += 1
        return whole if top >= 0 else -whole

    def post(
        self,
        who: Character,
        account: str,
        amount: int | Working,
        *working: Line,
        reason: str = "",
        origin: Event | None = None,
        spent: bool = False,
        earned_in: Collection[int | None] = (),
    ) -> None:
        """Adds one row, for the current event or an earlier `origin`. A `Working` gives both amount and words.

        A row that sums several earlier events gives the `session` of each as `earned_in`.
        """
        state = self._replay_state
        current = state.event
        sessions = _in_order(*earned_in) if earned_in else ()
        if not sessions and (origin or account == XP):
            sessions = state.sessions_behind(origin or current)
        row = state.enter(who, account, amount, working, origin or current, reason, spent, sessions)
        state.output.posted.append((who, row))
        if account != XP or not row.amount:
            return
        state.event = origin or current  # Any rows that the hooks add belong to the same event as this one.
        if not spent:
            for part in state.common_parts["on_xp"]:
                part.on_xp(who, row.amount)
            self.on_xp(who, row.amount)
        self.review_level(who)
        state.event = current

    def charge(self, who: Character, account: str, amount: int | Working, *working: Line) -> None:
        """Takes from a balance, and refuses to take it below zero."""
        cost = amount.amount if isinstance(amount, Working) else amount
        held = who.balance(account)
        if cost > held:
            self.refuse(
                f"{who.name} has {figure(held)} {self._account_name(account)}, and this takes {figure(cost)}",
                "Check the amount, and that what pays for it comes earlier in the logs.",
                shortfall=True,
            )
        self.post(who, account, -amount, *working, spent=True)

    def nothing(self, who: Iterable[Character], why: str) -> None:
        """Adds a zero row for each, for an event that is legal but earns nothing."""
        reason = self.event.reason
        for character in who:
            self.post(character, XP, 0, why, reason=reason)

    def shares(
        self,
        who: Sequence[Character],
        amount: int | Fraction | Working,
        working: Line = "",
        *,
        divide: bool = False,
        named: bool | None = None,
    ) -> list[Share]:
        """Returns what each gets of a gain: exact through every factor, then rounded once."""
        if not who:
            return []
        exact = amount if isinstance(amount, Working) else stated(amount, as_text(working))
        if divide:
            exact = exact.among(len(who))
        full_share = exact
        if divide or exact.amount.denominator > 1:
            full_share = exact.rounded_to(self.round(exact.amount))
        shares = []
        share = full_share
        last_factors: Sequence[Factor] = ()
        for character, factors in self.factors(who, self.event.named if named is None else named):
            # Members often have the same factors, and then one working serves them all.
            if not factors:
                share = full_share
            elif factors != last_factors:
                share = self._multiplied(exact.with_result() if divide else exact, factors)
            last_factors = list(factors)
            line = share if isinstance(amount, Working) else as_text(share)
            shares.append(Share(character, share.amount.numerator, line))
        return shares

    def _multiplied(self, share: Working, factors: Sequence[Factor]) -> Working:
        """Returns a share multiplied by each factor, and rounded."""
        for factor, words in factors:
            share = share.times(factor, words)
        return share.rounded_to(self.round(share.amount))

    def gain(
        self,
        who: Sequence[Character],
        amount: int | Fraction | Working,
        working: Line = "",
        *details: Line,
        divide: bool = False,
        pending: bool = False,
        reason: str = "",
        origin: Event | None = None,
        earned_in: Collection[int | None] = (),
    ) -> None:
        """Gives XP to each, or divides it among them.

        The amount is a `Working`, or else a number followed by words that end in it. Any further lines go below.
        """
        if not who:
            self.remark(Phrase("Nobody was there to earn the {xp}.", xp=self.xp_name))
            hint = "Check party: and absent: above." if self.members else "Add party: [Ana, Bo] to campaign.yaml."
            self.warn(f"nobody is there to get this {self.xp_name}", hint, "gains that nobody is there to get")
            return
        event = origin or self.event
        reason = reason or event.reason
        if isinstance(amount, Working) and working:
            details = (working, *details)
        shares = self.shares(who, amount, working, divide=divide, named=event.named)
        sessions = _in_order(*earned_in) if earned_in else ()
        if not pending:
            for member, earned, line in shares:
                self.post(member, XP, earned, line, *details, reason=reason, origin=event, earned_in=sessions)
            return
        owed = self.open_adventure().owed
        sessions = sessions or self._replay_state.sessions_behind(event) or _in_order(self._session_index)
        for share in shares:
            promise = Owed(share.who, share.amount, reason, (share.working, *details), event, sessions)
            owed.append(promise)
            self._replay_state.output.promised.append(promise)
        self.remark(Phrase("Paid when the adventure ends."))

    def review_level(self, who: Character) -> None:
        """Notes a change of level. The engine calls it after XP; call it when anything else moves a level."""
        state = self._replay_state
        before = state.levels.get(who)
        now = self.level(who)
        if now == before:
            return
        state.levels[who] = now
        if now is not None and state.session is not None:
            state.output.first_levels.setdefault(who, before or 0)
            state.output.last_levels[who] = now
            run_hook(self, "on_level", who, before or 0, now)


@lru_cache(maxsize=16)
def _in_order(*sessions: int | None) -> tuple[int, ...]:
    """Returns each session once, in order. It is remembered, since each member's row asks for the same ones."""
    return tuple(sorted({session for session in sessions if session is not None}))


def state_of(system: BaseSystem) -> State:
    """Returns the engine's own state for a system."""
    return system._replay_state


def run_hook(system: BaseSystem, hook: str, *arguments: object) -> None:
    """Runs a hook on the parts that every system has, and then on the system, which passes it to the game's parts."""
    for listener in (*state_of(system).common_parts[hook], system):
        getattr(listener, hook)(*arguments)
