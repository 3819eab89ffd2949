"""Absent members' shares, part shares and bonuses: what multiplies a gain."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from journal import Character, Factor, Facts, Panel, Percent, listed, opening, percent, setting, verb
from journal.systems.shared.milestones import Milestones

Part = Annotated[Fraction, Percent()]
Bonus = Annotated[Fraction, Percent(least=-1)]

_ROUNDED = {"down": "down", "nearest": "to the nearest whole number, halves up", "up": "up"}


class HouseRules(Milestones):
    absent: Part = setting(
        Fraction(0), "The part of a full share, such as 50%, that absent members get of any gain without `who`."
    )
    npc_share: ClassVar[Fraction] = Fraction(1)

    def __init__(self) -> None:
        super().__init__()
        self._parts: dict[Character, Fraction] = {}
        self._lasting_bonuses: dict[Character, list[Factor]] = {}
        self._session_bonuses: dict[Character, list[Factor]] = {}

    @opening
    def start_share(self, who: Character, share: Part | None = None, bonus: Bonus | None = None) -> None:
        """With `share`, such as 50%, they count as a whole head when XP is divided, then get that part. `bonus`, such
        as 10%, is added to each gain."""
        if share is not None:
            self._parts[who] = share
        if bonus:
            self.add_bonus(who, bonus, "bonus")

    @verb("{bonus: 5%, who: Ana, note: brought the snacks}")
    def bonus(self, part: Bonus, who: list[Character]) -> None:
        """That much more of each XP gain for the rest of this session, or less if negative. Bonuses add together."""
        self.describe(f"A {'penalty' if part < 0 else 'bonus'} of {percent(abs(part))}")
        why = f"this session: {self.event.note}" if self.event.note else "this session"
        for member in who:
            self._session_bonuses.setdefault(member, []).append((part, why))
        self.remark(f"For {listed(member.name for member in who) or 'nobody'}, until the session ends.")

    def add_bonus(self, who: Character, part: Fraction, why: str) -> None:
        """One that lasts for the whole campaign."""
        self._lasting_bonuses.setdefault(who, []).append((part, why))

    def on_session_end(self) -> None:
        super().on_session_end()
        self._session_bonuses = {}

    def absentees(self, who: Sequence[Character]) -> list[Character]:
        """Who missed a gain for `who`. Nobody did, unless it was for everyone present."""
        present = self.present
        return [member for member in self.party if member not in present] if set(present) <= set(who) else []

    def gain(self, who: Sequence[Character], *arguments: Any, divide: bool = False, **options: Any) -> None:
        # With nobody there to divide among there is no full share, but a gain to each still has one.
        if not who and not divide and self.absent and not self.event.named:
            who = self.absentees(who)
        super().gain(who, *arguments, divide=divide, **options)

    def factors(self, who: Sequence[Character], named: bool) -> Iterable[tuple[Character, Sequence[Factor]]]:
        away = self.absentees(who) if self.absent and not named else []
        for member, earlier in super().factors(list(dict.fromkeys([*who, *away])), named):
            missed = [(self.absent, f"{percent(self.absent)} (absent)")] if member in away else []
            yield member, [*earlier, *self.game_factors(member), *missed, *self._own_factors(member)]

    def game_factors(self, who: Character) -> Iterable[Factor]:
        """What the game itself multiplies the current gain by, before any house rule."""
        return ()

    def _share_of(self, who: Character) -> Fraction:
        return self._parts.get(who, self.npc_share if who.npc else Fraction(1))

    def _own_factors(self, who: Character) -> Iterator[Factor]:
        if (share := self._share_of(who)) != 1:
            yield share, f"{percent(share)} (their share)"
        if bonuses := [*self._lasting_bonuses.get(who, ()), *self._session_bonuses.get(who, ())]:
            total = max(sum((part for part, _ in bonuses), Fraction(1)), Fraction(0))  # no penalty makes a gain a loss
            yield total, f"{percent(total)} ({_in_words(bonuses)})"

    def panels(self, who: Character) -> Iterable[Panel]:
        yield from super().panels(who)
        facts = [("Share", percent(share))] if (share := self._share_of(who)) != 1 else []
        if bonuses := self._lasting_bonuses.get(who):
            facts.append((f"On each gain of {self.xp_name}", _in_words(bonuses)))
        if facts:
            yield Facts("", facts)

    def explain(self) -> Iterable[str | Panel]:
        yield (
            f"The GM may award {self.xp_name} to each character, or share an award among those who played. "
            f"A gain is worked out exactly, then rounded once, {_ROUNDED[self.rounding]}."
        )
        if self.absent:
            yield (
                f"If you miss a session, you get {percent(self.absent)} of a full share of whatever the whole party "
                "earns. The others get no less for it."
            )
        for member in self.party:
            if (share := self._share_of(member)) != 1:
                yield f"{member.name} counts as one when {self.xp_name} is divided, then gets {percent(share)} of that."
            if bonuses := self._lasting_bonuses.get(member):
                yield f"On each gain, {member.name} gets {_in_words(bonuses)}."
        yield from super().explain()


def _in_words(bonuses: Iterable[Factor]) -> str:
    return ", ".join(f"{'+' * (part >= 0)}{percent(part)} {why}" for part, why in bonuses)
