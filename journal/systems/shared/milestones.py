"""Keeps the levels that the GM grants, whatever the XP."""

from collections.abc import Iterable

from journal import XP, Character, Count, Panel, Part, Phrase, System, name_list, opening, verb


class Milestones(Part):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.granted: dict[Character, int] = {}
        self._no_xp_since_milestone: set[Character] = set()

    @opening
    def start_milestone(self, who: Character, milestone: Count | None = None) -> None:
        """The level that they had on joining, with no XP for it: for a campaign that goes by milestones."""
        if milestone:
            self.grant([who], milestone)

    @verb("{milestone: 5, note: the siege is lifted}")
    def milestone(self, level: Count, who: list[Character]) -> None:
        """At least that level for every active member, absent ones too, or for `who`. XP stays as it is, and the
        higher of milestone and XP counts."""
        system = self.system
        system.describe(Phrase("Milestone: level {level}", level=level))
        if not system.event.named:
            who = system.party
        before = {member: system.level(member) or 0 for member in who}
        self.grant(who, level)
        if raised := [member.name for member in who if before[member] < level]:
            system.remark(Phrase("{names} reached level {level}.", names=name_list(raised), level=level, n=len(raised)))
        if ahead := [member.name for member in who if before[member] >= level]:
            system.remark(Phrase("{names} had reached it already.", names=name_list(ahead), n=len(ahead)))
        if not who:
            system.warn("nobody is in the party to reach this milestone", "Add party: [Ana, Bo] to campaign.yaml.")

    def grant(self, who: list[Character], level: int) -> None:
        """Raises each to at least that level."""
        top = self.top_level()
        if top and level > top:
            self.system.refuse(f"this game's levels end at {top}", f"Give a level from 1 to {top}.")
        for member in who:
            self.granted[member] = max(level, self.granted.get(member, 0))
            self._no_xp_since_milestone.add(member)
            self.system.review_level(member)

    def top_level(self) -> int | None:
        """Returns the highest level in the game, if it has one."""
        return None

    def level(self, who: Character) -> int | None:
        return self.granted.get(who)

    def goes_by_xp(self, who: Character) -> bool:
        """Tells whether a bar of XP would mean anything to them. It does not once the table goes by milestones."""
        if who in self._no_xp_since_milestone:
            return False
        if XP in who.balances() or not self.granted:
            return True
        # Someone who has had neither XP nor a milestone goes the way that the rest of the party does.
        return any(
            XP in member.balances() and member not in self._no_xp_since_milestone for member in self.system.party
        )

    def on_xp(self, who: Character, amount: int) -> None:
        self._no_xp_since_milestone.discard(who)

    def explain(self) -> Iterable[str | Panel]:
        if self.granted:
            yield Phrase(
                "The GM grants levels at milestones in the story. A milestone leaves your {xp} as it is.",
                xp=self.system.xp_name,
            )
