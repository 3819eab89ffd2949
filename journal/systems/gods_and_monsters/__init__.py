"""Jerry Stratton's Gods & Monsters."""

from journal.systems.gods_and_monsters.conflict import Conflict
from journal.systems.gods_and_monsters.loot import Loot


class GodsAndMonsters(Loot, Conflict):
    title = "Gods & Monsters"
    credit = "Gods & Monsters is by Jerry Stratton (godsmonsters.com)."
    rounding = "nearest"
    currency = "shillings"
