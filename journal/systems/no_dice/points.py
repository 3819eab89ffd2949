"""Turns XP into build points at the multiplier, and build points into ranks."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil

from journal import (
    Amount,
    Character,
    Count,
    Facts,
    Notice,
    Panel,
    Part,
    Progress,
    Table,
    Term,
    Working,
    counted,
    figure,
    fold,
    opening,
    verb,
)
from journal.systems.no_dice.build import FIRST_BUDGET, POINTS_A_RANK, Allocation, Build, Number
from journal.systems.no_dice.multiplier import SystemWithMultiplier

UNSPENT = "unspent"


class Points(Part):
    system: SystemWithMultiplier

    def __init__(self, system: SystemWithMultiplier) -> None:
        super().__init__(system)
        self.builds: dict[Character, Build] = defaultdict(Build)

    def accounts(self) -> Mapping[str, str]:
        return {UNSPENT: "unspent build points"}

    @opening
    def start_budget(self, who: Character, budget: Amount = FIRST_BUDGET, unspent: Amount = 0) -> None:
        """Their build budget, and how much of it is still `unspent`. Opening XP earns no points, since the budget
        already holds them."""
        if unspent > budget:
            message = f"{figure(unspent)} unspent points do not fit in a budget of {figure(budget)}"
            self.system.reject(message, "The budget counts every point, allocated or not. Raise it, or lower unspent.")
        self.builds[who].opening = budget
        if unspent:
            self.system.post(
                who, UNSPENT, Term(unspent, "{n} of a budget of {budget} unspent on joining", budget=budget)
            )

    @verb("{allocate: 2, who: Ana, to: Might}")
    def allocate(self, points: Count, who: Character, to: str = "") -> None:
        """Spends build points. The budget and the rank stay as they are."""
        spending: Working = Term(points, "build point" if points == 1 else "build points")
        if to:
            spending = spending.worded("{working} to {to}", to=to)
        self.system.describe(f"Allocated {spending}")
        if points > who.balance(UNSPENT):
            self.system.refuse(
                f"{who.name} has {_in_points(who.balance(UNSPENT))} to allocate, and this takes {figure(points)}",
                f"Each {self.system.xp_name} earns {figure(self.system.multiplier)}, and only whole points can be "
                "allocated. Check that the wins which pay for this come earlier in the logs.",
                shortfall=True,
            )
        self.system.post(who, UNSPENT, -spending, spent=True)
        allocated = self.builds[who].allocated
        earlier = allocated.get(fold(to), Allocation(to or "Not recorded", 0))
        allocated[fold(to)] = Allocation(earlier.to, earlier.points + points)

    def on_xp(self, who: Character, amount: int) -> None:
        if self.system._session_index is None:  # The opening budget holds the points for opening XP already.
            return
        build = self.builds[who]
        multiplier: Number = self.system.multiplier
        if multiplier.denominator == 1:
            multiplier = multiplier.numerator  # Arithmetic with fractions is many times slower.
        before = build.earned
        build.exact += amount * multiplier
        build.xp_since[multiplier] = build.xp_since.get(multiplier, 0) + amount
        if build.earned == before:
            return
        left = build.exact - build.earned
        self.system.post(who, UNSPENT, _whole_points(build.unconverted(self.system.xp_name), left))
        build.carried = left
        build.xp_since = {}

    def level(self, who: Character) -> int:
        return self.builds[who].rank

    def progress(self, who: Character) -> Progress:
        build = self.builds[who]
        began = FIRST_BUDGET + POINTS_A_RANK * (build.rank - 1)
        if build.rank == 1:  # The first rank has no least budget.
            began = min(began, build.opening, build.budget)
        return Progress(build.budget - began, build.next_rank_at - began, "build points")

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`build-points` (those earned), `unspent`, and `budget` (the opening budget and the points earned)."""
        build = self.builds[who]
        return {"build-points": build.earned, UNSPENT: who.balance(UNSPENT), "budget": build.budget}

    def panels(self, who: Character) -> Iterable[Panel]:
        build = self.builds[who]
        unspent = who.balance(UNSPENT)
        if unspent < 0:
            yield Notice(f"{who.name} has allocated {_in_points(-unspent)} too many. The next ones earned repay that.")
        change = f"− {figure(-build.earned)} corrected" if build.earned < 0 else f"+ {figure(build.earned)} earned"
        facts: list[tuple[str, str | int]] = [
            ("Budget", f"{figure(build.opening)} at the start {change} = {figure(build.budget)}"),
            ("Unspent", unspent),
        ]
        if build.exact != build.earned:
            facts.append(("Towards the next point", str(build.unconverted(self.system.xp_name))))
        yield Facts("Build points", facts)
        if build.allocated:
            yield Table("Allocated", ("To", "Build points"), [(to, points) for to, points in build.allocated.values()])

    def explain(self) -> Iterable[str | Panel]:
        xp = self.system.xp_name
        yield (
            f"Each {xp} earns build points at this campaign's multiplier, which is {figure(self.system.multiplier)}. "
            "A fraction of a point carries over, and a change of multiplier leaves earlier points alone."
        )
        yield (
            f"Build points add to your budget, and you allocate them as you like. A budget of {FIRST_BUDGET} is "
            f"rank 1, and every {POINTS_A_RANK} more are another rank, whether or not you have allocated them."
        )
        paces = {Fraction(1): "One evening", Fraction(1, 10): "An adventure", Fraction(1, 100): "Many adventures"}
        paces[self.system.multiplier] = "This campaign"
        rows = [
            (paces[rate], figure(rate), ceil(1 / rate), ceil(POINTS_A_RANK / rate))
            for rate in sorted(paces, reverse=True)
        ]
        yield Table("Paces", ("For", "Multiplier", "Wins to a point", "Wins to a rank"), rows)


def _in_points(number: int) -> str:
    return counted(number, "build point")


def _whole_points(exact: Working, left: Number) -> Working:
    """Returns the points without the fraction that is left to carry over."""
    if not left:
        return exact
    whole = exact - left
    if whole.amount < 0:
        words = "{a}: {points} taken back, and {b} carried over"
    else:
        words = "{a}: {points}, and {b} carried over"
    return whole.reworded(words, points=_in_points(abs(int(whole.amount))))
