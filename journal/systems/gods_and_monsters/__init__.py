"""Defines the rules of Jerry Stratton's Gods & Monsters."""

from collections.abc import Iterable

from journal import Panel, System
from journal.systems.gods_and_monsters.conflict import Conflict
from journal.systems.gods_and_monsters.costs import Costs
from journal.systems.gods_and_monsters.damage import Damage
from journal.systems.gods_and_monsters.display import Display
from journal.systems.gods_and_monsters.hauls import LootedTreasure
from journal.systems.gods_and_monsters.levels import Levels
from journal.systems.gods_and_monsters.loot import Loot
from journal.systems.gods_and_monsters.mojo import Mojo
from journal.systems.gods_and_monsters.recovery import Recovery
from journal.systems.gods_and_monsters.rolls import Rolls
from journal.systems.gods_and_monsters.vitals import Vitals


class GodsAndMonsters(
    System, parts=[LootedTreasure, Levels, Mojo, Conflict, Loot, Vitals, Rolls, Damage, Costs, Recovery, Display]
):
    title = "Gods & Monsters"
    credit = (
        "Gods & Monsters is by Jerry Stratton (godsmonsters.com). These rules follow his articles “New, improved "
        "experience rules for Gods & Monsters” (2007) and “Swashbuckling and survival points” (2008)."
    )
    rounding = "nearest"
    currency = "shillings"

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        yield Levels.of(self).table()
