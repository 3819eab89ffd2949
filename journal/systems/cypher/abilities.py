"""Keeps track of focus and genre abilities, and of the free picks that a new tier brings."""

from collections.abc import Iterable, Mapping

from journal import (
    Amount,
    Character,
    Facts,
    Flowchart,
    Panel,
    Part,
    Term,
    figure,
    fold,
    listed,
    opening,
    suggest,
    verb,
)
from journal.systems.cypher.flowcharts import Chart, check_chart, misspelling_of
from journal.systems.cypher.hero import GENRE_TIER, Hero
from journal.systems.cypher.heroes import hero_of
from journal.systems.cypher.settings import CypherSettings

PICKS = {"focus": "focus-picks", "genre": "genre-picks"}  # This gives the account for each source of abilities.
_GENRE_TIERS = f"tiers {GENRE_TIER}, {2 * GENRE_TIER}, {3 * GENRE_TIER} and so on"


class Abilities(Part):
    system: CypherSettings

    def __init__(self, system: CypherSettings) -> None:
        super().__init__(system)
        self._charts: dict[str, Chart] = {}  # Each is under its focus's folded name.

    def accounts(self) -> Mapping[str, str]:
        return {account: f"{source} picks" for source, account in PICKS.items()}

    def chart_of(self, hero: Hero) -> Chart | None:
        """Returns the flowchart of their focus, if the GM has given one."""
        return self._charts.get(fold(hero.focus))

    def on_rule(self, setting: str) -> None:
        if setting != "foci":
            return
        self._charts = {fold(focus): Chart(focus, entries) for focus, entries in self.system.foci.items() if entries}
        for chart in self._charts.values():
            check_chart(self, chart)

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
        hero = hero_of(self, who)
        hero.focus = focus
        hero.abilities = {fold(name): name for name in abilities}
        self._check_spelling(hero)
        for account, picks in ((PICKS["focus"], focus_picks), (PICKS["genre"], genre_picks)):
            if picks:
                self.system.post(who, account, Term(picks, "{n} unused on joining"))

    def _check_spelling(self, hero: Hero) -> None:
        """Warns of a focus or an ability whose name is nearly one in the flowcharts."""
        system = self.system
        if meant := misspelling_of(hero.focus, system.foci):
            system.warn(f"“{hero.focus}” has no flowchart, so its abilities go unchecked", f"Did you mean “{meant}”?")
        chart = self.chart_of(hero)
        if not chart:
            return
        for name in hero.abilities.values():
            if meant := misspelling_of(name, [*chart.names, *chart.names_without_entries()]):
                system.warn(f"“{name}” is not on the flowchart of {chart.focus}", f"Did you mean “{meant}”?")

    @verb("{choose: Stone Bash, who: Ana}", "{choose: Danger Sense, who: Ana, genre: true}")
    def choose(self, ability: str, who: Character, genre: bool = False) -> None:
        """Names the focus ability that a new tier brings. Every third tier also brings one with `genre: true`."""
        system = self.system
        source = "genre" if genre else "focus"
        account = PICKS[source]
        has_pick = who.balance(account) > 0
        if not has_pick:
            system.refuse(
                f"{who.name} has no free {source} ability to choose",
                f"One comes with {_GENRE_TIERS if genre else 'each new tier'}. "
                f"To buy another as a special option, write advance: {source} with its name.",
                shortfall=True,
            )
        ability = self.learn(hero_of(self, who), ability, genre)
        system.describe(f"New {source} ability: {ability}")
        if has_pick:
            system.post(who, account, -Term(1, "{n} free pick for {ability}", ability=ability), spent=True)
        else:
            system.remark(f"{who.name} takes it by the GM's ruling, with no pick to use.")

    def learn(self, hero: Hero, name: str, genre: bool) -> str:
        """Adds an ability, or refuses one that they cannot take now. Returns its name as the flowchart spells it."""
        chart = None if genre else self.chart_of(hero)
        choices = ""
        if chart:
            choices = f"Open to {hero.name} now: {listed(chart.open_to(hero.tier, hero.abilities)) or 'nothing'}."
        if held := hero.abilities.get(fold(name)):
            self.system.refuse(f"{hero.name} already has {held}", f"Choose a new ability. {choices}")
        if chart:
            name = self._check_against(chart, hero, name, choices)
        hero.abilities[fold(name)] = name
        return name

    def _check_against(self, chart: Chart, hero: Hero, name: str, choices: str) -> str:
        """Refuses an ability that the flowchart does not open to them. Returns its name as it is spelt there."""
        system = self.system
        ability = chart.abilities.get(fold(name))
        if not ability:
            hint = f"{suggest(name, chart.names)} {choices}"
            system.refuse(f"“{name}” is not on the flowchart of {chart.focus}", hint)
            return name
        if ability.tier > hero.tier:
            message = f"{ability.name} takes tier {figure(ability.tier)}, and {hero.name} is tier {figure(hero.tier)}"
            system.refuse(message, choices, shortfall=True)
        if not ability.is_linked(hero.abilities):
            message = f"{ability.name} comes after {listed(ability.after, 'or')}, which {hero.name} does not have"
            system.refuse(message, choices, shortfall=True)
        return ability.name

    def on_level(self, who: Character, before: int, now: int) -> None:
        reason = f"Reached tier {figure(now)}"
        self.system.post(who, PICKS["focus"], Term(1, "{n} free focus ability at each new tier"), reason=reason)
        if now % GENRE_TIER == 0:
            pick = Term(1, "{n} free genre ability at {tiers}", tiers=_GENRE_TIERS)
            self.system.post(who, PICKS["genre"], pick, reason=reason)

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`focus-picks` and `genre-picks`, the free abilities not yet chosen."""
        return {account: who.balance(account) for account in PICKS.values()}

    def panels(self, who: Character) -> Iterable[Panel]:
        hero = hero_of(self, who)
        facts = []
        if hero.focus:
            facts.append(("Focus", hero.focus))
        if hero.abilities:
            facts.append(("Abilities", ", ".join(hero.abilities.values())))
        if facts:
            yield Facts("Focus and abilities", facts)
        if chart := self.chart_of(hero):
            yield Flowchart(chart.focus, self.system.level_name, chart.nodes_for(hero.tier, hero.abilities))

    def explain(self) -> Iterable[str | Panel]:
        yield (
            "Each new tier gives you a free focus ability. It must be of your tier or lower, and your focus's "
            f"flowchart must lead to it from an ability that you have. At {_GENRE_TIERS}, you also get a genre ability."
        )
