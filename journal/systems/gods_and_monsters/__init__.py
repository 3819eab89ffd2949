"""Jerry Stratton's Gods & Monsters."""

from collections.abc import Iterable

from journal import Panel
from journal.systems.gods_and_monsters.costs import Costs
from journal.systems.gods_and_monsters.loot import Loot
from journal.systems.gods_and_monsters.recovery import Recovery
from journal.systems.gods_and_monsters.rolls import Rolls


# The last part's events and explanations are listed first.
class GodsAndMonsters(Recovery, Costs, Rolls, Loot):
    title = "Gods & Monsters"
    credit = "Gods & Monsters is by Jerry Stratton (godsmonsters.com)."
    rounding = "nearest"
    currency = "shillings"

    def explain(self) -> Iterable[str | Panel]:
        yield from super().explain()
        yield self.level_table()
