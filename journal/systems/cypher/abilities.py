"""Focus and genre abilities, and the free picks that a new tier brings."""

from collections.abc import Iterable

from journal import (
    Amount,
    Character,
    Facts,
    Flowchart,
    Node,
    Notice,
    Panel,
    counted,
    figure,
    fold,
    listed,
    opening,
    setting,
    suggest,
    verb,
)
from journal.systems.cypher.flowcharts import Chart, Entry, misspelling_of
from journal.systems.cypher.hero import GENRE_TIER, Hero
from journal.systems.cypher.heroes import Heroes

FOCUS_PICKS, GENRE_PICKS = PICKS = ("focus-picks", "genre-picks")
_GENRE_TIERS = f"tiers {GENRE_TIER}, {2 * GENRE_TIER}, {3 * GENRE_TIER} and so on"


class Abilities(Heroes):
    foci: dict[str, dict[str, Entry]] = setting(
        {},
        "Each focus's flowchart, as in `{Abides in Stone: {Stoneknowing: {tier: 1}, Stone Bash: {tier: 2, after: "
        "[Stoneknowing]}}}`. Any one of `after` opens the way, and an ability without `after` is always open.",
    )

    def __init__(self) -> None:
        super().__init__()
        self._charts: dict[str, Chart] = {}

    def chart_of(self, hero: Hero) -> Chart | None:
        return self._charts.get(fold(hero.focus))

    def on_rule(self, setting: str) -> None:
        super().on_rule(setting)
        if setting == "foci":
            self._charts = {fold(focus): Chart(focus, entries) for focus, entries in self.foci.items() if entries}
            for chart in self._charts.values():
                self._check_chart(chart)

    def _check_chart(self, chart: Chart) -> None:
        if stuck := chart.unreachable():
            self.reject(
                f"nothing on the flowchart of {chart.focus} leads to {listed(f'“{name}”' for name in stuck)}",
                "Their after: lines go round in a circle. Remove after: from the one that comes first.",
            )

    @opening
    def start_focus(
        self,
        who: Character,
        focus: str = "",
        abilities: tuple[str, ...] = (),
        focus_picks: Amount = 0,
        genre_picks: Amount = 0,
    ) -> None:
        """Their focus, the abilities that they have from any source, and any free picks not yet used."""
        hero = self.heroes[who]
        hero.focus = focus
        hero.abilities = {fold(name): name for name in abilities}
        if meant := misspelling_of(focus, self.foci):
            self.warn(f"“{focus}” has no flowchart, so its abilities go unchecked", f"Did you mean “{meant}”?")
        if chart := self.chart_of(hero):
            for name in abilities:
                if meant := misspelling_of(name, [*chart.names, *chart.strangers()]):
                    self.warn(f"“{name}” is not on the flowchart of {chart.focus}", f"Did you mean “{meant}”?")
        for account, picks in zip(PICKS, (focus_picks, genre_picks), strict=True):
            if picks:
                self.post(who, account, picks, f"{figure(picks)} unused on joining")

    @verb("{choose: Stone Bash, who: Ana}", "{choose: Danger Sense, who: Ana, genre: true}")
    def choose(self, ability: str, who: Character, genre: bool = False) -> None:
        """Names the focus ability that a new tier brings. Every third tier also brings one with `genre: true`."""
        hero = self.heroes[who]
        account, source = (GENRE_PICKS, "genre") if genre else (FOCUS_PICKS, "focus")
        if who.balance(account) < 1:
            self.refuse(
                f"{who.name} has no free {source} ability to choose",
                f"One comes with {_GENRE_TIERS if genre else 'each new tier'}. "
                f"To buy another as a special option, write advance: {source} with its name.",
                shortfall=True,
            )
        ability = self.vet_ability(hero, ability, genre)
        self.describe(f"New {source} ability: {ability}")
        hero.abilities[fold(ability)] = ability
        if who.balance(account) > 0:
            self.post(who, account, -1, f"1 free pick for {ability}", spent=True)
        else:
            self.post(who, account, 0, f"{ability} by the GM's ruling, with no pick to use")

    def vet_ability(self, hero: Hero, name: str, genre: bool) -> str:
        """Refuses an ability that they cannot take now. Gives its name as the flowchart spells it."""
        chart = None if genre else self.chart_of(hero)
        choices = ""
        if chart:
            choices = f"Open to {hero.name} now: {listed(chart.open_to(hero.tier, hero.abilities)) or 'nothing'}."
        if fold(name) in hero.abilities:
            self.refuse(f"{hero.name} already has {hero.abilities[fold(name)]}", f"Choose a new ability. {choices}")
        if not chart:
            return name
        if not (ability := chart.abilities.get(fold(name))):
            self.refuse(f"“{name}” is not on the flowchart of {chart.focus}", f"{suggest(name, chart.names)} {choices}")
            return name
        if ability.tier > hero.tier:
            message = f"{ability.name} takes tier {figure(ability.tier)}, and {hero.name} is tier {figure(hero.tier)}"
            self.refuse(message, choices, shortfall=True)
        if not ability.is_linked(hero.abilities):
            message = f"{ability.name} comes after {listed(ability.after, 'or')}, which {hero.name} does not have"
            self.refuse(message, choices, shortfall=True)
        return ability.name

    def on_level(self, who: Character, before: int, now: int) -> None:
        super().on_level(who, before, now)
        reason = f"Reached tier {figure(now)}"
        self.post(who, FOCUS_PICKS, 1, "1 free focus ability at each new tier", reason=reason)
        if now % GENRE_TIER == 0:
            self.post(who, GENRE_PICKS, 1, f"1 free genre ability at {_GENRE_TIERS}", reason=reason)

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`focus-picks` and `genre-picks`, the free abilities not yet chosen."""
        return {**super().sheet(who), **{account: who.balance(account) for account in PICKS}}

    def panels(self, who: Character) -> Iterable[Panel]:
        for account, source in zip(PICKS, ("focus", "genre"), strict=True):
            if (picks := who.balance(account)) > 0:
                waiting = counted(picks, f"free {source} ability", f"free {source} abilities")
                yield Notice(f"{who.name} has {waiting} to choose.")
        yield from super().panels(who)
        hero = self.heroes[who]
        facts = [("Focus", hero.focus), ("Abilities", ", ".join(hero.abilities.values()))]
        if known := [(label, text) for label, text in facts if text]:
            yield Facts("Focus and abilities", known)
        if chart := self.chart_of(hero):
            within_reach = set(chart.open_to(hero.tier, hero.abilities))
            nodes = [
                Node(
                    name, tier, after, "done" if key in hero.abilities else "open" if name in within_reach else "locked"
                )
                for key, (name, tier, after) in chart.abilities.items()
            ]
            yield Flowchart(chart.focus, self.level_name, nodes)

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        yield (
            "Each new tier gives you a free focus ability. It must be of your tier or lower, and your focus's "
            f"flowchart must lead to it from an ability that you have. At {_GENRE_TIERS}, you also get a genre ability."
        )
