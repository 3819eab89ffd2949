"""Defines the rules of Paizo's Pathfinder, second edition."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from journal import Amount, Between, Character, Count, Factor, Panel, Progress, Table, Term, figure, setting, verb
from journal.systems.pathfinder2e.trades import Trades
from journal.systems.shared import Encounters, Foes, HouseRules, Milestones

# These two are by the foe's level minus the party's.
CREATURE_XP = {-4: 10, -3: 15, -2: 20, -1: 30, 0: 40, 1: 60, 2: 80, 3: 120, 4: 160}
SIMPLE_HAZARD_XP = {-4: 2, -3: 3, -2: 4, -1: 6, 0: 8, 1: 12, 2: 16, 3: 24, 4: 32}
ACCOMPLISHMENT_XP = {"minor": 10, "moderate": 30, "major": 80}
WIDEST_GAP = 4
USUAL_PARTY = 4
_DOUBLE = Fraction(2)

FoeLevel = Annotated[int, Between(-1)]


class Pathfinder2e(HouseRules, parts=[Encounters, Trades]):
    title = "Pathfinder, second edition"
    # After the first sentence, these are the words that Paizo's policy asks for.
    credit = (
        "Figures are from the Pathfinder Core Rulebook, second edition, by Paizo Inc. "
        "Campaign Journal uses trademarks and/or copyrights owned by Paizo Inc., used under Paizo's Community Use "
        "Policy (paizo.com/licenses/communityuse). We are expressly prohibited from charging you to use or access "
        "this content. Campaign Journal is not published, endorsed, or specifically approved by Paizo. For more "
        "information about Paizo Inc. and Paizo products, visit paizo.com."
    )
    currency = "gp"
    _game_coins: ClassVar = {"pp": 1000, "gp": 100, "sp": 10, "cp": 1}
    level_cost: Count = setting(1000, "The XP that is traded for a level at a session's end.")
    scale: bool = setting(True, "Whether an encounter's XP is multiplied by 4 ÷ the number of characters.")
    party_level: Count | None = setting(None, "The party's level, in place of its highest present.")

    @verb("{defeat: ghoul, level: 1, count: 3}", "{defeat: elder wyrm, level: 12, xp: 240}")
    def defeat(
        self,
        name: str,
        who: list[Character],
        level: FoeLevel | None = None,
        count: Count = 1,
        xp: Amount | None = None,
        party_level: Count | None = None,
    ) -> None:
        """Creatures overcome, each worth XP by its `level` against the party's, or `xp`. Adjacent defeats and hazards
        for the same characters are one encounter, and each character gets its total."""
        self._overcome("Defeated", self._priced(name, level, count, xp, CREATURE_XP))

    @verb("{hazard: hidden pit, level: 0}", "{hazard: spinning blades, level: 4, complex: true}")
    def hazard(
        self,
        name: str,
        who: list[Character],
        level: FoeLevel | None = None,
        count: Count = 1,
        xp: Amount | None = None,
        party_level: Count | None = None,
        complex: bool = False,
    ) -> None:
        """A hazard overcome: worth a fifth of a creature of its `level`, or as much with `complex: true`."""
        kind = "complex hazard" if complex else "simple hazard"
        foes = self._priced(name, level, count, xp, CREATURE_XP if complex else SIMPLE_HAZARD_XP)
        self._overcome("Overcame", foes._replace(why=f"{kind}, {foes.why}"))

    @verb("{accomplish: moderate, note: won over the guild}")
    def accomplish(
        self, size: Literal["minor", "moderate", "major"], who: list[Character], party_level: Count | None = None
    ) -> None:
        """10, 30 or 80 XP to each, whatever the party's size."""
        self.describe(f"A {size} accomplishment")
        self.gain(who, Term(ACCOMPLISHMENT_XP[size], "{n} for a {size} accomplishment", size=size))

    def _party_level(self, details: Mapping[str, int]) -> int:
        """Returns the party's level for an event with these details."""
        there = self.present or self.event.who or self.party
        return details.get("party_level") or self.party_level or max(map(self.level, there), default=1)

    def _priced(self, name: str, level: int | None, count: int, xp: int | None, table: Mapping[int, int]) -> Foes:
        """Returns foes with the XP that each is worth, and why."""
        if xp is not None:
            return Foes(name, count, xp, "as the GM set")
        if level is None:
            self.reject(
                f"“{self.event.verb}” needs “level”", "Add level: with its level, or xp: with what each is worth."
            )
        party = self._party_level(self.event.details)
        gap = level - party
        why = f"level {figure(level)} against the party's {party}"
        if gap < -WIDEST_GAP:
            return Foes(name, count, 0, f"{why}: more than {WIDEST_GAP} below earns nothing")
        if gap > WIDEST_GAP:
            self.refuse(
                f"level {figure(level)} is more than {WIDEST_GAP} above the party's {party}, where the table ends",
                "Add xp: with what each is worth, or check the members' levels.",
                shortfall=True,
            )
            return Foes(name, count, table[WIDEST_GAP], f"{why}, counted as {WIDEST_GAP} above")
        return Foes(name, count, table[gap], why)

    def _overcome(self, done: str, foes: Foes) -> None:
        """Adds foes to the encounter, which is paid unless the next event belongs to it."""
        self.describe(f"{done} {foes.label}")
        Encounters.of(self).add(foes, more=self._encounter_goes_on())

    def _encounter_goes_on(self) -> bool:
        after = self._next_event
        if after is None or not self.continues("defeat", "hazard"):
            return False
        # Who earns double depends on the party's level, so an encounter has only one.
        if after.details.get("party_level") == self.event.details.get("party_level"):
            return True
        return self._party_level(after.details) == self._party_level(self.event.details)

    def factors(self, who: Sequence[Character], named: bool) -> Iterable[tuple[Character, Sequence[Factor]]]:
        house_factors = super().factors(who, named)
        if self.event.verb not in ("defeat", "hazard", "accomplish"):
            yield from house_factors
            return
        for_size = self._size_factors()
        party = self._party_level(self.event.details)
        for member, factors in house_factors:
            level = self.level(member)
            for_level = [(_DOUBLE, f"2 (level {level}, below the party's {party})")] if level < party else []
            yield member, [*for_size, *for_level, *factors]

    def _size_factors(self) -> list[Factor]:
        """Returns what scales the current event to the number of characters who took part, if anything does."""
        heads = len(self.event.who)
        if self.event.verb == "accomplish" or not self.scale or heads in (0, USUAL_PARTY):
            return []
        return [(Fraction(USUAL_PARTY, heads), f"{USUAL_PARTY}/{heads} (for a party of {heads})")]

    def on_session_end(self) -> None:
        super().on_session_end()
        for member in self.members:
            Trades.of(self).trade(member, self.level(member), self.level_cost)

    def level(self, who: Character) -> int:
        return max(Trades.of(self).reached.get(who, 1), super().level(who) or 0)

    def progress(self, who: Character) -> Progress | None:
        if not Milestones.of(self).goes_by_xp(who):
            return None
        # A correction can leave XP below zero, and that has to be made up first.
        return Progress(who.balance(), self.level_cost, self.xp_name)

    def explain(self) -> Iterable[str | Panel]:
        xp = self.xp_name
        party = f"is set at {self.party_level}" if self.party_level else "is that of its highest member present"
        scaled = f", multiplied by {USUAL_PARTY} ÷ the number of characters who took part" if self.scale else ""
        yield (
            f"Creatures and hazards are worth {xp} by their level against the party's, which {party}. "
            f"Everyone gets an encounter's whole total{scaled}."
        )
        yield (
            "Two things differ from the rulebook. The GM may give an encounter or an accomplishment to only some of "
            "the party, and a trivial encounter pays like any other."
        )
        yield "An accomplishment earns {minor} if minor, {moderate} if moderate and {major} if major.".format_map(
            ACCOMPLISHMENT_XP
        )
        yield "If you are below the party's level, you earn double from creatures, hazards and accomplishments."
        yield f"At a session's end each {figure(self.level_cost)} {xp} is traded for a level."
        yield from super().explain()
        rows = [(_with_sign(gap), each, SIMPLE_HAZARD_XP[gap]) for gap, each in CREATURE_XP.items()]
        head = ("Level against the party's", "Creature or complex hazard", "Simple hazard")
        yield Table("Creatures and hazards", head, rows, "Anything lower earns nothing. The GM prices anything higher.")


def _with_sign(number: int) -> str:
    return f"+{number}" if number > 0 else figure(number)
