"""Shows on a character's page their survival, verve, mojo and abilities."""

from collections.abc import Iterable

from journal import Character, Facts, Meter, Notice, Panel, Part, counted, figure, listed
from journal.systems.gods_and_monsters.body import INJURIES, Body
from journal.systems.gods_and_monsters.mojo import MOJO, Mojo
from journal.systems.gods_and_monsters.vitals import Vitals


class Display(Part):
    """Makes the panels of all the game's parts. They are here so that the most urgent can come first."""

    def panels(self, who: Character) -> Iterable[Panel]:
        body = Vitals.of(self.system).bodies[who]
        yield from self._notices(who, body)
        for account, maximum in body.maximum.items():
            yield Meter(account.capitalize(), who.balance(account), maximum)
        if who in Mojo.of(self.system).tracked:
            yield Facts("", [("Mojo", who.balance(MOJO))])
        if facts := _facts(who, body):
            yield Facts("", facts)

    def _notices(self, who: Character, body: Body) -> Iterable[Notice]:
        if body.death_risk:
            yield Notice(
                f"At risk of death, with {counted(who.balance(INJURIES), 'injury', 'injuries')}. "
                "The risk ends when healing leaves injuries no greater than survival.",
                urgent=True,
            )
        owed = Vitals.of(self.system).rolls_owed(who)
        if body.maximum and owed:
            yield Notice(
                f"{counted(owed, 'level roll')} to make. Next is a d{body.die} for level {figure(body.rolled_to + 1)}, "
                f"which adds to {body.next_roll_raises}."
            )


def _facts(who: Character, body: Body) -> list[tuple[str, str | int]]:
    facts: list[tuple[str, str | int]] = []
    if who.balance(INJURIES):
        facts.append(("Injuries", who.balance(INJURIES)))
    if body.archetypes:
        facts.append(("Archetype", listed(archetype.name for archetype in body.archetypes).capitalize()))
    facts += [(ability.capitalize(), score) for ability, score in body.scores.items()]
    return facts
