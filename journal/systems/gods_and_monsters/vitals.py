"""Sets up the abilities, survival and verve that a character starts with."""

from collections.abc import Mapping
from typing import Literal

from journal import Amount, Character, Count, Part, System, Term, figure, listed, opening
from journal.systems.gods_and_monsters.archetypes import MONK, SORCEROR, ArchetypeName, archetypes_named
from journal.systems.gods_and_monsters.body import INJURIES, SURVIVAL, VERVE, Body
from journal.systems.gods_and_monsters.levels import Levels
from journal.systems.gods_and_monsters.sums import at_least_zero
from journal.systems.gods_and_monsters.upgrade import Points, Upgrade

FIRST_LEVEL_POINTS = 5


class Vitals(Part):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.bodies: dict[Character, Body] = {}

    def accounts(self) -> Mapping[str, str]:
        return {SURVIVAL: "survival", VERVE: "verve", INJURIES: "injuries"}

    @opening
    def start_abilities(
        self,
        who: Character,
        archetype: list[ArchetypeName] | None = None,
        strength: Count | None = None,
        agility: Count | None = None,
        intelligence: Count | None = None,
        wisdom: Count | None = None,
        charisma: Count | None = None,
        endurance: Count | None = None,
    ) -> None:
        """With several archetypes, the first one's ability modifies verve, and any of them makes damage archetypal.
        A score that is left out is 10."""
        scores = {
            "strength": strength,
            "agility": agility,
            "intelligence": intelligence,
            "wisdom": wisdom,
            "charisma": charisma,
            "endurance": endurance,
        }
        given = {ability: score for ability, score in scores.items() if score}
        self.bodies[who] = Body(who.npc, archetypes_named(archetype or ()), given, Levels.of(self.system).level_of(who))

    @opening
    def start_points(
        self,
        who: Character,
        survival: Amount | None = None,
        verve: Amount | None = None,
        old_survival: Amount | None = None,
        old_fatigue: Amount | None = None,
        prefer: Literal["survival", "verve"] | None = None,
    ) -> None:
        """Survival and verve are tracked where `start` has `endurance`, `survival` or `old-survival`. Give the maximum
        of each above first level; an NPC always needs `survival`, and has no verve. `old-survival`, endurance
        included, upgrades a character from before verve: `prefer` says where an odd point goes (survival, if not),
        and half of `old-fatigue`, without its modifiers, replaces a sorceror's or monk's verve half."""
        system = self.system
        if who.npc and (verve is not None or old_survival is not None):
            system.reject(f"{who.name} is an NPC, and only player characters have verve", "Give just their survival.")
        if old_survival is not None:
            if survival is not None or verve is not None:
                system.reject("old-survival works out survival and verve", "Give either old-survival, or those two.")
            self._track(who, self._upgraded(who, old_survival, old_fatigue, prefer == VERVE))
        elif old_fatigue is not None or prefer:
            system.reject("old-fatigue and prefer are only for an upgrade", "Add old-survival, or remove them.")
        elif survival is not None or "endurance" in self.bodies[who].scores:
            given = {SURVIVAL: survival} if who.npc else {SURVIVAL: survival, VERVE: verve}
            self._track(who, self._given_or_first_level(who, given))
        elif verve is not None:
            system.reject("verve is tracked only along with survival", "Add survival: with their maximum.")

    def _track(self, who: Character, points: dict[str, Points]) -> None:
        """Opens each account at its maximum."""
        body = self.bodies[who]
        for account, (working, earlier_steps) in points.items():
            body.maximum[account] = int(working.amount)
            self.system.post(who, account, working, *earlier_steps, working)
        if not body.archetypes and not who.npc:
            self.system.warn(
                f"{who.name} has no archetype, so no ability adds to their verve and no roll uses it",
                "Add archetype: with warrior, thief, sorceror, prophet or monk.",
            )

    def _given_or_first_level(self, who: Character, given: dict[str, int | None]) -> dict[str, Points]:
        """Returns the points that `start` gives, and works out those that a first-level character's leaves out."""
        level = Levels.of(self.system).level_of(who)
        missing = [account for account, amount in given.items() if amount is None]
        if missing and (who.npc or level > 1):
            why = "is an NPC" if who.npc else f"starts at level {figure(level)}"
            self.system.reject(
                f"{who.name} {why}, so their {listed(missing)} came from dice and cannot be worked out",
                f"Add {listed(f'{account}:' for account in missing)} with the maximum on their sheet.",
            )
        points = {}
        for account, amount in given.items():
            if amount is None:
                modified = self.bodies[who].modifier(account).added_to(Term(FIRST_LEVEL_POINTS, "{n} at first level"))
                points[account] = Points(at_least_zero(modified))
            else:
                points[account] = Points(Term(amount, "{n} {account} on joining", account=account))
        return points

    def _upgraded(self, who: Character, survival: int, fatigue: int | None, prefers_verve: bool) -> dict[str, Points]:
        """Returns the points of a character from before verve."""
        system = self.system
        body = self.bodies[who]
        if not body.archetypes:
            system.reject(f"an upgrade depends on {who.name}'s archetype", "Add archetype: to start.")
        if fatigue is not None and not body.is_any(SORCEROR, MONK):
            message = f"only sorcerors and monks had mental fatigue, and {who.name} is {body.description}"
            system.reject(message, "Remove old-fatigue.")
        upgrade = Upgrade(
            archetype=body.archetypes[0],
            level=Levels.of(system).level_of(who),
            endurance=body.modifier(SURVIVAL),
            ability=body.modifier(VERVE),
            old_survival=survival,
            old_fatigue=fatigue,
            prefers_verve=prefers_verve,
            round=system.round,
        )
        from_endurance = survival - upgrade.without_endurance().amount
        if from_endurance > survival:
            system.reject(
                f"old-survival is {figure(survival)}, but endurance alone gave {who.name} {figure(from_endurance)}",
                "Give the whole maximum from the old sheet, with endurance included.",
            )
        new_survival, new_verve = upgrade.survival_and_verve()
        return {SURVIVAL: new_survival, VERVE: new_verve}

    def tracked_body(self, who: Character) -> Body:
        """Returns a character's body, and rejects the event if their survival is not tracked."""
        body = self.bodies[who]
        if not body.maximum:
            hint = "Add archetype and endurance to start: in their note, and above first level survival and verve too."
            # This is a shortfall, since a `start` that could not be read leaves them untracked.
            self.system.reject(f"{who.name}'s survival is not tracked", hint, shortfall=True)
        return body

    def rolls_owed(self, who: Character) -> int:
        """Returns how many of their levels have had no roll yet."""
        return max(Levels.of(self.system).level_of(who) - self.bodies[who].rolled_to, 0)

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """Where survival is tracked: `survival`, `max-survival`, `injuries`, `death-risk` and `rolls-owed`, and for
        player characters `verve` and `max-verve`."""
        body = self.bodies[who]
        sheet: dict[str, int | bool] = {}
        for account, maximum in body.maximum.items():
            sheet[account] = who.balance(account)
            sheet[f"max-{account}"] = maximum
        if body.maximum:
            sheet[INJURIES] = who.balance(INJURIES)
            sheet["death-risk"] = body.death_risk
            sheet["rolls-owed"] = self.rolls_owed(who)
        return sheet
