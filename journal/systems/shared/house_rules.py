"""Multiplies a gain for absent members, part shares and bonuses."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, ClassVar

from journal import (
    Character,
    Factor,
    Facts,
    Panel,
    Percent,
    Phrase,
    System,
    name_list,
    opening,
    percentage,
    setting,
    verb,
)
from journal.systems.shared.milestones import Milestones

SharePart = Annotated[Fraction, Percent()]
Bonus = Annotated[Fraction, Percent(least=-1)]

_ROUNDED = {
    "down": Phrase("A gain is worked out exactly, then rounded once, down."),
    "nearest": Phrase("A gain is worked out exactly, then rounded once, to the nearest whole number, halves up."),
    "up": Phrase("A gain is worked out exactly, then rounded once, up."),
}


class HouseRules(System, parts=[Milestones]):
    absent: SharePart = setting(
        Fraction(0), "The part of a full share, such as 50%, that absent members get of any gain without `who`."
    )
    _npc_share: ClassVar[Fraction | None] = None  # An NPC gets this part of a share, where it is not all.

    def __init__(self) -> None:
        super().__init__()
        self._share_parts: dict[Character, Fraction] = {}
        self._lasting_bonuses: dict[Character, list[Factor]] = {}
        self._session_bonuses: dict[Character, list[Factor]] = {}

    @opening
    def start_share(self, who: Character, share: SharePart | None = None, bonus: Bonus | None = None) -> None:
        """With `share`, such as 50%, they count as a whole head when XP is divided, then get that part. `bonus`, such
        as 10%, is added to each gain."""
        if share is not None:
            self._share_parts[who] = share
        if bonus:
            self._add_bonus(who, bonus, Phrase("bonus"))

    @verb("{bonus: 5%, who: Ana, note: brought the snacks}")
    def bonus(self, part: Bonus, who: list[Character]) -> None:
        """That much more of each XP gain for the rest of this session, or less if negative. Bonuses add together."""
        size = percentage(abs(part))
        self.describe(Phrase("A penalty of {part}", part=size) if part < 0 else Phrase("A bonus of {part}", part=size))
        why = Phrase("this session: {note}", note=self.event.note) if self.event.note else Phrase("this session")
        for member in who:
            self._session_bonuses.setdefault(member, []).append((part, why))
        names = name_list(member.name for member in who) or Phrase("nobody")
        self.remark(Phrase("For {names}, until the session ends.", names=names))

    def _add_bonus(self, who: Character, part: Fraction, why: str) -> None:
        """Adds a bonus that lasts for the whole campaign."""
        self._lasting_bonuses.setdefault(who, []).append((part, why))

    def on_session_end(self) -> None:
        super().on_session_end()
        self._session_bonuses = {}

    def _absentees(self, who: Sequence[Character]) -> list[Character]:
        """Returns those who missed a gain for `who`. Nobody did, unless it was for everyone present."""
        present = self.present
        if not set(present) <= set(who):
            return []
        return [member for member in self.party if member not in present]

    def gain(self, who: Sequence[Character], *arguments: Any, divide: bool = False, **options: Any) -> None:
        # With nobody there to divide among there is no full share, but a gain to each still has one.
        if not who and not divide and self.absent and not self.event.named:
            who = self._absentees(who)
        super().gain(who, *arguments, divide=divide, **options)

    def factors(self, who: Sequence[Character], named: bool) -> Iterable[tuple[Character, Sequence[Factor]]]:
        away = self._absentees(who) if self.absent and not named else []
        for member, earlier in super().factors(list(dict.fromkeys([*who, *away])), named):
            factors = list(earlier)
            if member in away:
                factors.append((self.absent, Phrase("{part} (absent)", part=percentage(self.absent))))
            if member.npc or member in self._share_parts:
                factors += self._share_factors(member)
            if member in self._lasting_bonuses or member in self._session_bonuses:
                factors.append(self._bonus_factor(member))
            yield member, factors

    def _share_of(self, who: Character) -> Fraction | None:
        """Returns the part of a share that they get, or None if they get all of it."""
        share = self._share_parts.get(who, self._npc_share if who.npc else None)
        return None if share == 1 else share

    def _share_factors(self, who: Character) -> list[Factor]:
        share = self._share_of(who)
        return [] if share is None else [(share, Phrase("{part} (their share)", part=percentage(share)))]

    def _bonus_factor(self, who: Character) -> Factor:
        return _combined((*self._lasting_bonuses.get(who, ()), *self._session_bonuses.get(who, ())))

    def panels(self, who: Character) -> Iterable[Panel]:
        yield from super().panels(who)
        facts: list[tuple[str, str]] = []
        share = self._share_of(who)
        if share is not None:
            facts.append((Phrase("Share"), percentage(share)))
        if bonuses := self._lasting_bonuses.get(who):
            facts.append((Phrase("On each gain of {xp}", xp=self.xp_name), _in_words(bonuses)))
        if facts:
            yield Facts("", facts)

    def explain(self) -> Iterable[str | Panel]:
        yield Phrase(
            "The GM may award {xp} to each character, or share an award among those who played. {rounding}",
            xp=self.xp_name,
            rounding=_ROUNDED[self.rounding],
        )
        if self.absent:
            yield Phrase(
                "If you miss a session, you get {part} of a full share of whatever the whole party earns. "
                "The others get no less for it.",
                part=percentage(self.absent),
            )
        for member in self.party:
            share = self._share_of(member)
            if share is not None:
                yield Phrase(
                    "{name} counts as one when {xp} is divided, then gets {part} of that.",
                    name=member.name,
                    xp=self.xp_name,
                    part=percentage(share),
                )
            if bonuses := self._lasting_bonuses.get(member):
                yield Phrase("On each gain, {name} gets {bonuses}.", name=member.name, bonuses=_in_words(bonuses))
        yield from super().explain()


@lru_cache(maxsize=64)
def _combined(bonuses: tuple[Factor, ...]) -> Factor:
    """Returns the one factor that bonuses add up to. It is remembered, since every gain needs it."""
    total = sum((part for part, _ in bonuses), Fraction(1))
    total = max(total, Fraction(0))  # No penalty makes a gain a loss.
    return total, Phrase("{part} ({bonuses})", part=percentage(total), bonuses=_in_words(bonuses))


def _in_words(bonuses: Iterable[Factor]) -> str:
    """Returns bonuses as in "+10% bonus, −5% this session"."""
    words = ""
    for part, why in bonuses:
        sign = "+" if part >= 0 else ""
        bonus = Phrase("{sign}{part} {why}", sign=sign, part=percentage(part), why=why)
        words = Phrase("{first}, {last}", first=words, last=bonus) if words else bonus
    return words
