"""The survival and verve that a character starts with, and how their sheet and page show them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from journal import Amount, Character, Count, Facts, Meter, Notice, Panel, counted, figure, listed, opening
from journal.systems.gods_and_monsters.archetypes import (
    AVERAGE_SCORE,
    MONK,
    SORCEROR,
    WARRIOR,
    Archetype,
    ArchetypeName,
    Modifier,
    Points,
    archetypes_named,
    summed,
)
from journal.systems.gods_and_monsters.levels import Levels
from journal.systems.gods_and_monsters.upgrade import Upgrade

SURVIVAL, VERVE, INJURIES = "survival", "verve", "injuries"
FIRST_LEVEL_POINTS = 5


@dataclass
class Body:
    npc: bool
    archetypes: tuple[Archetype, ...]
    scores: dict[str, int]  # only those that `start` gives
    rolled_to: int  # the highest level whose points they have
    most: dict[str, int] = field(default_factory=dict)  # by account; empty while they are not tracked
    lost_since_rest: int = 0  # survival
    death_risk: bool = False

    def modifier(self, account: str) -> Modifier:
        ability = "endurance" if account == SURVIVAL else self.archetypes[0].ability if self.archetypes else ""
        return Modifier(ability, self.scores.get(ability, AVERAGE_SCORE))

    def is_any(self, *archetypes: Archetype) -> bool:
        return any(archetype in self.archetypes for archetype in archetypes)

    @property
    def calling(self) -> str:
        """`a prophet and warrior`."""
        return f"a {listed(kind.name for kind in self.archetypes)}" if self.archetypes else "someone with no archetype"

    @property
    def die(self) -> int:
        return 6 if self.npc and not self.is_any(WARRIOR) else 10

    @property
    def next_roll_raises(self) -> str:
        return VERVE if self.rolled_to % 2 and not self.npc else SURVIVAL


class Vitals(Levels):
    def __init__(self) -> None:
        super().__init__()
        self.bodies: dict[Character, Body] = {}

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
        self.bodies[who] = Body(who.npc, archetypes_named(archetype or ()), given, self.level(who))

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
        body = self.bodies[who]
        if who.npc and (verve is not None or old_survival is not None):
            self.reject(f"{who.name} is an NPC, and only player characters have verve", "Give just their survival.")
        if old_survival is not None:
            if survival is not None or verve is not None:
                self.reject("old-survival works out survival and verve", "Give either old-survival, or those two.")
            points = self._upgraded(who, old_survival, old_fatigue, prefer == VERVE)
        elif old_fatigue is not None or prefer:
            self.reject("old-fatigue and prefer are only for an upgrade", "Add old-survival, or remove them.")
        elif survival is not None or "endurance" in body.scores:
            given = {SURVIVAL: survival} if who.npc else {SURVIVAL: survival, VERVE: verve}
            points = self._given_or_first_level(who, given)
        elif verve is not None:
            self.reject("verve is tracked only along with survival", "Add survival: with their maximum.")
        else:
            return
        for account, (amount, working) in points.items():
            body.most[account] = amount
            self.post(who, account, amount, *working)
        if not body.archetypes and not who.npc:
            hint = "Add archetype: with warrior, thief, sorceror, prophet or monk."
            self.warn(f"{who.name} has no archetype, so no ability adds to their verve and no roll uses it", hint)

    def _given_or_first_level(self, who: Character, given: dict[str, int | None]) -> dict[str, Points]:
        missing = [account for account, amount in given.items() if amount is None]
        if missing and (who.npc or self.level(who) > 1):
            why = "is an NPC" if who.npc else f"starts at level {figure(self.level(who))}"
            self.reject(
                f"{who.name} {why}, so their {listed(missing)} came from dice and cannot be worked out",
                f"Add {listed(f'{account}:' for account in missing)} with the maximum on their sheet.",
            )
        points = {}
        for account, amount in given.items():
            if amount is None:
                modifier = self.bodies[who].modifier(account)
                terms = f"{FIRST_LEVEL_POINTS} at first level {modifier.term()}"
                points[account] = summed(terms, FIRST_LEVEL_POINTS + modifier.amount)
            else:
                points[account] = Points(amount, (f"{figure(amount)} {account} on joining",))
        return points

    def _upgraded(self, who: Character, survival: int, fatigue: int | None, prefers_verve: bool) -> dict[str, Points]:
        body = self.bodies[who]
        if not body.archetypes:
            self.reject(f"an upgrade depends on {who.name}'s archetype", "Add archetype: to start.")
        if fatigue is not None and not body.is_any(SORCEROR, MONK):
            self.reject(
                f"only sorcerors and monks had mental fatigue, and {who.name} is {body.calling}", "Remove old-fatigue."
            )
        endurance, ability = body.modifier(SURVIVAL), body.modifier(VERVE)
        upgrade = Upgrade(
            body.archetypes[0], self.level(who), endurance, ability, survival, fatigue, prefers_verve, self.round
        )
        if upgrade.without_endurance < 0:
            self.reject(
                f"old-survival is {figure(survival)}, but endurance alone gave {who.name} "
                f"{figure(survival - upgrade.without_endurance)}",
                "Give the whole maximum from the old sheet, with endurance included.",
            )
        return dict(zip((SURVIVAL, VERVE), upgrade.survival_and_verve(), strict=True))

    def tracked(self, who: Character) -> Body:
        """The body of someone whom an event needs to be tracked."""
        body = self.bodies[who]
        if not body.most:
            hint = "Add archetype and endurance to start: in their note, and above first level survival and verve too."
            # A shortfall, since a `start` that could not be read leaves them untracked.
            self.reject(f"{who.name}'s survival is not tracked", hint, shortfall=True)
        return body

    def rolls_owed(self, who: Character) -> int:
        return max(self.level(who) - self.bodies[who].rolled_to, 0)

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """Where survival is tracked: `survival`, `max-survival`, `injuries`, `death-risk` and `rolls-owed`, and for
        player characters `verve` and `max-verve`."""
        sheet, body = super().sheet(who), self.bodies[who]
        for account, most in body.most.items():
            sheet |= {account: who.balance(account), f"max-{account}": most}
        if body.most:
            sheet |= {
                INJURIES: who.balance(INJURIES),
                "death-risk": body.death_risk,
                "rolls-owed": self.rolls_owed(who),
            }
        return sheet

    def panels(self, who: Character) -> Iterable[Panel]:
        body, injuries = self.bodies[who], who.balance(INJURIES)
        if body.death_risk:
            yield Notice(
                f"At risk of death, with {counted(injuries, 'injury', 'injuries')}. "
                "The risk ends when healing leaves injuries no greater than survival.",
                urgent=True,
            )
        if body.most and (owed := self.rolls_owed(who)):
            yield Notice(
                f"{counted(owed, 'level roll')} to make. Next is a d{body.die} for level {figure(body.rolled_to + 1)}, "
                f"which adds to {body.next_roll_raises}."
            )
        for account, most in body.most.items():
            yield Meter(account.capitalize(), who.balance(account), most)
        yield from super().panels(who)
        facts: list[tuple[str, str | int]] = [("Injuries", injuries)] if injuries else []
        if body.archetypes:
            facts.append(("Archetype", listed(archetype.name for archetype in body.archetypes).capitalize()))
        facts += [(ability.capitalize(), score) for ability, score in body.scores.items()]
        if facts:
            yield Facts("", facts)
