"""Levels that the GM grants, whatever the XP."""

from collections.abc import Iterable

from journal import XP, Character, Count, Panel, System, figure, listed, opening, verb


class Milestones(System):
    def __init__(self) -> None:
        super().__init__()
        self.milestones: dict[Character, int] = {}
        self._no_xp_since_milestone: set[Character] = set()

    @opening
    def start_milestone(self, who: Character, milestone: Count | None = None) -> None:
        """The level that they had on joining, with no XP for it: for a campaign that goes by milestones."""
        if milestone:
            self.grant_level([who], milestone)

    @verb("{milestone: 5, note: the siege is lifted}")
    def milestone(self, level: Count, who: list[Character]) -> None:
        """At least that level for every active member, absent ones too, or for `who`. XP stays as it is, and the
        higher of milestone and XP counts."""
        self.describe(f"Milestone: level {figure(level)}")
        who = who if self.event.named else self.party
        before = {member: self.level(member) or 0 for member in who}
        self.grant_level(who, level)
        if raised := [member.name for member in who if before[member] < level]:
            self.remark(f"{listed(raised)} reached level {figure(level)}.")
        if ahead := [member.name for member in who if before[member] >= level]:
            self.remark(f"{listed(ahead)} had reached it already.")
        if not who:
            self.warn("nobody is in the party to reach this milestone", "Add party: [Ana, Bo] to campaign.yaml.")

    def grant_level(self, who: list[Character], level: int) -> None:
        if (top := self.top_level()) and level > top:
            self.refuse(f"this game's levels end at {top}", f"Give a level from 1 to {top}.")
        for member in who:
            self.milestones[member] = max(level, self.milestones.get(member, 0))
            self._no_xp_since_milestone.add(member)
            self.review_level(member)

    def top_level(self) -> int | None:
        """The highest level in the game, if it has one."""
        return None

    def level(self, who: Character) -> int | None:
        return self.milestones.get(who)

    def goes_by_xp(self, who: Character) -> bool:
        """Whether a bar of XP would tell them anything: not once the table has changed to milestones."""
        return XP in who.balances() and who not in self._no_xp_since_milestone

    def on_xp(self, who: Character, amount: int) -> None:
        super().on_xp(who, amount)
        self._no_xp_since_milestone.discard(who)

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        if self.milestones:
            yield f"The GM grants levels at milestones in the story. A milestone leaves your {self.xp_name} as it is."
