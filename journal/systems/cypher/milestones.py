"""Handles milestones, at which the GM gives an advancement that the player chooses later."""

from collections.abc import Mapping

from journal import Character, Count, Part, Term, verb

OWED = "advancements-owed"


class OwedAdvancements(Part):
    def accounts(self) -> Mapping[str, str]:
        return {OWED: "advancements owed"}

    @verb("{milestone: the siege is lifted}", overridden_only_by_verb=True)
    def milestone(self, what: str | None = None, *, who: list[Character], count: Count = 1) -> None:
        """Every active member, absent ones too, or each of `who`, is owed an advancement, or `count` of them. Their
        next `advance` then costs no XP."""
        system = self.system
        if what and what.isdecimal():
            system.reject(
                f"“milestone: {what}” could mean a tier, or a number of advancements",
                "Say what happened, as in {milestone: the siege is lifted}. For more than one advancement, add count.",
            )
        system.describe(f"Milestone: {what}" if what else "Milestone")
        if not system.event.named:
            who = system.party
        if not who:
            system.warn("nobody is in the party to reach this milestone", "Add party: [Ana, Bo] to campaign.yaml.")
        owed = Term(count, "{n} given by the GM, to be chosen later")
        for member in who:
            system.post(member, OWED, owed)
