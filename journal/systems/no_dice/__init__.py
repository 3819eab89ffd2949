"""Defines the rules of Joshua DeRoos's No-Dice RPG."""

from journal.systems.no_dice.conflicts import Conflicts
from journal.systems.no_dice.multiplier import SystemWithMultiplier
from journal.systems.no_dice.points import Points
from journal.systems.no_dice.standings import Standings


class NoDice(SystemWithMultiplier, parts=[Conflicts, Points, Standings]):
    title = "No-Dice"
    credit = "The No-Dice RPG is by Joshua DeRoos."
    level_name = "rank"
