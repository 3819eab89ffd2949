"""Shows who leads, how often the party wins, and how far off the next point and rank are."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from journal import Character, Facts, Panel, Part, Table, counted, figure
from journal.systems.no_dice.conflicts import Conflicts
from journal.systems.no_dice.multiplier import SystemWithMultiplier
from journal.systems.no_dice.points import Points

_EVEN_MATCH = ("Usual between equals", "1 in 3 (33%)")


class Standings(Part):
    system: SystemWithMultiplier

    def __init__(self, system: SystemWithMultiplier) -> None:
        super().__init__(system)
        self._xp_in_play = 0
        self._attendances = 0  # There is one for each character at each session.
        self._at_the_table: set[Character] = set()
        self._has_earned = False

    def on_session_start(self) -> None:
        self._at_the_table = set(self.system.present)

    def on_xp(self, who: Character, amount: int) -> None:
        if self.system._session_index is not None:
            self._xp_in_play += amount
            self._has_earned = True
            self._at_the_table.update(self.system.present)

    def on_session_end(self) -> None:
        # Logs from before the GM began to keep score say nothing about the pace.
        if self._has_earned or Conflicts.of(self.system).party_record.fought:
            self._attendances += len(self._at_the_table.union(self.system.present))

    @property
    def pace(self) -> Fraction | None:
        """Returns the XP that a character earns in a session played, on average, or None until there is some."""
        if self._xp_in_play <= 0 or not self._attendances:
            return None
        return Fraction(self._xp_in_play, self._attendances)

    def _rank(self, who: Character) -> int:
        """Returns a character's rank. It asks the system, since a GM's own class may have other ranks."""
        return self.system.level(who) or 0

    def _forecast(self, who: Character) -> tuple[str, str]:
        """Returns the way to the next point, and to the next rank."""
        build = Points.of(self.system).builds[who]
        return self._way_to(who, build.budget + 1), self._way_to(who, build.next_rank_at)

    def _way_to(self, who: Character, budget: int) -> str:
        wins = Points.of(self.system).builds[who].wins_to(budget, self.system.multiplier)
        if not self.pace:
            return counted(wins, "win")
        return f"{counted(wins, 'win')}, about {counted(ceil(wins / self.pace), 'session')}"

    def _pace_in_words(self) -> str:
        multiplier = f"The multiplier is {figure(self.system.multiplier)}: a win earns that many build points."
        if not self.pace:
            return f"{multiplier} Sessions are forecast once some {self.system.xp_name} has been earned."
        return (
            f"{multiplier} A character earns {figure(self.pace)} {self.system.xp_name} a session on average: "
            f"{figure(self._xp_in_play)} {self.system.xp_name} ÷ {counted(self._attendances, 'attendance')}."
        )

    def panels(self, who: Character) -> Iterable[Panel]:
        record = Conflicts.of(self.system).records[who]
        if record.fought:
            yield Facts("Conflicts", [("Won", record.rate), _EVEN_MATCH])
        if who.active:
            point, rank = self._forecast(who)
            rows = [("Next build point", point), (f"Rank {figure(self._rank(who) + 1)}", rank)]
            yield Table("Forecast", ("Goal", "Still to go"), rows, self._pace_in_words())

    def party_panels(self) -> Iterable[Panel]:
        builds = Points.of(self.system).builds
        conflicts = Conflicts.of(self.system)
        ranked = sorted(self.system.party, key=lambda member: builds[member].budget, reverse=True)
        if not ranked:
            return
        budgets = [builds[member].budget for member in ranked]
        standings = []
        for member, budget in zip(ranked, budgets, strict=True):
            place = budgets.index(budget) + 1
            standings.append((f"{place}. {member.name}", budget, self._rank(member), conflicts.records[member].rate))
        head = ("Character", "Budget", "Rank", "Won")
        yield Table("Standings", head, standings, "The highest build budget leads. Equal budgets share a place.")
        yield Facts("Conflicts", [("Won", conflicts.party_record.rate), _EVEN_MATCH])
        forecasts = [(member.name, *self._forecast(member)) for member in ranked]
        yield Table("Forecast", ("Character", "Next point", "Next rank"), forecasts, self._pace_in_words())
