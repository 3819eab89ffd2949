"""Takes damage from verve, then from survival, then as injuries, and judges the risk of death that follows."""

from collections.abc import Iterable, Sequence

from journal import Amount, Character, Panel, Part, Table, Term, Working, counted, figure, listed, total, verb
from journal.systems.gods_and_monsters.archetypes import ARCHETYPES, Cause
from journal.systems.gods_and_monsters.body import INJURIES, SURVIVAL, VERVE, Body
from journal.systems.gods_and_monsters.sums import count_of
from journal.systems.gods_and_monsters.vitals import Vitals


class Damage(Part):
    @verb("{damage: 6, who: Ana, cause: combat}", "{damage: 4, who: Ana, cause: fortitude, verve: 2}")
    def damage(
        self,
        points: Amount,
        who: Character,
        cause: list[Cause] | None = None,
        verve: Amount | None = None,
        injuries: bool = False,
    ) -> None:
        """Archetypal damage comes off verve first, up to `verve` if you give that. The rest, and any other damage,
        comes off survival, and what survival cannot cover is injuries.
        `cause` is `archetypal`, `combat` (archetypal for warriors), `psychic` (for monks), or the
        ability or reaction that was rolled. With `injuries: true` it all becomes injuries."""
        body = Vitals.of(self.system).tracked_body(who)
        if verve and injuries:
            self.system.reject("damage that goes straight to injuries takes no verve", "Remove verve, or injuries.")
        archetypal, verdict = _judge(body, cause or ())
        if verve is not None and (who.npc or not archetypal):
            self._refuse_verve(who, body)
            if not who.npc:
                archetypal = True
                verdict = "archetypal by the GM's ruling"
        self.system.describe(f"Took {figure(points)} damage")
        words = "{n} damage" if who.npc else "{n} damage ({verdict})"
        harm: Working = Term(points, words, verdict=verdict)
        first = VERVE if archetypal else SURVIVAL
        if injuries:
            harm = harm.worded("{working}, straight to injuries")
            first = INJURIES
        elif verve is not None:
            harm = harm.worded("{working}, at most {limit} of it from verve", limit=verve)
        self.suffer(who, harm, first, archetypal=archetypal, verve_limit=verve)

    def _refuse_verve(self, who: Character, body: Body) -> None:
        if who.npc:
            self.system.refuse(f"{who.name} is an NPC, and only player characters have verve", "Remove verve.")
            return
        causes = [cause for archetype in body.archetypes for cause in archetype.causes]
        self.system.refuse(
            f"verve takes only archetypal damage, and this is not archetypal for {who.name}",
            f"For {body.description}, that is damage whose cause is {listed([*causes, 'archetypal'], 'or')}.",
        )

    def suffer(
        self, who: Character, harm: Working, first: str, *, archetypal: bool, verve_limit: int | None = None
    ) -> None:
        """Takes the harm from the account `first`, and what that cannot bear from the accounts after it."""
        system = self.system
        if not harm.amount:
            system.remark(f"{who.name} lost nothing.")
            return
        body = Vitals.of(system).bodies[who]
        shares = _shares_of_harm(who, int(harm.amount), first, verve_limit)
        all_shares = total(list(shares.values()))
        for account, share in shares.items():
            # Each row takes its own share, and shows all of them.
            working = share.reworded("{harm}: {shares}", harm=harm, shares=all_shares)
            if account == INJURIES:
                self._injure(who, body, working, verve_counts=archetypal and not who.npc)
            else:
                system.post(who, account, -working)
            if account == SURVIVAL:
                body.survival_lost_since_rest += int(share.amount)

    def _injure(self, who: Character, body: Body, injuries: Working, verve_counts: bool) -> None:
        """Adds injuries, and judges the risk of death against what is left."""
        in_all = who.balance(INJURIES) + int(injuries.amount)
        left: Working = Term(who.balance(SURVIVAL), "{n} survival")
        if verve_counts:
            left += Term(who.balance(VERVE), "{n} verve")
        if in_all > left.amount:
            body.death_risk = True
            verdict = f"more than {left}: at risk of death"
        else:
            verdict = f"no more than {left}"
        self.system.post(who, INJURIES, injuries, f"{counted(in_all, 'injury', 'injuries')} in all, {verdict}")

    def explain(self) -> Iterable[str | Panel]:
        if any(body.maximum for body in Vitals.of(self.system).bodies.values()):
            yield (
                "Each new level brings a d10: to verve on even levels, with your archetype's ability, and to survival "
                "on odd ones, with endurance. Damage that you take while being your archetype comes from verve "
                "first, as do spells, spirits and psychic powers. What verve does not take comes from survival, and "
                "the rest becomes injuries. You risk death when new injuries leave you with more of them than survival "
                "(plus verve, for archetypal damage). All verve returns each game day."
            )
            rows = [(archetype.name.capitalize(), ", ".join(archetype.causes)) for archetype in ARCHETYPES]
            yield Table("Archetypal damage", ("Archetype", "Causes"), rows, "So is any harm from an archetypal action.")


def _shares_of_harm(who: Character, points: int, first: str, verve_limit: int | None) -> dict[str, Working]:
    """Returns how much each account takes, leaving out those that take nothing."""
    shares: dict[str, Working] = {}
    if first == VERVE:
        verve = min(points, who.balance(VERVE))
        if verve_limit is not None:
            verve = min(verve, verve_limit)
        if verve:
            shares[VERVE] = Term(verve, "{n} from verve")
            points -= verve
    if first != INJURIES:
        survival = min(points, who.balance(SURVIVAL))
        if survival:
            shares[SURVIVAL] = Term(survival, "{n} from survival")
            points -= survival
    if points:
        shares[INJURIES] = count_of(points, "injury", "injuries")
    return shares


def _judge(body: Body, causes: Sequence[Cause]) -> tuple[bool, str]:
    """Returns whether damage is archetypal for them, and the words that say why."""
    for archetype in body.archetypes:
        for cause in causes:
            if cause in archetype.causes:
                return True, f"{cause}, archetypal for a {archetype.name}"
    if "archetypal" in causes:
        return True, "archetypal"
    if causes:
        return False, f"{listed(causes)}, not archetypal for {body.description}"
    return False, "not archetypal"
