"""Keeps the resource points that come with each advancement."""

from collections.abc import Iterable, Mapping

from journal import Amount, Character, Count, Facts, Panel, Part, Term, counted, opening, verb
from journal.systems.cypher.settings import CypherSettings

RESOURCES = "resource-points"


class ResourcePoints(Part):
    system: CypherSettings

    def accounts(self) -> Mapping[str, str]:
        return {RESOURCES: "resource points"}

    @opening
    def start_resources(self, who: Character, resource_points: Amount = 0) -> None:
        """The resource points that they have not spent."""
        if resource_points:
            self.system.post(who, RESOURCES, Term(resource_points, "{n} on joining"))

    @verb("{resources: 1, who: Ana, note: a workshop}")
    def resources(self, points: Count, who: Character) -> None:
        """Spends resource points."""
        self.system.describe(f"Spent {counted(points, 'resource point')}")
        self.system.charge(who, RESOURCES, Term(points, "{n} spent"))

    def grant(self, who: Character, tier: int) -> None:
        """Gives the points for one advancement at that tier."""
        points = 1
        if self.system.resource_points == "by-tier":
            points = min((tier + 1) // 2, 3)
        self.system.post(who, RESOURCES, Term(points, "{n} for an advancement at tier {tier}", tier=tier))

    def rule_in_words(self) -> str:
        """Returns what an advancement brings."""
        if self.system.resource_points == "by-tier":
            return "1 resource point at tiers 1 and 2, 2 at tiers 3 and 4, and 3 after that"
        return "1 resource point"

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`resource-points`."""
        return {RESOURCES: who.balance(RESOURCES)}

    def panels(self, who: Character) -> Iterable[Panel]:
        if RESOURCES in who.balances():
            yield Facts("", [("Resource points", who.balance(RESOURCES))])
