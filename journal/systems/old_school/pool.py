"""Keeps an adventure's pool of XP, which its survivors divide when it ends."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from journal import XP, Character, Event, Part, Term, Working, percent, total
from journal.systems.shared.encounters import Foes, added_up
from journal.systems.shared.level_table import LevelTable

_Missed = dict[Fraction, int | Fraction]  # This is the XP that was missed under each value of the setting `absent`.


@dataclass
class _Contents:
    first: Event
    sums: dict[str, int | Fraction] = field(default_factory=dict)  # These are by source: monsters or treasure.
    lines: list[str] = field(default_factory=list)
    sessions: set[int | None] = field(default_factory=set)
    took_part: set[Character] = field(default_factory=set)
    missed: dict[Character, _Missed] = field(default_factory=dict)


class Pool(Part):
    system: LevelTable

    def __init__(self, system: LevelTable) -> None:
        super().__init__(system)
        self._contents: _Contents | None = None
        self.found_without_value: set[str] = set()  # These are folded names of items.
        self._warned_of_no_class: set[Character] = set()

    def add(self, source: str, foes: Foes, who: list[Character], named: bool) -> None:
        """Adds the current event's monsters or treasure to the pool, and opens an adventure if none is open."""
        system = self.system
        system.open_adventure()
        if self._contents is None:
            self._contents = _Contents(system.event)
        contents = self._contents
        contents.took_part.update(who)
        if not foes.xp:
            return
        if system.absent and not named:
            for member in system._absentees(who):
                contents.missed.setdefault(member, defaultdict(int))[system.absent] += foes.xp
        working = added_up([foes])
        contents.sums[source] = contents.sums.get(source, 0) + foes.xp
        contents.sessions.add(system.event.session)
        contents.lines.append(f"{working}{system.event.note_in_brackets}")
        if contents.took_part:
            system.remark(f"{working}, into the adventure's pool.")
        else:
            system.gain([], working, divide=True)  # This warns that nobody is there.

    def on_adventure_end(self) -> None:
        system = self.system
        contents = self._contents
        self._contents = None
        if not contents or not contents.sums:
            return
        name = system.adventure.name if system.adventure else ""
        reason = f"{name or 'The adventure'}: {' and '.join(contents.sums)}"
        post = partial(system.post, reason=reason, origin=contents.first, earned_in=contents.sessions)
        for member, amount, working in self._shares(contents):
            if kept := self._limit(member, amount):
                post(member, XP, kept, working, kept, *contents.lines)
            else:
                post(member, XP, amount, working, *contents.lines)
        for member in system.members:
            if member in contents.took_part and not member.active:
                why = "Only those still in the party at the adventure's end share its pool."
                post(member, XP, 0, why)

    def _shares(self, contents: _Contents) -> Sequence[tuple[Character, int, str | Working]]:
        """Returns the survivors' shares, and then those of the members who missed all of the pool."""
        system = self.system
        survivors = [member for member in system.party if member in contents.took_part]
        if not survivors:
            return []
        whole = total([Term(amount, "{n} for {source}", source=source) for source, amount in contents.sums.items()])
        if len(contents.sums) > 1:
            whole = whole.with_result()
        shares = system.shares(survivors, whole, divide=True, named=True)
        for member, missed in contents.missed.items():
            if member.active and member not in contents.took_part:
                shares += system.shares([member], _absent_share(missed, len(survivors)), named=True)
        return shares

    def _limit(self, who: Character, share: int) -> Working | None:
        """Returns what they keep of a share that would bring two levels, or None if they keep all of it."""
        table = self.system._table_of(who)
        if not table:
            self._warn_of_no_class(who)
        second_level = (self.system.level(who) or 1) + 2
        if second_level > len(table):
            return None
        least = table[second_level - 1]
        if who.earned() + share < least:
            return None
        most = (Term(least - 1) - who.earned()).with_result()
        words = "Nobody gains two levels from one adventure, and level {level} starts at {least}: {working} kept"
        return most.worded(words, level=second_level, least=least)

    def _warn_of_no_class(self, who: Character) -> None:
        if who in self._warned_of_no_class:
            return
        self._warned_of_no_class.add(who)
        self.system.warn(
            f"{who.name} has no class, so this {self.system.xp_name} brings no level",
            f"Add start: {{class: fighter}}, or their own class, to party/{who.name}.md.",
            "members without a class",
        )


def _absent_share(missed: _Missed, survivors: int) -> Working:
    """Returns an absent member's part of one survivor's share of what they missed."""
    parts = [Term(xp, "{n} missed") * Term(part, "{part} (absent)", part=percent(part)) for part, xp in missed.items()]
    share = total(parts).with_result().among(survivors)
    # A share that is not whole gets its result when it is rounded.
    return share.with_result() if share.amount.denominator == 1 else share
